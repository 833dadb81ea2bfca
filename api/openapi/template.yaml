## The source of openapi.yaml. api/openapi/generator.c explains the placeholders.
# Written by scripts/openapi from api/openapi/template.yaml and each solvers/NAME/schemas.yaml.
openapi: 3.1.0
info:
  title: solverd
  version: ${version}
  summary: Reference answers for three contest problems
  description: |
    Solves, explains, generates, validates and checks inputs for the problems `delivery`, `siege`
    and `reactor`.

    An input is the JSON request or the contest's text. The body decides which, not `Content-Type`.
    Any body may be sent with `Content-Encoding: gzip`.
    A schema's bounds are those of solving; `x-contest` gives the narrower ones of validating.

    An unknown path gets a 404 with an `Error`. Every reply carries `X-Request-Id`. Each GET route
    also answers HEAD.
servers:
  - url: /
    description: The server that sent this document; by default http://127.0.0.1:8080
security:
  - {}
  - token: []
tags:
#for each problem
  - { name: ${name}, description: ${summary} }
#end
  - { name: own, description: "A teacher's own problems, under `serve --problems`." }
  - { name: service, description: The server itself. }

paths:
#for each problem
  /${name}:
    post:
      operationId: solve${Name}
      tags: [${name}]
      summary: Solve a ${name} input
      requestBody: { $ref: "#/components/requestBodies/${Name}" }
      responses:
        "200":
          description: ${summary}
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Answer" }
              example: ${answer_json}
            text/plain:
              schema: { type: string, description: The contest's output. }
              example: ${answer_text}
        ${errors 400 401 405 413 415 422 503}
  /${name}/validate:
    post:
      operationId: validate${Name}
      tags: [${name}]
      summary: Hold a ${name} input to the contest's limits and layout
      parameters:
        - name: group
          in: query
          description: Hold it to the limits of this group of tests too.
          schema: { type: string, enum: ${groups} }
          example: ${last_group}
      requestBody: { $ref: "#/components/requestBodies/${Name}" }
      responses:
        "200": { $ref: "#/components/responses/Validity" }
        ${errors 400 401 405 413 415 503}
  /${name}/check:
    post:
      operationId: check${Name}
      tags: [${name}]
      summary: Judge a contestant's output for a ${name} input
      requestBody: { $ref: "#/components/requestBodies/${Name}Check" }
      responses:
        "200": { $ref: "#/components/responses/Verdict" }
        ${errors 400 401 405 413 415 422 503}
  /${name}/diagnose:
    post:
      operationId: diagnose${Name}
      tags: [${name}]
      summary: Judge an output for a ${name} input, and name its likely causes
      requestBody: { $ref: "#/components/requestBodies/${Name}Check" }
      responses:
        "200": { $ref: "#/components/responses/Diagnosis" }
        ${errors 400 401 405 413 415 422 503}
  /${name}/grade:
    post:
      operationId: grade${Name}
      tags: [${name}]
      summary: Score one submission's outputs on the ${name} test set
      parameters:
        - $ref: "#/components/parameters/SetSeed"
        - $ref: "#/components/parameters/Report"
      requestBody: { $ref: "#/components/requestBodies/Outputs" }
      responses:
        "200": { $ref: "#/components/responses/Grade" }
        ${errors 400 401 403 405 413 415 422 503}
  /${name}/submit:
    post:
      operationId: submit${Name}
      tags: [${name}]
      summary: Compile, run and score a submission for ${name}
      description: Needs a server with `--run-programs`. A source that does not compile gets a 200. With the class's token, this is a try on public tests.
      security: [{ token: [] }]
      parameters:
        - $ref: "#/components/parameters/SetSeed"
        - $ref: "#/components/parameters/Report"
      requestBody: { $ref: "#/components/requestBodies/Source" }
      responses:
        "200": { $ref: "#/components/responses/Submission" }
        ${errors 400 401 403 405 413 415 422 503}
  /${name}/practice:
    get:
      operationId: get${Name}Practice
      tags: [${name}]
      summary: Read the public practice inputs of ${name}, with their answers
      responses:
        "200":
          description: The smallest come first. A later release may add some, and changes none.
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/PracticeInput" } }
            text/plain:
              schema: { type: string, description: What the command line prints. }
        ${errors 400 401 405 503}
  /${name}/output-name:
    get:
      operationId: read${Name}OutputName
      tags: [${name}]
      summary: Ask which test of ${name} an output file's name means
      parameters:
        - { name: file, in: query, required: true, schema: { type: string }, example: output_07.txt }
      responses:
        "200":
          description: The rule of `grade --outputs`. There is no `test` if the name means none.
          content:
            application/json:
              schema: { type: object, additionalProperties: false, properties: { test: { type: string } } }
              example: { test: "7" }
        ${errors 400 401 405 503}
  /${name}/generate:
    get:
      operationId: generate${Name}
      tags: [${name}]
      summary: Generate a valid ${name} input
      parameters:
        - $ref: "#/components/parameters/Profile"
        - $ref: "#/components/parameters/Seed"
      responses:
        "200":
          description: The input, the same for a profile and seed in every release
          content:
            application/json:
              schema: { $ref: "#/components/schemas/${Name}" }
            text/plain:
              schema: { type: string, description: The contest's input. }
        ${errors 400 401 403 405 413 503}
  /${name}/explain:
    post:
      operationId: explain${Name}
      tags: [${name}]
      summary: Explain the answer to a ${name} input
      description: Takes up to ${explain_limits}.
      parameters: ${explain_parameters}
      requestBody: { $ref: "#/components/requestBodies/${Name}" }
      responses:
        "200":
          description: How the answer came about
          content:
            application/json:
              schema: { $ref: "#/components/schemas/${Name}Explanation" }
            text/plain:
              schema: { type: string, description: The same as prose. }
        ${errors 400 401 405 413 415 422 503}

  /${name}/tests:
    get:
      operationId: get${Name}Plan
      tags: [${name}]
      summary: Read the limits, groups and points of the ${name} test set
      responses:
        "200":
          description: The plan, which is the same for every seed
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Plan" }
            text/plain:
              schema: { type: string, description: What the command line prints. }
        ${errors 400 401 405 503}
  /${name}/tests/{n}:
    get:
      operationId: get${Name}Test
      tags: [${name}]
      summary: Generate one input of the ${name} test set
      parameters:
        - $ref: "#/components/parameters/TestNumber"
        - $ref: "#/components/parameters/SetSeed"
      responses:
        "200":
          description: The input, the same for a number and seed in every release
          content:
            application/json:
              schema: { $ref: "#/components/schemas/${Name}" }
            text/plain:
              schema: { type: string, description: The contest's input. }
        ${errors 400 401 403 404 405 413 503}
  /${name}/statement:
    get:
      operationId: get${Name}Statement
      tags: [${name}]
      summary: Read the contestant's statement of ${name}
      parameters:
        - name: format
          in: query
          description: With `html`, the statement is a fragment for a page.
          schema: { type: string, enum: [markdown, html], default: markdown }
          example: markdown
      responses:
        "200":
          description: The statement
          content:
            text/markdown:
              schema: { type: string }
            text/html:
              schema: { type: string }
        ${errors 400 401 405 503}
#end
  /{problem}/submit:
    post:
      operationId: submitOwn
      tags: [own]
      summary: Compile, run and score a submission for a teacher's problem
      description: Needs a server with `--run-programs`. A source that does not compile gets a 200. With the class's token, this is a try on public tests.
      security: [{ token: [] }]
      parameters:
        - $ref: "#/components/parameters/OwnProblem"
        - $ref: "#/components/parameters/Report"
      requestBody: { $ref: "#/components/requestBodies/Source" }
      responses:
        "200": { $ref: "#/components/responses/Submission" }
        ${errors 400 401 403 404 405 413 415 422 503}
  /{problem}/practice:
    get:
      operationId: getOwnPractice
      tags: [own]
      summary: Read the public practice inputs of a teacher's problem, with their answers
      parameters:
        - $ref: "#/components/parameters/OwnProblem"
      responses:
        "200":
          description: The public tests
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/PracticeInput" } }
            text/plain:
              schema: { type: string, description: What the command line prints. }
        ${errors 400 401 404 405 503}
  /{problem}/tests:
    get:
      operationId: getOwnPlan
      tags: [own]
      summary: Read the limits, groups and points of a teacher's problem
      parameters:
        - $ref: "#/components/parameters/OwnProblem"
      responses:
        "200":
          description: The plan
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Plan" }
            text/plain:
              schema: { type: string, description: What the command line prints. }
        ${errors 400 401 404 405 503}
  /{problem}/statement:
    get:
      operationId: getOwnStatement
      tags: [own]
      summary: Read the contestant's statement of a teacher's problem
      parameters:
        - $ref: "#/components/parameters/OwnProblem"
        - name: format
          in: query
          description: With `html`, the statement is a fragment for a page.
          schema: { type: string, enum: [markdown, html], default: markdown }
          example: markdown
      responses:
        "200":
          description: The statement
          content:
            text/markdown:
              schema: { type: string }
            text/html:
              schema: { type: string }
        ${errors 400 401 404 405 503}
  /health:
    get:
      operationId: getHealth
      tags: [service]
      summary: Ask whether the server is up
      security: []
      responses:
        "200":
          description: It is. While it is stopping, the answer is 503.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Health" }
              example: { status: ok, version: ${version}, languages: [], extensions: [.c, .cpp, .cc, .cxx, .c++, .java, .py, .js, .cjs, .mjs] }
        ${errors 405 503}
  /problems:
    get:
      operationId: listProblems
      tags: [service]
      summary: List each problem's limits and sample
      responses:
        "200":
          description: The problems
          content:
            application/json:
              schema:
                type: array
                items:
                  oneOf:
                    - $ref: "#/components/schemas/Problem"
                    - $ref: "#/components/schemas/OwnProblem"
        ${errors 401 405 503}
  /metrics:
    get:
      operationId: getMetrics
      tags: [service]
      summary: Read the server's metrics
      responses:
        "200":
          description: The Prometheus text format
          content:
            text/plain:
              schema: { type: string }
        ${errors 401 403 405 503}
  /openapi.yaml:
    get:
      operationId: getSpecification
      tags: [service]
      summary: Read this document
      security: []
      responses:
        "200":
          description: The specification
          content:
            application/yaml:
              schema: { type: string }
        ${errors 405}
  /:
    get:
      operationId: getPlayground
      tags: [service]
      summary: Open the playground
      security: []
      responses:
        "200":
          description: The page. Its scripts and styles are served beside it.
          content:
            text/html:
              schema: { type: string }
        ${errors 405}

components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: Needed only if the server was started with `SOLVERD_TOKEN`. The class's token, `SOLVERD_STUDENT_TOKEN`, opens all but `/metrics`, `?seed=course`, and a seed or another report than the student's for `submit`.

  parameters:
    Profile:
      name: profile
      in: query
      required: true
      description: |
        `tiny` can be checked by eye and `small` by a naive solver. `edge` aims at common mistakes,
        and `max` is at the contest's limits.
      schema: { type: string, enum: [tiny, small, edge, max] }
      example: tiny
    Seed:
      name: seed
      in: query
      required: true
      description: Any whole number below 2^128, or `public`. It is text, since JavaScript would round such a number.
      schema: { type: string, pattern: "^([0-9]+|public)$" }
      example: "1"
    SetSeed:
      name: seed
      in: query
      description: |
        Chooses the test set: a whole number below 2^128, `public`, or `course` for the course's seed.
        The default is 1, which is public. For `submit` the default is `course`.
      schema: { type: string, pattern: "^([0-9]+|public|course)$" }
      example: "1"
    Report:
      name: report
      in: query
      description: |
        Who reads the reply. Only `full` gives the tests away. The default is `full` for `grade`, and
        `student` for `submit`.
      schema: { type: string, enum: [full, student, gradescope, prairielearn] }
      example: student
    OwnProblem:
      name: problem
      in: path
      required: true
      description: The name of a teacher's own problem, as `GET /problems` lists it.
      schema: { type: string }
      example: sum
    TestNumber:
      name: "n"
      in: path
      required: true
      schema: { type: integer, minimum: 1, maximum: 20 }
      example: 1

  requestBodies:
#for each problem
    ${Name}:
      required: true
      content:
        application/json:
          schema: { $ref: "#/components/schemas/${Name}" }
          example: ${sample_json}
        text/plain:
          schema: { type: string, description: The contest's input. }
          example: ${sample_text}
    ${Name}Check:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [input, output]
            additionalProperties: false
            properties:
              input:
                oneOf: [{ $ref: "#/components/schemas/${Name}" }, { type: string }]
              output: { $ref: "#/components/schemas/Output" }
          example:
            input: ${sample_text}
            output: ${answer_json}
        multipart/form-data:
          schema: { $ref: "#/components/schemas/CheckForm" }
#end
    Outputs:
      required: true
      description: Any of the outputs, in any order, named `1` to `20` or `p1` and so on. `--max-body` bounds each one.
      content:
        application/json:
          schema:
            type: object
            required: [outputs]
            additionalProperties: false
            properties:
              outputs: { type: object, additionalProperties: { $ref: "#/components/schemas/Output" } }
              failures:
                type: object
                description: The runs that failed, named like the outputs. A failure overrules an output.
                additionalProperties:
                  { type: string, enum: [time_limit, memory_limit, output_limit, runtime_error, compile_error] }
          example: { outputs: { "1": "830\n", "2": [1, 2] }, failures: { "14": time_limit } }
        multipart/form-data:
          schema: { type: object, additionalProperties: { type: string } }
    Source:
      required: true
      description: One source, or several files that hold one program. The body may have 16 MiB, and each source 256 KiB.
      content:
        application/json:
          schema:
            oneOf:
              - type: object
                required: [language, source]
                additionalProperties: false
                properties:
                  language: { $ref: "#/components/schemas/Language" }
                  source: { type: string }
              - type: object
                required: [files]
                additionalProperties: false
                properties:
                  language: { $ref: "#/components/schemas/Language" }
                  files:
                    type: object
                    description: Each file's text, under its path.
                    additionalProperties: { type: string }
          example: { language: python, source: "print(0)\n" }
        multipart/form-data:
          schema:
            type: object
            required: [source]
            additionalProperties: false
            properties:
              language: { $ref: "#/components/schemas/Language" }
              source:
                description: A file or a zip. Repeat the part for several. Without `language`, the names tell the language.
                anyOf: [{ type: string }, { type: array, items: { type: string } }]

  responses:
    Validity:
      description: Whether the input is valid
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Validity" }
          example: { valid: true }
    Verdict:
      description: The verdict. An invalid input is an error, never a verdict.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Verdict" }
          example:
            verdict: wrong_answer
            message: "person 4: expected 12, found 8"
            reason: wrong_value
            index: 3
            expected: 12
            found: 8
            subject: person 4
        text/plain:
          schema: { type: string, description: What the command line prints. }
    Diagnosis:
      description: The verdict, and the known causes that reproduce the output
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Diagnosis" }
        text/plain:
          schema: { type: string, description: What the command line prints. }
    Grade:
      description: The report that was asked for
      content:
        application/json:
          schema:
            oneOf:
              - $ref: "#/components/schemas/Grade"
              - $ref: "#/components/schemas/StudentReport"
              - $ref: "#/components/schemas/GraderResults"
        text/plain:
          schema: { type: string, description: What the command line prints. }
    Submission:
      description: The report that was asked for, or the events that end with it
      content:
        application/json:
          schema:
            oneOf:
              - $ref: "#/components/schemas/Grade"
              - $ref: "#/components/schemas/StudentReport"
              - $ref: "#/components/schemas/GraderResults"
        text/plain:
          schema: { type: string, description: What the command line prints. }
        text/event-stream:
          schema:
            type: string
            description: Each event `progress` has a `Progress` as its data. The last event is `report` or `error`, with the body of the plain reply.
    BadRequest:
      description: The body or a zip in it is empty or unreadable, or a query parameter or the framing is bad
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Error" }
          example:
            type: /errors/invalid-json
            title: Invalid JSON
            status: 400
            detail: found a trailing comma, which JSON does not allow
            line: 3
    Unauthorized:
      description: The server has a token, and the request lacks it
      headers:
        WWW-Authenticate: { schema: { type: string } }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Error" }
          example:
            type: /errors/unauthorized
            title: Token required
            status: 401
            detail: the bearer token is not this server's
    Forbidden:
      description: The class's token does not open this, or the server was started without `--run-programs`
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Error" }
          example:
            type: /errors/forbidden
            title: Forbidden
            status: 403
            detail: this server runs no programs; start it with --run-programs
    NotFound:
      description: There is no test with this number
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Error" }
          example:
            type: /errors/not-found
            title: No such route
            status: 404
            detail: test is "21"; it must be a number from 1 to 20
    WrongMethod:
      description: The route does not take this method
      headers:
        Allow: { schema: { type: string } }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Error" }
          example:
            type: /errors/method-not-allowed
            title: Wrong method
            status: 405
            detail: the method is "GET"; this route takes POST
    TooLarge:
      description: The body is over `--max-body`, a submission is over one of its limits, or the request could never fit `--memory-budget`
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Error" }
          example:
            type: /errors/body-too-large
            title: Body too large
            status: 413
            detail: the body is over this server's limit of 134217728 bytes (--max-body)
    UnsupportedBody:
      description: The body is compressed, but not as gzip with `Content-Encoding`, or is multipart on a route that takes no outputs
      headers:
        Accept-Encoding: { description: Only if `Content-Encoding` was refused., schema: { type: string } }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Error" }
          example:
            type: /errors/unsupported-body
            title: Unsupported body encoding
            status: 415
            detail: Content-Encoding is "br"; send the body uncompressed or with gzip
    Unprocessable:
      description: The input is readable, but has the wrong shape, is out of bounds or breaks a rule. A submission holds no program, or several
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Error" }
          example:
            type: /errors/out-of-range
            title: Value out of range
            status: 422
            detail: distance is 0; it must be from 1 to 100000
            pointer: /moves/3/distance
    Unavailable:
      description: There is no room now, the request ran out of time, or the server is stopping
      headers:
        Retry-After: { schema: { type: integer } }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Error" }
          example:
            type: /errors/out-of-memory
            title: Out of memory
            status: 503
            detail: the machine has no memory left for this request

  schemas:
    Answer:
      type: array
      items: { type: integer, format: int64, minimum: -1, maximum: 9007199254740991 }
#for each problem
    ${schemas}
#end
    Output:
      description: A contestant's output, as values or as the text that it printed.
      oneOf: [{ type: array, items: { type: integer, format: int64 } }, { type: string }]
    CheckForm:
      type: object
      required: [input, output]
      additionalProperties: false
      properties:
        input: { type: string, description: The JSON request or the contest's input. }
        output: { type: string, description: The contestant's output. It may be any bytes. }
    Validity:
      type: object
      description: The member `error` is the first fault of an input that is not valid.
      required: [valid]
      additionalProperties: false
      properties:
        valid: { type: boolean }
        error: { $ref: "#/components/schemas/Error" }
    Verdict:
      type: object
      description: All but `accepted` have a `reason`. Only `wrong_value` has the members after it.
      required: [verdict, message]
      additionalProperties: false
      properties:
        verdict: { type: string, enum: [accepted, wrong_answer, bad_format] }
        message: { type: string }
        reason: { type: string, enum: [wrong_value, too_few, too_many, not_an_integer] }
        index: { type: integer, minimum: 0 }
        expected: { type: integer, format: int64 }
        found: { type: integer, format: int64 }
        subject: { type: string, description: What the value belongs to. }
    Diagnosis:
      type: object
      description: The members of a Verdict, and the causes.
      required: [verdict, message, right_values, causes, too_large_for_some_causes]
      additionalProperties: false
      properties:
        right_values: { type: integer, description: How many values come before the first difference. }
        verdict: { type: string, enum: [accepted, wrong_answer, bad_format] }
        message: { type: string }
        reason: { type: string, enum: [wrong_value, too_few, too_many, not_an_integer] }
        index: { type: integer, minimum: 0 }
        expected: { type: integer, format: int64 }
        found: { type: integer, format: int64 }
        subject: { type: string, description: What the value belongs to. }
        causes: { type: array, items: { $ref: "#/components/schemas/Cause" } }
        too_large_for_some_causes: { type: boolean, description: Whether some cause was not tried on some output. }
    Cause:
      type: object
      required: [id, kind, summary]
      additionalProperties: false
      properties:
        id: { type: string, description: The same in every release. }
        kind: { type: string, enum: [mistake, ruling] }
        summary: { type: string, description: For the student. }
        test: { type: integer, description: In a grade the lowest failed test that it explains. }
        minute: { type: integer, description: For siege the first minute after which its camp or total differs. }
    Language:
      type: string
      enum: [c, c++, java, python, javascript]
    PracticeInput:
      type: object
      required: [name, input, answer]
      additionalProperties: false
      properties:
        name: { type: string }
        input: { type: string }
        answer: { type: string }
    Hint:
      type: object
      required: [id, kind, summary, evidence]
      additionalProperties: false
      properties:
        id: { type: string, description: The same in every release. }
        kind: { type: string, enum: [mistake, ruling, habit] }
        summary: { type: string, description: For the student. }
        file: { type: string, description: The student's file that the hint points at. }
        line: { type: integer, minimum: 1 }
        source_lines: { $ref: "#/components/schemas/SourceLines" }
        evidence: { type: array, items: { type: string }, description: The inputs that show it. }
        or: { type: array, items: { type: string }, description: The ids of causes that fit as well. }
    SourceLines:
      type: object
      description: The student's own source around `line`. A very long line is cut.
      required: [first, lines]
      additionalProperties: false
      properties:
        first: { type: integer, minimum: 1, description: The number of the first of these lines. }
        lines: { type: array, items: { type: string } }
    Example:
      type: object
      description: The smallest practice input that shows the first hint, or else that went wrong.
      required: [name, input, answer, output]
      additionalProperties: false
      properties:
        name: { type: string }
        input: { type: string }
        answer: { type: string }
        output: { type: string }
        output_is_cut: { type: boolean, const: true, description: "`output` has only the start and the end." }
        failure: { type: string, description: The verdict if the run failed. }
        errors: { type: string, description: The standard error of a run that failed. }
        message: { type: string, description: What a problem's own validator tells the student. }
    PublicTest:
      type: object
      description: A public test like a scored one, if the program fails in some way only on scored tests.
      required: [test, confirmed, command, path]
      additionalProperties: false
      properties:
        test: { type: integer, minimum: 1, description: The number of both tests. }
        confirmed: { type: boolean, description: Whether the program was seen to fail the public test too. }
        command: { type: string, description: The command that prints the public test. }
        path: { type: string, description: The route that gives it. }
    GroupScores:
      type: array
      items:
        type: object
        required: [name, score, points]
        additionalProperties: false
        properties:
          name: { type: string }
          score: { type: number }
          points: { type: number }
    Files:
      type: array
      description: The paths of the files that were used. Only a report on source files has them.
      items: { type: string }
    PassedOver:
      type: array
      description: The paths of the other entry points, which were not graded.
      items: { type: string }
    Skipped:
      type: boolean
      description: The test was not run, because a test of its group had timed out, or because the problem stops at a failure.
    OverallVerdict:
      description: "`accepted`, or else the verdict of the first test that failed."
      $ref: "#/components/schemas/TestVerdict"
    TestVerdict:
      type: string
      enum:
        - accepted
        - wrong_answer
        - bad_format
        - missing
        - time_limit
        - memory_limit
        - output_limit
        - runtime_error
        - compile_error
    StudentReport:
      type: object
      description: Of a scored test it tells only the verdict.
      required: [score, points, verdict, groups, tests, hints]
      additionalProperties: false
      properties:
        score: { type: number }
        points: { type: number }
        verdict: { $ref: "#/components/schemas/OverallVerdict" }
        on_public_tests: { type: boolean, const: true, description: "The tests are public, as those of a student's try are. So the score is not a course's mark." }
        groups: { $ref: "#/components/schemas/GroupScores" }
        tests:
          type: array
          items:
            type: object
            required: [test, group, score, verdict]
            additionalProperties: false
            properties:
              test: { type: integer, minimum: 1 }
              group: { type: string }
              score: { type: number }
              verdict: { $ref: "#/components/schemas/TestVerdict" }
              skipped: { $ref: "#/components/schemas/Skipped" }
        hints: { type: array, items: { $ref: "#/components/schemas/Hint" } }
        example: { $ref: "#/components/schemas/Example" }
        public_test: { $ref: "#/components/schemas/PublicTest" }
        language: { $ref: "#/components/schemas/Language" }
        files: { $ref: "#/components/schemas/Files" }
        passed_over: { $ref: "#/components/schemas/PassedOver" }
        compiler_output: { type: string, description: Only if the source does not compile. }
        file: { type: string, description: The student's file that has the compiler's first error. }
        line: { type: integer, minimum: 1 }
        source_lines: { $ref: "#/components/schemas/SourceLines" }
    GraderResults:
      type: object
      description: The `results.json` of Gradescope or PrairieLearn.
      required: [score, output]
      additionalProperties: true
      properties:
        score: { type: number }
        output: { type: string, description: The student's report as text. }
    Grade:
      type: object
      description: The full report, for the teacher.
      required: [score, points, verdict, groups, tests, causes, too_large_for_some_causes, hints]
      additionalProperties: false
      properties:
        score: { type: number }
        points: { type: number }
        verdict: { $ref: "#/components/schemas/OverallVerdict" }
        on_public_tests: { type: boolean, const: true, description: "The tests are public, as those of a student's try are. So the score is not a course's mark." }
        groups: { $ref: "#/components/schemas/GroupScores" }
        seed: { type: string, description: A number or `course`. A teacher's own problem has none. }
        notice: { type: string, description: A warning that this report gives the tests away. }
        time_factor: { type: number, description: If solverd ran the program. It multiplied every time limit. }
        hints: { type: array, items: { $ref: "#/components/schemas/Hint" } }
        example: { $ref: "#/components/schemas/Example" }
        public_test: { $ref: "#/components/schemas/PublicTest" }
        language: { $ref: "#/components/schemas/Language" }
        files: { $ref: "#/components/schemas/Files" }
        passed_over: { $ref: "#/components/schemas/PassedOver" }
        compiler_output: { type: string, description: Only if the source does not compile. }
        file: { type: string, description: The student's file that has the compiler's first error. }
        line: { type: integer, minimum: 1 }
        source_lines: { $ref: "#/components/schemas/SourceLines" }
        tests: { type: array, items: { $ref: "#/components/schemas/TestResult" } }
        causes: { type: array, items: { $ref: "#/components/schemas/Cause" } }
        too_large_for_some_causes: { type: boolean, description: Whether some cause was not tried on some output. }
    TestResult:
      type: object
      description: The members of a Verdict, for one test. One that was not sent is `missing`.
      required: [test, group, score, verdict, message]
      additionalProperties: false
      properties:
        test: { type: integer, minimum: 1 }
        group: { type: string }
        score: { type: number }
        verdict: { $ref: "#/components/schemas/TestVerdict" }
        skipped: { $ref: "#/components/schemas/Skipped" }
        name: { type: string, description: The test's file in a teacher's own problem. }
        cpu_ms: { type: integer, description: If solverd ran the program. }
        memory_kib: { type: integer, description: If solverd ran the program. }
        errors: { type: string, description: The standard error of a run that lost its points. }
        message: { type: string }
        reason: { type: string, enum: [wrong_value, too_few, too_many, not_an_integer] }
        index: { type: integer, minimum: 0 }
        expected: { type: integer, format: int64 }
        found: { type: integer, format: int64 }
        subject: { type: string, description: What the value belongs to. }
    Plan:
      type: object
      required: [points, time_limit_ms, memory_limit_mib, groups, languages]
      additionalProperties: false
      properties:
        points: { type: integer, description: For the whole set. Each test has an equal share. }
        time_limit_ms: { type: integer }
        memory_limit_mib: { type: integer }
        languages:
          type: array
          description: What each language is allowed when solverd runs the program.
          items:
            type: object
            required: [name, time_limit_ms, memory_limit_mib]
            additionalProperties: false
            properties:
              name: { $ref: "#/components/schemas/Language" }
              time_limit_ms: { type: integer }
              memory_limit_mib: { type: integer }
        groups:
          type: array
          items:
            type: object
            required: [name, summary, tests, points, rulings]
            additionalProperties: false
            properties:
              name: { type: string }
              summary: { type: string }
              tests: { type: array, items: { type: integer, minimum: 1, maximum: 20 } }
              points: { type: number }
              rulings: { type: boolean, description: Whether its answers may depend on a ruling. }
    Progress:
      type: object
      required: [stage, ahead, done, total]
      additionalProperties: false
      properties:
        stage: { type: string, enum: [waiting, compiling, running] }
        ahead: { type: integer, description: How many submissions must end before this one starts. }
        done: { type: integer, description: How many of the scored tests have been run. }
        total: { type: integer }
    Health:
      type: object
      required: [status, version, languages, extensions]
      additionalProperties: false
      properties:
        status: { type: string, enum: [ok] }
        version: { type: string }
        languages: { type: array, description: Those that `submit` takes., items: { $ref: "#/components/schemas/Language" } }
        extensions: { type: array, description: "What a source's name may end in, in any case. It covers every language.", items: { type: string } }
        student_tries: { type: string, enum: [public, secret], description: The tests that a submission with the class's token runs on. It is absent if there is no such token. }
    Problem:
      type: object
      required: [name, summary, limits, sample, sample_text, sample_answer]
      additionalProperties: false
      properties:
        name: { type: string }
        summary: { type: string }
        limits: { type: object, additionalProperties: { $ref: "#/components/schemas/Limit" } }
        sample: { type: object, additionalProperties: true }
        sample_text: { type: string }
        sample_answer: { $ref: "#/components/schemas/Answer" }
    OwnProblem:
      type: object
      description: A teacher's own problem, which only a server with `--problems` has.
      required: [name, summary, own]
      additionalProperties: false
      properties:
        name: { type: string }
        summary: { type: string, description: The problem's title. }
        own: { type: boolean, const: true }
    Limit:
      type: object
      description: The ranges bound an integer's value or a list's length.
      required: [kind]
      additionalProperties: false
      properties:
        kind: { type: string, enum: [integer, choice, list, grid] }
        service: { $ref: "#/components/schemas/Range" }
        contest: { $ref: "#/components/schemas/Range" }
        also: { type: string, description: A further bound in words. }
        only_for: { type: string, description: The op that has this member. }
        choices: { type: array, items: { type: string } }
        side: { type: integer }
        explain_max: { type: integer }
        fields: { type: object, additionalProperties: { $ref: "#/components/schemas/Limit" } }
    Range:
      type: object
      required: [min, max]
      additionalProperties: false
      properties:
        min: { type: integer }
        max: { type: integer }
    Error:
      type: object
      description: RFC 9457 problem details.
      required: [type, title, status, detail]
      additionalProperties: false
      properties:
        type:
          type: string
          enum:
            ${error_types}
        title: { type: string }
        status: { type: integer, minimum: 400, maximum: 503 }
        detail: { type: string, description: What was found and what is allowed. }
        pointer: { type: string, description: A JSON Pointer to the value at fault. }
        line:
          type: integer
          format: int64
          minimum: 1
          description: For text input and for broken JSON.

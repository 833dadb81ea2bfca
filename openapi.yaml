# Written by scripts/openapi from api/openapi/template.yaml and each solvers/NAME/schemas.yaml.
openapi: 3.1.0
info:
  title: solverd
  version: 3.0.0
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
  - { name: delivery, description: "Each person's dissatisfaction with a robot that serves them in list order" }
  - { name: siege, description: "The total damage of a match-three army that obeys a list of commands" }
  - { name: reactor, description: "The energy of every module in a hexagon after a list of activations" }
  - { name: own, description: "A teacher's own problems, under `serve --problems`." }
  - { name: service, description: The server itself. }

paths:
  /delivery:
    post:
      operationId: solveDelivery
      tags: [delivery]
      summary: Solve a delivery input
      requestBody: { $ref: "#/components/requestBodies/Delivery" }
      responses:
        "200":
          description: "Each person's dissatisfaction with a robot that serves them in list order"
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Answer" }
              example: [0,1,3,12,-1]
            text/plain:
              schema: { type: string, description: The contest's output. }
              example: "0\n1\n3\n12\n-1\n"
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedBody" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /delivery/validate:
    post:
      operationId: validateDelivery
      tags: [delivery]
      summary: Hold a delivery input to the contest's limits and layout
      parameters:
        - name: group
          in: query
          description: Hold it to the limits of this group of tests too.
          schema: { type: string, enum: [tiny, short, long, full] }
          example: full
      requestBody: { $ref: "#/components/requestBodies/Delivery" }
      responses:
        "200": { $ref: "#/components/responses/Validity" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedBody" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /delivery/check:
    post:
      operationId: checkDelivery
      tags: [delivery]
      summary: Judge a contestant's output for a delivery input
      requestBody: { $ref: "#/components/requestBodies/DeliveryCheck" }
      responses:
        "200": { $ref: "#/components/responses/Verdict" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedBody" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /delivery/diagnose:
    post:
      operationId: diagnoseDelivery
      tags: [delivery]
      summary: Judge an output for a delivery input, and name its likely causes
      requestBody: { $ref: "#/components/requestBodies/DeliveryCheck" }
      responses:
        "200": { $ref: "#/components/responses/Diagnosis" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedBody" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /delivery/grade:
    post:
      operationId: gradeDelivery
      tags: [delivery]
      summary: Score one submission's outputs on the delivery test set
      parameters:
        - $ref: "#/components/parameters/SetSeed"
        - $ref: "#/components/parameters/Report"
      requestBody: { $ref: "#/components/requestBodies/Outputs" }
      responses:
        "200": { $ref: "#/components/responses/Grade" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedBody" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /delivery/submit:
    post:
      operationId: submitDelivery
      tags: [delivery]
      summary: Compile, run and score a submission for delivery
      description: Needs a server with `--run-programs`. A source that does not compile gets a 200. With the class's token, this is a try on public tests.
      security: [{ token: [] }]
      parameters:
        - $ref: "#/components/parameters/SetSeed"
        - $ref: "#/components/parameters/Report"
      requestBody: { $ref: "#/components/requestBodies/Source" }
      responses:
        "200": { $ref: "#/components/responses/Submission" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedBody" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /delivery/practice:
    get:
      operationId: getDeliveryPractice
      tags: [delivery]
      summary: Read the public practice inputs of delivery, with their answers
      responses:
        "200":
          description: The smallest come first. A later release may add some, and changes none.
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/PracticeInput" } }
            text/plain:
              schema: { type: string, description: What the command line prints. }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /delivery/output-name:
    get:
      operationId: readDeliveryOutputName
      tags: [delivery]
      summary: Ask which test of delivery an output file's name means
      parameters:
        - { name: file, in: query, required: true, schema: { type: string }, example: output_07.txt }
      responses:
        "200":
          description: The rule of `grade --outputs`. There is no `test` if the name means none.
          content:
            application/json:
              schema: { type: object, additionalProperties: false, properties: { test: { type: string } } }
              example: { test: "7" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /delivery/generate:
    get:
      operationId: generateDelivery
      tags: [delivery]
      summary: Generate a valid delivery input
      parameters:
        - $ref: "#/components/parameters/Profile"
        - $ref: "#/components/parameters/Seed"
      responses:
        "200":
          description: The input, the same for a profile and seed in every release
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Delivery" }
            text/plain:
              schema: { type: string, description: The contest's input. }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /delivery/explain:
    post:
      operationId: explainDelivery
      tags: [delivery]
      summary: Explain the answer to a delivery input
      description: Takes up to 10000 people and 100000 moves.
      parameters: [{ name: person, in: query, description: "The person whose passes to list, by their number from 1.", schema: { type: string }, example: "4" }]
      requestBody: { $ref: "#/components/requestBodies/Delivery" }
      responses:
        "200":
          description: How the answer came about
          content:
            application/json:
              schema: { $ref: "#/components/schemas/DeliveryExplanation" }
            text/plain:
              schema: { type: string, description: The same as prose. }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedBody" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /delivery/tests:
    get:
      operationId: getDeliveryPlan
      tags: [delivery]
      summary: Read the limits, groups and points of the delivery test set
      responses:
        "200":
          description: The plan, which is the same for every seed
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Plan" }
            text/plain:
              schema: { type: string, description: What the command line prints. }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /delivery/tests/{n}:
    get:
      operationId: getDeliveryTest
      tags: [delivery]
      summary: Generate one input of the delivery test set
      parameters:
        - $ref: "#/components/parameters/TestNumber"
        - $ref: "#/components/parameters/SetSeed"
      responses:
        "200":
          description: The input, the same for a number and seed in every release
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Delivery" }
            text/plain:
              schema: { type: string, description: The contest's input. }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /delivery/statement:
    get:
      operationId: getDeliveryStatement
      tags: [delivery]
      summary: Read the contestant's statement of delivery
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
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /siege:
    post:
      operationId: solveSiege
      tags: [siege]
      summary: Solve a siege input
      requestBody: { $ref: "#/components/requestBodies/Siege" }
      responses:
        "200":
          description: "The total damage of a match-three army that obeys a list of commands"
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Answer" }
              example: [1034]
            text/plain:
              schema: { type: string, description: The contest's output. }
              example: "1034\n"
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedBody" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /siege/validate:
    post:
      operationId: validateSiege
      tags: [siege]
      summary: Hold a siege input to the contest's limits and layout
      parameters:
        - name: group
          in: query
          description: Hold it to the limits of this group of tests too.
          schema: { type: string, enum: [small, medium, large, rulings] }
          example: rulings
      requestBody: { $ref: "#/components/requestBodies/Siege" }
      responses:
        "200": { $ref: "#/components/responses/Validity" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedBody" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /siege/check:
    post:
      operationId: checkSiege
      tags: [siege]
      summary: Judge a contestant's output for a siege input
      requestBody: { $ref: "#/components/requestBodies/SiegeCheck" }
      responses:
        "200": { $ref: "#/components/responses/Verdict" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedBody" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /siege/diagnose:
    post:
      operationId: diagnoseSiege
      tags: [siege]
      summary: Judge an output for a siege input, and name its likely causes
      requestBody: { $ref: "#/components/requestBodies/SiegeCheck" }
      responses:
        "200": { $ref: "#/components/responses/Diagnosis" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedBody" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /siege/grade:
    post:
      operationId: gradeSiege
      tags: [siege]
      summary: Score one submission's outputs on the siege test set
      parameters:
        - $ref: "#/components/parameters/SetSeed"
        - $ref: "#/components/parameters/Report"
      requestBody: { $ref: "#/components/requestBodies/Outputs" }
      responses:
        "200": { $ref: "#/components/responses/Grade" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedBody" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /siege/submit:
    post:
      operationId: submitSiege
      tags: [siege]
      summary: Compile, run and score a submission for siege
      description: Needs a server with `--run-programs`. A source that does not compile gets a 200. With the class's token, this is a try on public tests.
      security: [{ token: [] }]
      parameters:
        - $ref: "#/components/parameters/SetSeed"
        - $ref: "#/components/parameters/Report"
      requestBody: { $ref: "#/components/requestBodies/Source" }
      responses:
        "200": { $ref: "#/components/responses/Submission" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedBody" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /siege/practice:
    get:
      operationId: getSiegePractice
      tags: [siege]
      summary: Read the public practice inputs of siege, with their answers
      responses:
        "200":
          description: The smallest come first. A later release may add some, and changes none.
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/PracticeInput" } }
            text/plain:
              schema: { type: string, description: What the command line prints. }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /siege/output-name:
    get:
      operationId: readSiegeOutputName
      tags: [siege]
      summary: Ask which test of siege an output file's name means
      parameters:
        - { name: file, in: query, required: true, schema: { type: string }, example: output_07.txt }
      responses:
        "200":
          description: The rule of `grade --outputs`. There is no `test` if the name means none.
          content:
            application/json:
              schema: { type: object, additionalProperties: false, properties: { test: { type: string } } }
              example: { test: "7" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /siege/generate:
    get:
      operationId: generateSiege
      tags: [siege]
      summary: Generate a valid siege input
      parameters:
        - $ref: "#/components/parameters/Profile"
        - $ref: "#/components/parameters/Seed"
      responses:
        "200":
          description: The input, the same for a profile and seed in every release
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Siege" }
            text/plain:
              schema: { type: string, description: The contest's input. }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /siege/explain:
    post:
      operationId: explainSiege
      tags: [siege]
      summary: Explain the answer to a siege input
      description: Takes up to 9 soldiers and 10000 commands.
      requestBody: { $ref: "#/components/requestBodies/Siege" }
      responses:
        "200":
          description: How the answer came about
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SiegeExplanation" }
            text/plain:
              schema: { type: string, description: The same as prose. }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedBody" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /siege/tests:
    get:
      operationId: getSiegePlan
      tags: [siege]
      summary: Read the limits, groups and points of the siege test set
      responses:
        "200":
          description: The plan, which is the same for every seed
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Plan" }
            text/plain:
              schema: { type: string, description: What the command line prints. }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /siege/tests/{n}:
    get:
      operationId: getSiegeTest
      tags: [siege]
      summary: Generate one input of the siege test set
      parameters:
        - $ref: "#/components/parameters/TestNumber"
        - $ref: "#/components/parameters/SetSeed"
      responses:
        "200":
          description: The input, the same for a number and seed in every release
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Siege" }
            text/plain:
              schema: { type: string, description: The contest's input. }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /siege/statement:
    get:
      operationId: getSiegeStatement
      tags: [siege]
      summary: Read the contestant's statement of siege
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
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /reactor:
    post:
      operationId: solveReactor
      tags: [reactor]
      summary: Solve a reactor input
      requestBody: { $ref: "#/components/requestBodies/Reactor" }
      responses:
        "200":
          description: "The energy of every module in a hexagon after a list of activations"
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Answer" }
              example: [4,4,4,0,4,4,4,4,3,4,4,4,4,7,3,0,4,4,6,9,3,3,0,4,6,6,5,3,0,0,2,2,3,0,0,0,0]
            text/plain:
              schema: { type: string, description: The contest's output. }
              example: "4 4 4 0 4 4 4 4 3 4 4 4 4 7 3 0 4 4 6 9 3 3 0 4 6 6 5 3 0 0 2 2 3 0 0 0 0\n"
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedBody" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /reactor/validate:
    post:
      operationId: validateReactor
      tags: [reactor]
      summary: Hold a reactor input to the contest's limits and layout
      parameters:
        - name: group
          in: query
          description: Hold it to the limits of this group of tests too.
          schema: { type: string, enum: [tiny, small, centre, inside, full] }
          example: full
      requestBody: { $ref: "#/components/requestBodies/Reactor" }
      responses:
        "200": { $ref: "#/components/responses/Validity" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedBody" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /reactor/check:
    post:
      operationId: checkReactor
      tags: [reactor]
      summary: Judge a contestant's output for a reactor input
      requestBody: { $ref: "#/components/requestBodies/ReactorCheck" }
      responses:
        "200": { $ref: "#/components/responses/Verdict" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedBody" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /reactor/diagnose:
    post:
      operationId: diagnoseReactor
      tags: [reactor]
      summary: Judge an output for a reactor input, and name its likely causes
      requestBody: { $ref: "#/components/requestBodies/ReactorCheck" }
      responses:
        "200": { $ref: "#/components/responses/Diagnosis" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedBody" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /reactor/grade:
    post:
      operationId: gradeReactor
      tags: [reactor]
      summary: Score one submission's outputs on the reactor test set
      parameters:
        - $ref: "#/components/parameters/SetSeed"
        - $ref: "#/components/parameters/Report"
      requestBody: { $ref: "#/components/requestBodies/Outputs" }
      responses:
        "200": { $ref: "#/components/responses/Grade" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedBody" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /reactor/submit:
    post:
      operationId: submitReactor
      tags: [reactor]
      summary: Compile, run and score a submission for reactor
      description: Needs a server with `--run-programs`. A source that does not compile gets a 200. With the class's token, this is a try on public tests.
      security: [{ token: [] }]
      parameters:
        - $ref: "#/components/parameters/SetSeed"
        - $ref: "#/components/parameters/Report"
      requestBody: { $ref: "#/components/requestBodies/Source" }
      responses:
        "200": { $ref: "#/components/responses/Submission" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedBody" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /reactor/practice:
    get:
      operationId: getReactorPractice
      tags: [reactor]
      summary: Read the public practice inputs of reactor, with their answers
      responses:
        "200":
          description: The smallest come first. A later release may add some, and changes none.
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/PracticeInput" } }
            text/plain:
              schema: { type: string, description: What the command line prints. }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /reactor/output-name:
    get:
      operationId: readReactorOutputName
      tags: [reactor]
      summary: Ask which test of reactor an output file's name means
      parameters:
        - { name: file, in: query, required: true, schema: { type: string }, example: output_07.txt }
      responses:
        "200":
          description: The rule of `grade --outputs`. There is no `test` if the name means none.
          content:
            application/json:
              schema: { type: object, additionalProperties: false, properties: { test: { type: string } } }
              example: { test: "7" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /reactor/generate:
    get:
      operationId: generateReactor
      tags: [reactor]
      summary: Generate a valid reactor input
      parameters:
        - $ref: "#/components/parameters/Profile"
        - $ref: "#/components/parameters/Seed"
      responses:
        "200":
          description: The input, the same for a profile and seed in every release
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Reactor" }
            text/plain:
              schema: { type: string, description: The contest's input. }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /reactor/explain:
    post:
      operationId: explainReactor
      tags: [reactor]
      summary: Explain the answer to a reactor input
      description: Takes up to 300000 activations.
      parameters: [{ name: module, in: query, description: "The module to explain, as `x,y,z` or `(x, y, z)`, each less than `size`.", schema: { type: string }, example: "1,0,1" }]
      requestBody: { $ref: "#/components/requestBodies/Reactor" }
      responses:
        "200":
          description: How the answer came about
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ReactorExplanation" }
            text/plain:
              schema: { type: string, description: The same as prose. }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedBody" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "503": { $ref: "#/components/responses/Unavailable" }

  /reactor/tests:
    get:
      operationId: getReactorPlan
      tags: [reactor]
      summary: Read the limits, groups and points of the reactor test set
      responses:
        "200":
          description: The plan, which is the same for every seed
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Plan" }
            text/plain:
              schema: { type: string, description: What the command line prints. }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /reactor/tests/{n}:
    get:
      operationId: getReactorTest
      tags: [reactor]
      summary: Generate one input of the reactor test set
      parameters:
        - $ref: "#/components/parameters/TestNumber"
        - $ref: "#/components/parameters/SetSeed"
      responses:
        "200":
          description: The input, the same for a number and seed in every release
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Reactor" }
            text/plain:
              schema: { type: string, description: The contest's input. }
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /reactor/statement:
    get:
      operationId: getReactorStatement
      tags: [reactor]
      summary: Read the contestant's statement of reactor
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
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "503": { $ref: "#/components/responses/Unavailable" }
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
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedBody" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        "503": { $ref: "#/components/responses/Unavailable" }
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
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "503": { $ref: "#/components/responses/Unavailable" }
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
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "503": { $ref: "#/components/responses/Unavailable" }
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
        "400": { $ref: "#/components/responses/BadRequest" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "503": { $ref: "#/components/responses/Unavailable" }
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
              example: { status: ok, version: 3.0.0, languages: [], extensions: [.c, .cpp, .cc, .cxx, .c++, .java, .py, .js, .cjs, .mjs] }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "503": { $ref: "#/components/responses/Unavailable" }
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
        "401": { $ref: "#/components/responses/Unauthorized" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "503": { $ref: "#/components/responses/Unavailable" }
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
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "405": { $ref: "#/components/responses/WrongMethod" }
        "503": { $ref: "#/components/responses/Unavailable" }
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
        "405": { $ref: "#/components/responses/WrongMethod" }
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
        "405": { $ref: "#/components/responses/WrongMethod" }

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
    Delivery:
      required: true
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Delivery" }
          example: {"people": [{"x": 3, "y": 0, "deadline": 3}, {"x": 1, "y": 0, "deadline": 5}, {"x": 1, "y": 2, "deadline": 8}, {"x": 2, "y": 0, "deadline": 10}, {"x": 0, "y": -1, "deadline": 20}], "moves": [{"direction": "E", "distance": 3}, {"direction": "W", "distance": 4}, {"direction": "N", "distance": 2}, {"direction": "E", "distance": 3}, {"direction": "S", "distance": 2}]}
        text/plain:
          schema: { type: string, description: The contest's input. }
          example: "5 5\n3 0 3\n1 0 5\n1 2 8\n2 0 10\n0 -1 20\nE 3\nW 4\nN 2\nE 3\nS 2\n"
    DeliveryCheck:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [input, output]
            additionalProperties: false
            properties:
              input:
                oneOf: [{ $ref: "#/components/schemas/Delivery" }, { type: string }]
              output: { $ref: "#/components/schemas/Output" }
          example:
            input: "5 5\n3 0 3\n1 0 5\n1 2 8\n2 0 10\n0 -1 20\nE 3\nW 4\nN 2\nE 3\nS 2\n"
            output: [0,1,3,12,-1]
        multipart/form-data:
          schema: { $ref: "#/components/schemas/CheckForm" }
    Siege:
      required: true
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Siege" }
          example: {"soldiers": [{"id": 1, "attack": 10, "charge": 2}, {"id": 2, "attack": 20, "charge": 2}, {"id": 3, "attack": 30, "charge": 3}, {"id": 4, "attack": 1, "charge": 10}, {"id": 5, "attack": 1, "charge": 10}], "camp": ["1231003224", "1231003445", "2142002134", "2142003225", "1231001415", "1232001234", "2142003304", "2131000002", "1231000002", "3303000000"], "commands": [{"op": "add", "column": 3, "kind": 3}, {"op": "remove", "column": 3, "row": 1}, {"op": "add", "column": 3, "kind": 3}, {"op": "remove", "column": 4, "row": 6}, {"op": "add", "column": 9, "kind": 3}]}
        text/plain:
          schema: { type: string, description: The contest's input. }
          example: "5 5\n1 10 2\n2 20 2\n3 30 3\n4 1 10\n5 1 10\n1231003224\n1231003445\n2142002134\n2142003225\n1231001415\n1232001234\n2142003304\n2131000002\n1231000002\n3303000000\n2 3 3\n1 3 1\n2 3 3\n1 4 6\n2 9 3\n"
    SiegeCheck:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [input, output]
            additionalProperties: false
            properties:
              input:
                oneOf: [{ $ref: "#/components/schemas/Siege" }, { type: string }]
              output: { $ref: "#/components/schemas/Output" }
          example:
            input: "5 5\n1 10 2\n2 20 2\n3 30 3\n4 1 10\n5 1 10\n1231003224\n1231003445\n2142002134\n2142003225\n1231001415\n1232001234\n2142003304\n2131000002\n1231000002\n3303000000\n2 3 3\n1 3 1\n2 3 3\n1 4 6\n2 9 3\n"
            output: [1034]
        multipart/form-data:
          schema: { $ref: "#/components/schemas/CheckForm" }
    Reactor:
      required: true
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Reactor" }
          example: {"size": 4, "activations": [{"x": 0, "y": 1, "z": 1, "radius": 3, "energy": 4}, {"x": 3, "y": 0, "z": 3, "radius": 3, "energy": 3}, {"x": 1, "y": 0, "z": 0, "radius": 2, "energy": 2}]}
        text/plain:
          schema: { type: string, description: The contest's input. }
          example: "4 3\n0 1 1 3 4\n3 0 3 3 3\n1 0 0 2 2\n"
    ReactorCheck:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [input, output]
            additionalProperties: false
            properties:
              input:
                oneOf: [{ $ref: "#/components/schemas/Reactor" }, { type: string }]
              output: { $ref: "#/components/schemas/Output" }
          example:
            input: "4 3\n0 1 1 3 4\n3 0 3 3 3\n1 0 0 2 2\n"
            output: [4,4,4,0,4,4,4,4,3,4,4,4,4,7,3,0,4,4,6,9,3,3,0,4,6,6,5,3,0,0,2,2,3,0,0,0,0]
        multipart/form-data:
          schema: { $ref: "#/components/schemas/CheckForm" }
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
    Delivery:
      type: object
      required: [people, moves]
      additionalProperties: false
      properties:
        people:
          type: array
          description: In the order of service. No two share a place, and none is at (0, 0).
          minItems: 0
          maxItems: 100000
          x-contest: { minItems: 1, maxItems: 300 }
          items: { $ref: "#/components/schemas/Person" }
        moves:
          type: array
          minItems: 0
          maxItems: 200000
          x-contest: { minItems: 1, maxItems: 10000 }
          items: { $ref: "#/components/schemas/Move" }
    Person:
      type: object
      required: [x, "y", deadline]
      additionalProperties: false
      properties:
        x: { type: integer, minimum: -1000000, maximum: 1000000 }
        "y": { type: integer, minimum: -1000000, maximum: 1000000 }
        deadline: { type: integer, minimum: 1, maximum: 1000000000 }
    Move:
      type: object
      required: [direction, distance]
      additionalProperties: false
      properties:
        direction:
          type: string
          enum: ["N", "S", "E", "W"]
          description: N raises y and E raises x. Lower case is accepted too.
        distance: { type: integer, minimum: 1, maximum: 100000 }
    DeliveryExplanation:
      type: object
      required: [route, people]
      additionalProperties: false
      properties:
        pass_times:
          type: array
          description: With `person`, the times at which that person is passed.
          items: { type: integer, format: int64 }
        route:
          type: array
          description: The robot at the start and after each move.
          items:
            type: object
            required: [x, "y", time]
            additionalProperties: false
            properties:
              x: { type: integer, format: int64 }
              "y": { type: integer, format: int64 }
              time: { type: integer, format: int64, minimum: 0 }
        people:
          type: array
          items:
            type: object
            required: [person, x, "y", deadline, served_at, lateness, passes, result]
            additionalProperties: false
            properties:
              person: { type: integer, minimum: 1 }
              x: { type: integer }
              "y": { type: integer }
              deadline: { type: integer }
              served_at: { type: [integer, "null"], format: int64, description: Null if never served. }
              lateness: { type: [integer, "null"], format: int64, description: 0 if on time. }
              passes: { type: integer, minimum: 0, description: Arrivals before service. }
              working: { type: string, description: How a late person's result is calculated. }
              result: { type: integer, format: int64, minimum: -1, description: -1 if never served. }
    Siege:
      type: object
      description: A game that pushes an attack formation past row 10 is refused.
      required: [soldiers, camp, commands]
      additionalProperties: false
      properties:
        soldiers:
          type: array
          description: The kinds of soldier. Each id from 1 to their number appears once.
          minItems: 1
          maxItems: 9
          items: { $ref: "#/components/schemas/Soldier" }
        camp:
          type: array
          description: The rows from the front. A digit is a soldier's id, or 0 for an empty cell.
          minItems: 10
          maxItems: 10
          items: { type: string, pattern: "^[0-9]{10}$" }
        commands:
          type: array
          description: One a minute. An op is accepted in either letter case.
          minItems: 0
          maxItems: 1000000
          x-contest: { minItems: 0, maxItems: 1000 }
          items:
            oneOf:
              - { $ref: "#/components/schemas/Remove" }
              - { $ref: "#/components/schemas/Add" }
    Soldier:
      type: object
      required: [id, attack, charge]
      additionalProperties: false
      properties:
        id: { type: integer, minimum: 1, maximum: 9 }
        attack: { type: integer, minimum: 1, maximum: 100 }
        charge: { type: integer, minimum: 1, maximum: 10 }
    Remove:
      type: object
      required: [op, column, row]
      additionalProperties: false
      properties:
        op: { type: string, enum: [remove] }
        column: { type: integer, minimum: 1, maximum: 10 }
        row: { type: integer, minimum: 1, maximum: 10 }
    Add:
      type: object
      required: [op, column, kind]
      additionalProperties: false
      properties:
        op: { type: string, enum: [add] }
        column: { type: integer, minimum: 1, maximum: 10 }
        kind: { type: integer, minimum: 1, maximum: 9, description: A soldier's id. }
    SiegeExplanation:
      type: object
      required: [typed_camp, start, minutes, final_camp, total, rulings]
      additionalProperties: false
      properties:
        rulings:
          type: array
          description: The ids of the readings that would change the total.
          items: { type: string }
        typed_camp: { $ref: "#/components/schemas/Board" }
        start: { $ref: "#/components/schemas/Minute" }
        minutes:
          type: array
          description: From minute 1. `start` is minute 0.
          items: { $ref: "#/components/schemas/Minute" }
        final_camp: { $ref: "#/components/schemas/Board" }
        total: { type: integer, minimum: 0 }
    Minute:
      type: object
      required: [minute, events, total, camp, formations]
      additionalProperties: false
      properties:
        minute: { type: integer, minimum: 0 }
        events:
          type: array
          items: { $ref: "#/components/schemas/Event" }
        total: { type: integer, minimum: 0, description: The damage so far. }
        camp: { $ref: "#/components/schemas/Board" }
        formations: { $ref: "#/components/schemas/Formations" }
    Formations:
      type: array
      description: Those that are charging on a board, each by its front cell.
      items:
        type: object
        required: [column, row, height, due]
        additionalProperties: false
        properties:
          column: { type: integer }
          row: { type: integer }
          height: { type: integer }
          due: { type: integer }
    Board:
      type: array
      description: The rows from the front. `#` is a wall, and A to I a formation of kind 1 to 9.
      minItems: 10
      maxItems: 10
      items: { type: string, pattern: "^[#0-9A-I]{10}$" }
    Event:
      type: object
      description: |
        A formation's column and row are those of its first cell when it matched or launched. `board` is the
        camp just before the event. It and its `formations` are left out if it equals the last board or camp given.
      required: [type, column, damage, text]
      additionalProperties: false
      properties:
        type: { type: string, enum: [launch, add, remove, defence, attack, pushed_out] }
        outcome:
          type: string
          enum: [added, lost, wall, soldier, formation, empty]
          description: What became of an added soldier, or what stood in the cell to remove.
        column: { type: integer, minimum: 1, maximum: 10 }
        row: { type: integer, minimum: 1, maximum: 10 }
        kind: { type: integer, minimum: 1, maximum: 9 }
        length: { type: integer, minimum: 3, description: The columns of a defence. }
        height: { type: integer, description: The rows of an attack or a launch. }
        board: { $ref: "#/components/schemas/Board" }
        formations: { $ref: "#/components/schemas/Formations" }
        due: { type: integer, description: The minute in which an attack launches. }
        snapshot: { type: integer, minimum: 1, description: Above 1 in a cascade. }
        attack: { type: integer, minimum: 1 }
        multiplier: { type: integer, minimum: 1, description: How many launch together. }
        damage: { type: integer, minimum: 0 }
        text: { type: string }
    Reactor:
      type: object
      description: The answer lists the columns from left to right, each from the top.
      required: [size, activations]
      additionalProperties: false
      properties:
        size:
          type: integer
          minimum: 1
          maximum: 2600
          x-contest: { minimum: 1, maximum: 800 }
          description: The modules along one side.
        activations:
          type: array
          minItems: 0
          maxItems: 3000000
          x-contest: { minItems: 1, maxItems: 300000 }
          items: { $ref: "#/components/schemas/Activation" }
    Activation:
      type: object
      description: In the contest, at least one of x, y and z is 0.
      required: [x, "y", z, radius, energy]
      additionalProperties: false
      properties:
        x:
          type: integer
          minimum: 0
          maximum: 2599
          x-contest: { minimum: 0, maximum: 799 }
          description: Less than `size`.
        "y":
          type: integer
          minimum: 0
          maximum: 2599
          x-contest: { minimum: 0, maximum: 799 }
          description: Less than `size`.
        z:
          type: integer
          minimum: 0
          maximum: 2599
          x-contest: { minimum: 0, maximum: 799 }
          description: Less than `size`.
        radius: { type: integer, minimum: 1, maximum: 1000000000 }
        energy: { type: integer, minimum: 1, maximum: 5000 }
    ReactorExplanation:
      type: object
      required: [size, modules, axes, columns]
      additionalProperties: false
      properties:
        size: { type: integer, minimum: 1 }
        modules: { type: integer, minimum: 1 }
        axes:
          type: array
          description: One step along each axis, in columns `u` (rightwards) and heights `h` (downwards).
          items:
            type: object
            required: [name, u, h]
            additionalProperties: false
            properties:
              name: { type: string, enum: [x, "y", z] }
              u: { type: integer }
              h: { type: integer }
        columns:
          type: array
          items: { $ref: "#/components/schemas/Column" }
        module: { $ref: "#/components/schemas/Module" }
    Column:
      type: object
      required: [u, top, index, count, runs]
      additionalProperties: false
      properties:
        u: { type: integer }
        top: { type: integer, description: The height of its first module. }
        index:
          type: integer
          minimum: 0
          description: Where it starts in the answer.
        count: { type: integer, minimum: 1 }
        runs:
          type: array
          description: Its modules from the top. A run starts at (x, y, z) and steps by (dx, dy, dz).
          items:
            type: object
            required: [count, x, "y", z, dx, dy, dz]
            additionalProperties: false
            properties:
              count: { type: integer }
              x: { type: integer }
              "y": { type: integer }
              z: { type: integer }
              dx: { type: integer }
              dy: { type: integer }
              dz: { type: integer }
    Module:
      type: object
      required: [x, "y", z, index, energy, activations]
      additionalProperties: false
      properties:
        x: { type: integer }
        "y": { type: integer }
        z: { type: integer }
        index: { type: integer, minimum: 0 }
        energy: { type: integer, minimum: 0 }
        activations:
          type: array
          description: Those that reach it, numbered from 1.
          items:
            type: object
            required: [activation, x, "y", z, radius, energy, steps]
            additionalProperties: false
            properties:
              activation: { type: integer, minimum: 1 }
              x: { type: integer }
              "y": { type: integer }
              z: { type: integer }
              radius: { type: integer }
              energy: { type: integer }
              steps: { type: integer }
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
            - /errors/empty-body
            - /errors/invalid-json
            - /errors/invalid-text
            - /errors/invalid-multipart
            - /errors/invalid-gzip
            - /errors/invalid-zip
            - /errors/bad-parameter
            - /errors/bad-framing
            - /errors/unauthorized
            - /errors/forbidden
            - /errors/not-found
            - /errors/method-not-allowed
            - /errors/body-too-large
            - /errors/over-budget
            - /errors/unsupported-body
            - /errors/wrong-type
            - /errors/missing-member
            - /errors/unknown-member
            - /errors/repeated-member
            - /errors/value-too-long
            - /errors/out-of-range
            - /errors/broken-rule
            - /errors/layout
            - /errors/too-large-to-explain
            - /errors/no-source
            - /errors/several-sources
            - /errors/busy
            - /errors/out-of-memory
            - /errors/stopping
            - /errors/cancelled
            - /errors/cannot-run
        title: { type: string }
        status: { type: integer, minimum: 400, maximum: 503 }
        detail: { type: string, description: What was found and what is allowed. }
        pointer: { type: string, description: A JSON Pointer to the value at fault. }
        line:
          type: integer
          format: int64
          minimum: 1
          description: For text input and for broken JSON.

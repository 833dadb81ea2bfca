// The example grader, and every route, through Prism's proxy, which fails any reply that departs
// from openapi.yaml.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { fixture, freePort, generate, problems, root, serve, start } from "../support/server.mjs";

const env = {
  SOLVERD_TOKEN: "secret",
  SOLVERD_STUDENT_TOKEN: "class",
  SOLVERD_SEED: "918273645546372819",
};
let server, proxy;

async function startPrism(specification) {
  const flags = [
    "--errors",
    "--validate-request=false",
    "--host",
    "127.0.0.1",
    "--port",
    `${await freePort()}`,
  ];
  const prism = `${root}tests/node_modules/.bin/prism`;
  return start(prism, ["proxy", specification, server.url, ...flags], {
    after: "Prism is listening",
  });
}

before(async () => {
  execFileSync("npm", ["run", "--silent", "--prefix", `${root}tests`, "build-grader"], {
    stdio: ["ignore", 2, 2],
  });
  server = await serve(
    ["--max-body", "1MiB", "--run-programs", "--public", "--problems", `${root}docs/examples`],
    { env },
  );
  proxy = await startPrism(`${root}openapi.yaml`);
});

after(async () => {
  await proxy?.stop();
  await server?.stop();
});

async function send(path, status, body, headers = {}) {
  const reply = await fetch(`${proxy.url}${path}`, {
    method: body ? "POST" : "GET",
    body,
    headers: { authorization: "Bearer secret", ...headers },
  });
  const text = await reply.text();
  assert.equal(reply.status, status, text);
  assert.equal(reply.headers.get("sl-violations"), null);
  return text;
}

const grade = (problem, file, more = {}) =>
  spawnSync("node", [`${root}tests/grader/out/grader.js`, proxy.url, problem, "c", file], {
    encoding: "utf8",
    env: { ...process.env, ...env, ...more },
  });

test("the example grader names a habit, in replies that are as specified", () => {
  const file = `${root}tests/grader/out/silent.c`;
  writeFileSync(file, "int main(void) { return 0; }");
  const wrong = grade("siege", file, { SEED: "18446744073709551615" });
  assert.equal(wrong.status, 1, wrong.stderr);
  assert.match(wrong.stdout, /^The program prints nothing/m);
  assert.match(wrong.stdout, /^For the input/m);
  assert.match(wrong.stderr, /^compiling: 0 of 20$/m);
});

test("every report is as specified", async () => {
  for (const report of ["full", "student", "gradescope", "prairielearn"]) {
    for (const source of ["print(0)", "print(", "1 / 0"].slice(0, report === "full" ? 3 : 2)) {
      const body = JSON.stringify({ language: "python", source });
      await send(`/siege/submit?report=${report}`, 200, body, {
        "content-type": "application/json",
      });
    }
  }
});

test("every reply about a teacher's own problem is as specified", async () => {
  for (const route of ["tests", "practice", "statement?format=html"])
    await send(`/sum/${route}`, 200);
  const source = readFileSync(`${root}docs/examples/sum/wrong/overflow.c`, "utf8");
  const body = JSON.stringify({ language: "c", source });
  for (const report of ["full", "student"]) {
    const reply = await send(`/sum/submit?report=${report}`, 200, body, {
      "content-type": "application/json",
    });
    assert.equal(JSON.parse(reply).hints[0].id, "overflow");
  }
});

test("every reply to the class's token is as specified", async () => {
  const headers = { authorization: "Bearer class", "content-type": "application/json" };
  const body = JSON.stringify({ language: "python", source: "print(0)" });
  for (const problem of ["siege", "sum"]) await send(`/${problem}/submit`, 200, body, headers);
  await send("/siege/submit?report=full", 403, body, headers);
  for (const path of ["/metrics", "/siege/tests/1?seed=course"])
    await send(path, 403, null, headers);
});

for (const problem of problems()) {
  test(`the example grader gives ${problem}'s model solution full marks`, () => {
    const right = grade(problem, `${root}solvers/${problem}/solution.c`);
    assert.equal(right.status, 0, right.stderr);
    assert.match(right.stdout, /^100 of 100 points/m);
  });

  test(`every reply about ${problem} is as specified`, async () => {
    const json = { "content-type": "application/json" };
    for (const seed of [1, 3, 4]) {
      const request = await send(`/${problem}/generate?profile=edge&seed=${seed}`, 200);
      await send(`/${problem}/explain`, 200, request, json);
    }
    const input = generate(problem, "tiny", 1);
    await send(`/${problem}`, 200, input, { accept: "text/plain" });
    await send(`/${problem}/explain`, 200, input, { accept: "text/plain" });
    assert.match(await send(`/${problem}/validate`, 200, `${input}\n`), /layout/);
    for (const output of [[], "x", [-7], [0]]) {
      await send(`/${problem}/check`, 200, JSON.stringify({ input, output }), json);
      await send(`/${problem}/diagnose`, 200, JSON.stringify({ input, output }), json);
      await send(`/${problem}/grade?seed=2`, 200, JSON.stringify({ outputs: { 1: output } }), json);
    }
    await send(`/${problem}/grade`, 422, JSON.stringify({ outputs: { 21: "" } }), json);
    await send(`/${problem}`, 400, "1\n");
    await send(`/${problem}`, 422, '{"a":1}', json);
    await send(`/${problem}`, 413, input.padEnd(1100000));
    await send(`/${problem}/check`, 422, JSON.stringify({ input }), json);
    await send(`/${problem}/generate?profile=huge&seed=1`, 400);
    await send(`/${problem}/statement`, 200);
    await send(`/${problem}/practice`, 200);
    await send(`/${problem}/output-name?file=p1.out`, 200);
    const reported = { outputs: { p1: "x" }, failures: { 2: "time_limit" } };
    await send(`/${problem}/grade?seed=course`, 200, JSON.stringify(reported), json);
    const [group] = JSON.parse(await send(`/${problem}/tests`, 200)).groups;
    const first = await send(`/${problem}/tests/1?seed=5`, 200);
    assert.match(await send(`/${problem}/validate?group=${group.name}`, 200, first, json), /true/);
    await send(`/${problem}/tests/21`, 404);
  });
}

test("the explanation of a reactor's module is as specified", () =>
  send("/reactor/explain?module=1,0,1", 200, fixture("reactor/sample.in")));

test("the service's own routes are as specified", async () => {
  for (const path of ["/health", "/problems", "/metrics", "/openapi.yaml", "/"])
    await send(path, 200);
});

test("Prism does fail a reply that departs", async (context) => {
  const altered = `${root}tests/grader/out/altered.yaml`;
  writeFileSync(
    altered,
    readFileSync(`${root}openapi.yaml`, "utf8").replace(
      "maximum: 9007199254740991",
      "maximum: 1000",
    ),
  );
  const strict = await startPrism(altered);
  context.after(() => strict.stop());
  const reply = await fetch(`${strict.url}/siege`, {
    method: "POST",
    body: fixture("siege/sample.in"),
  });
  assert.equal(reply.status, 500);
});

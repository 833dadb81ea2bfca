// The server as other programs see it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { Readable } from "node:stream";
import { after, before, test } from "node:test";
import { fixture, serve, solverd, start } from "../support/server.mjs";

let server;
before(async () => (server = await serve(["--max-body", "1MiB"])));
after(() => server.stop());

const body = Buffer.alloc(60 << 20, " ");

const PYTHON = `
import http.client, sys
body = sys.stdin.buffer.read()
connection = http.client.HTTPConnection("127.0.0.1", int(sys.argv[1]))
connection.request("POST", "/reactor", iter([body]) if sys.argv[2] == "true" else body)
print(connection.getresponse().read().decode())`;

const clients = {
  curl(chunked) {
    const framing = chunked ? "Transfer-Encoding: chunked" : "Expect:";
    return execFileSync(
      "curl",
      ["-sS", "--noproxy", "*", "-H", framing, "--data-binary", "@-", `${server.url}/reactor`],
      { input: body },
    );
  },
  Python: (chunked) =>
    execFileSync("python3", ["-c", PYTHON, `${server.port}`, `${chunked}`], { input: body }),
  async "Node's fetch"(chunked) {
    const options = {
      method: "POST",
      body: chunked ? Readable.from([body]) : body,
      duplex: "half",
    };
    return (await fetch(`${server.url}/reactor`, options)).text();
  },
  // An error after the reply would go unhandled, and fail the test too.
  async "Node's http"(chunked) {
    const headers = chunked ? { "transfer-encoding": "chunked" } : {};
    const [reply] = await once(
      request(`${server.url}/reactor`, { method: "POST", headers }).end(body),
      "response",
    );
    return Buffer.concat(await reply.toArray());
  },
};

for (const [name, send] of Object.entries(clients)) {
  for (const chunked of [false, true]) {
    test(`${name} receives the 413 for a body ${chunked ? "in chunks" : "with a length"}`, async () => {
      for (let round = 0; round < 3; round++)
        assert.equal(JSON.parse(await send(chunked)).status, 413);
    });
  }
}

test("promtool accepts the metrics", async () => {
  await fetch(`${server.url}/siege`, { method: "POST", body: fixture("siege/sample.in") });
  const input = await (await fetch(`${server.url}/metrics`)).text();
  assert.match(input, /^solverd_request_duration_seconds_bucket/m);
  execFileSync("promtool", ["check", "metrics"], { input });
});

for (const signal of ["SIGTERM", "SIGINT"]) {
  test(`${signal} stops it as PID 1`, async () => {
    const user = process.getuid() === 0 ? [] : ["--map-root-user"];
    const outer = await start("unshare", [
      ...user,
      "--pid",
      "--kill-child",
      solverd,
      "serve",
      "--port",
      "0",
    ]);
    const pid = Number(execFileSync("ps", ["-o", "pid=", "--ppid", `${outer.pid}`]));
    assert.match(readFileSync(`/proc/${pid}/status`, "utf8"), /^NSpid:.*\s1$/m);
    process.kill(pid, signal);
    assert.equal(await outer.exitCode, 0);
  });
}

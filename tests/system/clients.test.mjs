// The server as other programs see it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { Readable } from "node:stream";
import { after, before, test } from "node:test";
import { fixture, printedBy, run, serve, solverd, start } from "../support/server.mjs";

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

// Each Python program reads the fields as JSON, and prints the reply. Debian's packages supply them.
const PYTHON_FORMS = {
  Werkzeug: `
from urllib.request import Request, urlopen
from werkzeug.test import encode_multipart
boundary, body = encode_multipart(fields)
headers = {"Content-Type": f'multipart/form-data; boundary="{boundary}"'}
print(urlopen(Request(url, body, headers)).read().decode())`,
  Requests: `
import requests
print(requests.post(url, files=fields).text)`,
  aiohttp: `
import aiohttp, asyncio
async def send():
    form = aiohttp.FormData()
    for name, text in fields.items():
        form.add_field(name, text.encode(), filename=f"{name} é.out")
    async with aiohttp.ClientSession() as session:
        print(await (await session.post(url, data=form)).text())
asyncio.run(send())`,
  "Python's email, which folds long headers": `
from email.message import EmailMessage
from email.policy import SMTP
from urllib.request import Request, urlopen
form = EmailMessage(SMTP)
form.add_header("Content-Type", "multipart/form-data", boundary="B")
for name, text in fields.items():
    part = EmailMessage(SMTP)
    part.add_header("Content-Disposition", "form-data", filename="x" * 40, name=name)
    part.set_payload(text)
    form.attach(part)
body = form.as_bytes().split(b"\\r\\n\\r\\n", 1)[1]
print(urlopen(Request(url, body, {"Content-Type": form["Content-Type"]})).read().decode())`,
};

const formClients = {
  curl(url, fields) {
    const args = Object.entries(fields).flatMap((field) => ["-F", field.join("=")]);
    return execFileSync("curl", ["-sS", "--noproxy", "*", ...args, url]);
  },
  async "Node's fetch"(url, fields) {
    const body = new FormData();
    for (const [name, text] of Object.entries(fields)) body.append(name, new Blob([text]));
    return (await fetch(url, { method: "POST", body })).text();
  },
};
for (const [name, program] of Object.entries(PYTHON_FORMS)) {
  const source = `import json, sys\nurl, fields = sys.argv[1], json.load(sys.stdin)${program}`;
  formClients[name] = (url, fields) =>
    execFileSync("/usr/bin/python3", ["-c", source, url], {
      input: JSON.stringify(fields),
      env: { no_proxy: "*" },
    });
}

const rightOutputs = {};
for (let number = 1; number <= 20; number++)
  rightOutputs[number] = printedBy("siege", run(["generate", "siege", "--test", `${number}`]));

for (const [name, send] of Object.entries(formClients)) {
  test(`an empty output from ${name} costs its own points and no more`, async () => {
    for (const empty of [1, 20]) {
      const reply = await send(`${server.url}/siege/grade`, { ...rightOutputs, [empty]: "" });
      const { score, tests } = JSON.parse(reply);
      assert.equal(score, 95, reply);
      assert.equal(tests[empty - 1].reason, "too_few");
    }
  });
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

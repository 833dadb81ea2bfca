// Run through scripts/soak. Sends good, bad, aborted, stalled and slow requests to a server of its own for a
// bounded time, checks every answer, and fails if memory or descriptors grow.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { connect } from "node:net";
import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import {
  generate,
  naive,
  problems,
  root,
  serve,
  solverd,
  stallDownload,
  stallUpload,
} from "../support/server.mjs";

const seconds = Number(process.argv[2] ?? 60);
assert.ok(seconds >= 1 && seconds <= 3600, "the time must be from 1 to 3600 seconds");
const [PHASES, CLIENTS, MOST_PER_PHASE, SLACK_MIB] = [6, 16, 1e6, 8];

let state = 1;
const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
const oneOf = (items) => items[below(items.length)];

const small = problems().flatMap((problem) =>
  [1, 2, 3, 4, 5, 6].map((seed) => {
    const input = generate(problem, "small", seed);
    const output = String(execFileSync(naive, [problem], { input }));
    return { problem, input, json: generate(problem, "small", seed, "--json"), output };
  }),
);
const large = {
  problem: "reactor",
  input: `400 150000\n${"0 0 399 1000 3\n".repeat(150000)}`,
  json: JSON.stringify({
    size: 400,
    activations: Array(150000).fill({ x: 0, y: 9, z: 0, radius: 999, energy: 3 }),
  }),
  output: `${Array(3 * 400 * 399 + 1)
    .fill(450000)
    .join(" ")}\n`,
};

const firstOutputs = Object.fromEntries(
  problems().map((problem) => {
    const input = execFileSync(solverd, ["generate", problem, "--test", "1"]);
    return [problem, String(execFileSync(naive, [problem], { input }))];
  }),
);

const server = await serve(
  [
    "--memory-budget",
    "16MiB",
    "--idle-timeout",
    "10",
    "--max-body",
    "16MiB",
    "--run-programs",
    "--public",
    "--problems",
    `${root}docs/examples`,
  ],
  { env: { SOLVERD_TOKEN: "secret", SOLVERD_SEED: "918273645546372819" } },
);

async function post(path, body, status, more = {}) {
  const headers = { accept: "text/plain", ...more };
  const reply = await fetch(`${server.url}/${path}`, {
    method: "POST",
    body,
    headers,
    duplex: "half",
  });
  const text = await reply.text();
  assert.equal(reply.status, status, text.slice(0, 300));
  return text;
}

async function solve({ problem, input, json, output }) {
  const text = oneOf([input, json]);
  const answer = await post(problem, below(2) ? text : Readable.from([Buffer.from(text)]), 200);
  assert.ok(answer === output, `a wrong answer to ${problem}`);
}

async function check({ problem, input, output }) {
  const body = new FormData();
  const right = below(2);
  const parts = [
    ["input", input],
    ["output", right ? output : `${output}1`],
  ];
  for (const [name, text] of below(2) ? parts : parts.reverse())
    body.append(name, new Blob([text]));
  assert.match(await post(`${problem}/check`, body, 200), right ? /^accepted/ : /too many/);
}

async function diagnose({ problem, input, output }) {
  const body = JSON.stringify({ input, output: `[${output.trim().split(/\s+/).join(", ")}]` });
  assert.match(await post(`${problem}/diagnose`, body, 200), /printed-as-a-list/);
}

async function grade({ problem }) {
  const body = new FormData();
  body.append("1", new Blob([firstOutputs[problem]]));
  body.append(String(below(40) ? 2 : 15), new Blob(["-5"]));
  if (below(4) === 0) body.append("p1", new Blob(["-5"]));
  body.append("failures", '{"3": "time_limit"}');
  const report = oneOf(["full", "student"]);
  assert.match(await post(`${problem}/grade?report=${report}`, body, 200), /^Score: 5 of/m);
}

/** Most are refused, since one that is graded takes as long as hundreds of other requests. */
async function submit({ problem }) {
  const body = JSON.stringify({ language: below(50) ? "cobol" : "c", source: "int main(" });
  const status = body.includes("cobol") ? 422 : 200;
  const reply = await post(`${oneOf([problem, "sum"])}/submit`, body, status, {
    authorization: "Bearer secret",
  });
  assert.match(reply, /it must be one of c,|does not compile/);
}

async function readPractice({ problem }) {
  assert.equal(
    (await (await fetch(`${server.url}/${oneOf([problem, "sum"])}/practice`)).json())[0].name,
    "p1",
  );
}

async function refuse({ problem, input, json }) {
  const [body, status] = oneOf([
    [`${input}x`, 400],
    [json.slice(0, -3), 400],
    [json.replace(/:\d+/, ":1e12"), 422],
  ]);
  await post(problem, body, status);
}

/** Hangs up in the headers, in the body or in the answer. */
function abort({ problem, input }) {
  const request = `POST /${problem} HTTP/1.1\r\nHost: x\r\nContent-Length: ${input.length}\r\n\r\n${input}`;
  const sent = oneOf([30, request.length - 5, request.length]);
  return new Promise((resolve) => {
    const socket = connect(server.port, "127.0.0.1");
    socket
      .on("data", () => socket.destroy())
      .on("error", resolve)
      .on("close", resolve);
    socket.write(request.slice(0, sent), () => sent < request.length && socket.destroy());
  });
}

async function solveGzipped({ problem, input, output }) {
  const answer = await post(problem, gzipSync(input), 200, { "content-encoding": "gzip" });
  assert.ok(answer === output, `a wrong answer to ${problem}`);
}

/** Sends the body in ten pieces, with a pause after each. */
async function solveSlowly({ problem, json, output }) {
  async function* pieces() {
    const size = Math.ceil(json.length / 10);
    for (let at = 0; at < json.length; at += size) {
      yield Buffer.from(json.slice(at, at + size));
      await sleep(20);
    }
  }
  const answer = await post(problem, Readable.from(pieces()), 200);
  assert.ok(answer === output, `a wrong answer to ${problem}`);
}

/** Clients that stop sending or never read. Their sockets stay open for the whole phase. */
const stallSome = () =>
  Promise.all([
    stallUpload(server, "/reactor", large.json.slice(0, 1e6)),
    stallUpload(server, "/reactor", large.input.slice(0, 5e5)),
    stallDownload(server, "/reactor", "2000 1\n0 0 0 9999 5000\n"),
  ]);

/** Waits for the server to fall quiet. Kept-alive connections are not a leak, so they are not counted. */
async function measure() {
  let metrics = "";
  const gauge = (name) => Number(metrics.match(`\nsolverd_${name} (\\d+)`)[1]);
  for (let tries = 0; tries < 100; tries++) {
    await sleep(300);
    metrics = await (
      await fetch(`${server.url}/metrics`, { headers: { authorization: "Bearer secret" } })
    ).text();
    if (gauge("requests_in_flight") === 1) break;
  }
  assert.equal(gauge("memory_used_bytes"), 0);
  assert.ok(gauge("connections") <= 2 * CLIENTS + 1, "connections are left over");
  const descriptors = readdirSync(`/proc/${server.pid}/fd`).length - gauge("connections");
  return { memory: server.memory("VmRSS"), descriptors };
}

function sendOne() {
  const usual = [solve, solve, solveGzipped, check, diagnose, grade, refuse, abort];
  const rare = [solveSlowly, submit, readPractice];
  return oneOf(below(40) ? usual : rare)(below(25) ? oneOf(small) : large);
}

let total = 0;
async function sendWhile(going) {
  const client = async () => {
    for (; going(); total++) await sendOne();
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
}

const idle = await measure();
// The caches and the allocator's arenas fill first, however slow the machine is.
await sendWhile(() => total < 2000);
const warm = await measure();
for (let phase = 1; phase <= PHASES; phase++) {
  const end = Date.now() + (seconds * 1000) / PHASES;
  const stalled = await stallSome();
  await sendWhile(() => Date.now() < end && total < phase * MOST_PER_PHASE);
  stalled.forEach((socket) => socket.destroy());
  const now = await measure();
  console.log(
    `${total} requests: ${now.memory.toFixed(1)} MiB resident, ${now.descriptors} descriptors`,
  );
  assert.ok(now.descriptors <= idle.descriptors, "descriptors grew");
  assert.ok(now.memory <= warm.memory + SLACK_MIB, "memory grew");
}
assert.equal(await server.stop(), 0);

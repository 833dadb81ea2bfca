// How the benchmark times requests and prints tables. bench.mjs says what is timed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { root, serve, start } from "../support/server.mjs";

export const { BASELINE } = process.env;
export const rounds = Number(process.argv[2] ?? 21);
const programs = `${root}build/bench`;
export const folder = mkdtempSync(`${tmpdir()}/solverd-bench-`);
process.on("exit", () => rmSync(folder, { recursive: true }));

export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];
export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
export const megabytes = (bytes) => (bytes / 1e6).toFixed(2);
export const peer = (...args) => start(`${programs}/peer`, args);

export function table(...titles) {
  console.log();
  row(...titles);
  row(...titles.map(() => "---"));
}

function bodyOf(reply) {
  let at = reply.indexOf("\r\n\r\n") + 4;
  if (!/chunked/i.test(reply.subarray(0, at))) return reply.subarray(at);
  const chunks = [];
  for (let size; (size = parseInt(reply.subarray(at, at + 16), 16)) > 0; at += size + 2) {
    at = reply.indexOf("\n", at) + 1;
    chunks.push(reply.subarray(at, at + size));
  }
  return Buffer.concat(chunks);
}

let files = 0;

/** Writes a request to a file, and returns the file's name. Only solving a text asks for text. */
export function prepare(route, body, type = "application/octet-stream") {
  const file = `${folder}/${files++}`;
  const accept = body[0] === "{" || route.includes("/") ? "application/json" : "text/plain";
  const headers = `Host: localhost\r\nConnection: close\r\nAccept: ${accept}\r\nContent-Type: ${type}`;
  writeFileSync(file, `POST /${route} HTTP/1.1\r\n${headers}\r\n`);
  writeFileSync(file, `Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`, { flag: "a" });
  return file;
}

const time = ({ server, file, room }, ...save) =>
  Number(execFileSync(`${programs}/fetch`, [server.port, file, room, ...save].map(String)));

/** Asks once, untimed, and notes a digest of the answer's values. */
export function enter(server, file) {
  time({ server, file, room: 300e6 }, `${folder}/reply`);
  const answer = bodyOf(readFileSync(`${folder}/reply`));
  const values = answer.toString("latin1").replace(/[[\]]/g, "").trim().replace(/\s/g, ",");
  const digest = createHash("sha256").update(values).digest("hex");
  writeFileSync(`${folder}/answer`, answer);
  return { server, file, room: answer.length + 1e6, size: answer.length, digest };
}

/** A fresh solverd and a wire that sends the same answer. */
export async function pair(name, problem, body) {
  const file = prepare(problem, body);
  const ours = enter(await serve(["--max-body", "256MiB"]), file);
  return { name, ours, wire: { ...ours, server: await peer("wire", `${folder}/answer`) } };
}

/** Times the entries in turns, then stops their servers. */
export async function race(entries, turns) {
  const times = entries.map(() => []);
  for (let turn = 0; turn < turns; turn++) {
    entries.forEach((entry, index) => times[index].push(time(entry)));
  }
  for (const [index, entry] of entries.entries()) {
    Object.assign(entry, { ms: median(times[index]), peak: entry.server.memory("VmHWM") });
    await entry.server.stop();
    rmSync(entry.file, { force: true });
  }
}

export const figures = ({ ms, peak }, wire) => [
  ms.toFixed(1),
  wire.ms.toFixed(1),
  (ms / wire.ms).toFixed(1),
  peak.toFixed(0),
];
export const figureTitles = ["ms", "Wire, ms", "Times the wire", "Peak MiB"];

/** Each row is [name, route, body, type], and is timed on a fresh server beside the first row. */
export async function compare(title, rows, fits) {
  const entries = [];
  for (const [, route, body, type] of rows) {
    entries.push(enter(await serve(), prepare(route, body, type)));
    assert.ok(
      fits(entries.at(-1), entries[0]),
      `${rows[entries.length - 1][0]} was answered wrongly`,
    );
  }
  await race(entries, rounds);
  table(title, "MB in", "ms", "Times the first", "The same, byte for byte", "Peak MiB");
  for (const [index, { ms, peak }] of entries.entries()) {
    const [name, , body] = rows[index];
    const length = Buffer.byteLength(body);
    const ratio = ms / entries[0].ms;
    const perByte = ratio / Math.max(1, length / rows[0][2].length);
    row(
      name,
      megabytes(length),
      ms.toFixed(1),
      ratio.toFixed(2),
      perByte.toFixed(2),
      peak.toFixed(0),
    );
  }
}

export function multipart(parts) {
  const delimiter = "--------------------------d74496d66958873e";
  const part = ([name, text]) =>
    `${delimiter}\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${text}\r\n`;
  const body = `${Object.entries(parts).map(part).join("")}${delimiter}--\r\n`;
  return [body, `multipart/form-data; boundary=${delimiter.slice(2)}`];
}

export function requestRate(server, problem) {
  const report = String(
    execFileSync("wrk", [
      "-t1",
      "-c16",
      "-d1s",
      "-s",
      `${folder}/post.lua`,
      `${server.url}/${problem}`,
    ]),
  );
  assert.doesNotMatch(report, /Non-2xx|Socket errors/);
  return Number(report.match(/Requests\/sec:\s*(\S+)/)[1]);
}

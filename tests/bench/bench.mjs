// Run through scripts/bench. docs/performance.md has the method and the main figures.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { openSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import {
  fixture,
  generate,
  serve,
  solverd,
  stallDownload,
  stallUpload,
} from "../support/server.mjs";
import {
  BASELINE,
  compare,
  enter,
  figureTitles,
  figures,
  folder,
  median,
  megabytes,
  multipart,
  pair,
  peer,
  prepare,
  race,
  requestRate,
  rounds,
  row,
  table,
} from "./harness.mjs";
import { besideBaseline, programs, rush } from "./grading.mjs";
import * as inputs from "./inputs.mjs";

async function largestReactor() {
  const request = inputs.reactor(1);
  const pairs = [
    await pair("solverd, JSON", "reactor", JSON.stringify(request)),
    await pair("solverd, text", "reactor", inputs.asText(request)),
    await pair("solverd, JSON as Python writes it", "reactor", inputs.asPython(request)),
    await pair("solverd, indented JSON", "reactor", JSON.stringify(request, null, 2)),
  ];
  const [json, text] = pairs;
  for (const name of ["simdjson", "jansson"]) {
    pairs.push({ name, ours: enter(await peer(name), json.ours.file), wire: json.wire });
  }
  for (const [format, { ours, wire }] of BASELINE ? Object.entries({ JSON: json, text }) : []) {
    pairs.push({
      name: `The baseline, ${format}`,
      ours: enter(await serve([], { program: BASELINE }), ours.file),
      wire,
    });
  }
  const sizes = pairs.map(({ ours }) => megabytes(statSync(ours.file).size));
  await race([...new Set(pairs.flatMap(({ ours, wire }) => [ours, wire]))], rounds);
  table(
    `Largest reactor (${megabytes(json.ours.size)} MB out)`,
    "MB in",
    ...figureTitles,
    "Times the first",
  );
  for (const [index, { name, ours, wire }] of pairs.entries()) {
    assert.equal(ours.digest, json.ours.digest, `${name} gave another answer`);
    row(name, sizes[index], ...figures(ours, wire), (ours.ms / json.ours.ms).toFixed(2));
  }
}

const printedBy = (args, input) => String(execFileSync(solverd, args, { input, maxBuffer: 1e9 }));
const answerTo = (test) =>
  printedBy(["solve", "reactor"], printedBy(["generate", "reactor", "--test", test]));
const isAccepted = () => readFileSync(`${folder}/answer`, "utf8").includes('"accepted"');

async function checking() {
  const request = inputs.reactor(1);
  const input = inputs.asText(request);
  const output = printedBy(["solve", "reactor"], input);
  const values = output.split(" ").map(Number);
  const graded = (test) => [
    `grade, test ${test}`,
    "reactor/grade",
    ...multipart({ [test]: answerTo(test) }),
  ];
  await compare(
    "Checking the largest reactor",
    [
      ["Solve, compact JSON", "reactor", JSON.stringify(request)],
      ["check, multipart", "reactor/check", ...multipart({ input, output })],
      [
        "check, multipart, a value on each CRLF line",
        "reactor/check",
        ...multipart({ input, output: output.replace(/ /g, "\r\n") }),
      ],
      ["check, JSON with texts", "reactor/check", JSON.stringify({ input, output })],
      [
        "check, JSON with arrays",
        "reactor/check",
        JSON.stringify({ input: request, output: values }),
      ],
      [
        "check, JSON with arrays as Python writes them",
        "reactor/check",
        JSON.stringify({ input: request, output: values }).replace(/[:,]/g, "$& "),
      ],
      ...["10", "13", "17", "18"].map(graded),
    ],
    (entry, first) => entry === first || isAccepted(),
  );
}

async function spellings() {
  const same = (entry, first) => entry.digest === first.digest;
  const reactor = inputs.reactor(1);
  const json = JSON.stringify(reactor);
  const text = inputs.asText(reactor);
  const withExponents = (decimals) =>
    text.replace(/\d+/g, (n) => Number(n).toExponential(decimals).replace("+", "+0"));
  await compare(
    "Spellings of the largest reactor",
    [
      ["Compact JSON", "reactor", json],
      ["JSON with 3.0 for 3", "reactor", json.replace(/\d+/g, "$&.0")],
      ["JSON with 3.000000 for 3", "reactor", json.replace(/\d+/g, "$&.000000")],
      ["JSON in padded columns", "reactor", json.replace(/\d+/g, (n) => n.padStart(5))],
      [
        "JSON with 1.234e+03 for 1234",
        "reactor",
        json.replace(/\d{4}/g, (n) => `${n[0]}.${n.slice(1)}e+03`),
      ],
      ["JSON with the keys shuffled in each record", "reactor", inputs.withShuffledKeys(reactor)],
      [
        "Text in padded columns, with trailing spaces",
        "reactor",
        text.replace(/\d+/g, (n) => n.padStart(6)).replace(/\n/g, "  \n"),
      ],
      [
        "Text with tabs, CRLF and blank lines",
        "reactor",
        text.replace(/ /g, "\t").replace(/\n/g, "\r\n\r\n"),
      ],
      ["Text with a value on each line", "reactor", text.replace(/ /g, "\n")],
      ["Text with no-break spaces", "reactor", text.replace(/ /g, "\u00a0")],
      ["Text all on one line", "reactor", text.replace(/\n/g, " ")],
      ["Text with 00003 for 3", "reactor", text.replace(/\d+/g, (n) => n.padStart(5, "0"))],
      ["Text with 3.000000e+00 for 3", "reactor", withExponents(6)],
      ["Text as numpy saves it", "reactor", withExponents(18)],
    ],
    same,
  );
  const delivery = inputs.deliveryOnASquare(10);
  await compare(
    "Spellings of ten times the largest delivery",
    [
      ["Compact JSON", "delivery", JSON.stringify(delivery)],
      ["JSON in lower case", "delivery", JSON.stringify(delivery).toLowerCase()],
      ["Text in lower case", "delivery", inputs.asText(delivery).toLowerCase()],
    ],
    same,
  );
}

async function scaling() {
  table(
    "Largest contest input",
    ...figureTitles,
    "Ten times it, ms",
    "Growth",
    "The wire's growth",
    "Its peak MiB",
  );
  const workloads = [
    ["delivery", "delivery", inputs.deliveryOnASquare],
    ["delivery on one line", "delivery", inputs.deliveryOnOneLine],
    ["siege", "siege", inputs.siege],
    ["reactor", "reactor", inputs.reactor],
  ];
  for (const [name, problem, make] of workloads) {
    const requests = [make(1), make(10)];
    const digests = new Set();
    for (const [format, write] of Object.entries({ JSON: JSON.stringify, text: inputs.asText })) {
      const { ours, wire } = await pair(name, problem, write(requests[0]));
      const tenfold = await pair(name, problem, write(requests[1]));
      digests.add(ours.digest + tenfold.ours.digest);
      await race([ours, wire, tenfold.ours, tenfold.wire], rounds);
      const { ms, peak } = tenfold.ours;
      const growth = [ms, ms / ours.ms, tenfold.wire.ms / wire.ms].map((n) => n.toFixed(1));
      row(`${name}, ${format}`, ...figures(ours, wire), ...growth, peak.toFixed(0));
    }
    assert.equal(digests.size, 1, `${name}: JSON and text gave different answers`);
  }
}

async function routes() {
  const titles = ["A tenth, ms", "The largest, ms", "Growth", "Ten times it, ms", "Growth"];
  table("Reactor, by route", ...titles);
  const all = [0.1, 1, 10].map((scale) => {
    const input = inputs.asText(inputs.reactor(scale));
    return { input, output: printedBy(["solve", "reactor"], input) };
  });
  const contest = all.slice(0, 2);
  const alone = ({ input }) => [input];
  const spoiled = ({ input, output }) => multipart({ input, output: `${output.slice(0, -2)}\n` });
  const graded = (tests) =>
    multipart(Object.fromEntries(tests.map((test) => [test, answerTo(test)])));
  const large = ["11", "12", "13", "14", "15", "16", "17", "18", "19", "20"];
  for (const [name, route, sizes, bodyFor] of [
    ["solve", "reactor", all, alone],
    ["check, multipart", "reactor/check", all, multipart],
    ["check, JSON with texts", "reactor/check", all, (texts) => [JSON.stringify(texts)]],
    ["diagnose, last value wrong", "reactor/diagnose", all, spoiled],
    ["validate", "reactor/validate", contest, alone],
    ["explain", "reactor/explain?module=0,0,0", contest, alone],
    ["grade, 1 test and 10", "reactor/grade", [["17"], large], graded],
  ]) {
    const entries = [];
    for (const size of sizes) {
      entries.push(enter(await serve(["--max-body", "512MiB"]), prepare(route, ...bodyFor(size))));
    }
    await race(entries, rounds);
    const [tenth, largest, tenfold] = entries.map(({ ms }) => ms);
    const cells = [tenth, largest, largest / tenth, tenfold, tenfold / largest];
    row(name, ...cells.map((cell) => (cell ? cell.toFixed(1) : "")));
  }
}

async function serviceLimit() {
  const { ours, wire } = await pair("", "reactor", inputs.asText(inputs.reactor(10, 2600)));
  await race([ours, wire], 3);
  table("At the service's limits", ...figureTitles);
  row("reactor, text", ...figures(ours, wire));
}

/** Two servers take turns: one idle, and one whose budget stalled and slow clients are using. */
async function crowded() {
  const request = inputs.reactor(1);
  const json = JSON.stringify(request);
  const flags = ["--memory-budget", "64MiB", "--idle-timeout", "600", "--request-timeout", "600"];
  table("Beside stalled and slow clients", "Idle, ms", "Beside them, ms", "Times the idle");
  for (const [name, route, body] of [
    ["Largest reactor, JSON", "reactor", json],
    ["Largest reactor, text", "reactor", inputs.asText(request)],
    ["Largest siege, explained", "siege/explain", generate("siege", "max", 1)],
  ]) {
    const [idle, busy] = [await serve(flags), await serve(flags)];
    const sockets = [];
    for (let i = 0; i < 3; i++) {
      sockets.push(await stallUpload(busy, "/reactor", json.slice(0, 1e6)));
      sockets.push(await stallDownload(busy, "/reactor", json));
    }
    writeFileSync(`${folder}/slow`, json);
    const slow = [
      "-s",
      "--noproxy",
      "*",
      "--limit-rate",
      "200k",
      "-X",
      "POST",
      "-T",
      `${folder}/slow`,
    ];
    const uploader = spawn("curl", [...slow, `${busy.url}/reactor`], { stdio: "ignore" });
    const file = prepare(route, body);
    const entries = [enter(idle, file), enter(busy, file)];
    const stop = busy.stop.bind(busy);
    busy.stop = () => {
      uploader.kill();
      sockets.forEach((socket) => socket.destroy());
      return stop();
    };
    await race(entries, rounds);
    const [alone, beside] = entries.map(({ ms }) => ms);
    row(name, alone.toFixed(1), beside.toFixed(1), (beside / alone).toFixed(2));
  }
}

async function smallRequests() {
  const titles = ["Requests a second", "Wire", "Share of the wire"];
  const log = { stderr: openSync(`${folder}/log`, "w") };
  const ours = await serve([], log);
  const baseline = BASELINE ? [await serve([], { ...log, program: BASELINE })] : [];
  table("Sample, 16 connections", ...titles, ...baseline.map(() => "Share of the baseline"));
  for (const { name, sample, sample_text } of await (await fetch(`${ours.url}/problems`)).json()) {
    const expected = fixture(`${name}/${name === "delivery" ? "sample-1" : "sample"}.ans`);
    const answer = `[${expected.trim().split(/\s+/)}]`;
    writeFileSync(`${folder}/answer`, answer);
    const wire = await peer("wire", `${folder}/answer`);
    for (const [format, body] of Object.entries({
      JSON: JSON.stringify(sample),
      text: sample_text,
    })) {
      const reply = await fetch(`${ours.url}/${name}`, {
        method: "POST",
        body,
        headers: { connection: "close" },
      });
      assert.equal(await reply.text(), answer);
      writeFileSync(`${folder}/post.lua`, `wrk.method = "POST"\nwrk.body = [==[${body}]==]\n`);
      const servers = [ours, wire, ...baseline];
      const turns = Array.from({ length: rounds }, () =>
        servers.map((server) => requestRate(server, name)),
      );
      const rates = [0, 1].map((index) => median(turns.map((turn) => turn[index])).toFixed(0));
      // The machine's speed can jump between turns, so each turn has a ratio of its own.
      const share = (index) => median(turns.map((turn) => turn[0] / turn[index])).toFixed(2);
      row(`${name}, ${format}`, ...rates, share(1), ...baseline.map(() => share(2)));
    }
    await wire.stop();
  }
  for (const server of [ours, ...baseline]) await server.stop();
}

const sections = {
  largestReactor,
  checking,
  spellings,
  scaling,
  routes,
  serviceLimit,
  crowded,
  smallRequests,
  programs,
  besideBaseline,
  rush,
};
console.log(`${cpus().length} cores of ${cpus()[0].model}; medians of ${rounds} turns.`);
for (const name of process.argv[3] ? [process.argv[3]] : Object.keys(sections)) {
  await sections[name]();
}

// An example grader on a client generated from openapi.yaml (docs/grading-students.md):
//     node tests/grader/out/grader.js URL PROBLEM LANGUAGE FILE
// It prints only what a student may see, and the progress on standard error.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import type { ReadableStream } from "node:stream/web";
import createClient from "openapi-fetch";
import type { components, paths } from "./schema.js";

type ProblemOf<Path> = Path extends `/${infer Name}/submit` ? Name : never;
type Schemas = components["schemas"];

const [baseUrl, problem, language, file] = process.argv.slice(2) as [
  string,
  ProblemOf<keyof paths>,
  Schemas["Language"],
  string?,
];
if (!file) {
  console.error("usage: SOLVERD_TOKEN=TOKEN [SEED=N] grader.js URL PROBLEM LANGUAGE FILE");
  process.exit(2);
}
const client = createClient<paths>({
  baseUrl,
  headers: { authorization: `Bearer ${process.env.SOLVERD_TOKEN}` },
});

// With events, no proxy gives up on a long wait. A seed stays text, which holds all of its bits.
// Without one, the server uses the course's.
const { data: stream, error } = await client.POST(`/${problem}/submit`, {
  params: { query: { seed: process.env.SEED, report: "student" } },
  body: { language, source: readFileSync(file, "utf8") },
  headers: { accept: "text/event-stream" },
  parseAs: "stream",
});

// An error from solverd is the grader's trouble, and must never become a student's mark.
function giveUp(reason: unknown): never {
  console.error(`solverd gave no mark: ${JSON.stringify(reason)}`);
  process.exit(2);
}

// The data of each of these events is one line of JSON.
async function awaitReport(events: NodeJS.ReadableStream): Promise<Schemas["StudentReport"]> {
  let name = "";
  for await (const line of createInterface(events)) {
    if (line.startsWith("event: ")) name = line.slice("event: ".length);
    if (!line.startsWith("data: ")) continue;
    const data = JSON.parse(line.slice("data: ".length));
    if (name === "report") return data;
    if (name === "error") giveUp(data);
    const { stage, ahead, done, total } = data as Schemas["Progress"];
    console.error(stage === "waiting" ? `waiting for ${ahead}` : `${stage}: ${done} of ${total}`);
  }
  giveUp("the connection ended before the report");
}

if (!stream) giveUp(error);
const report = await awaitReport(Readable.fromWeb(stream as ReadableStream)).catch((cause) =>
  giveUp(String(cause)),
);
console.log(`${report.score} of ${report.points} points`);
for (const { name, score, points } of report.groups)
  console.log(`  ${name}: ${score} of ${points}`);
if (report.compiler_output) console.log(report.compiler_output);
for (const { summary } of report.hints) console.log(summary);
if (report.example) {
  const { input, answer, output } = report.example;
  console.log(`For the input\n${input}the right output is\n${answer}and yours is\n${output}`);
}
process.exitCode = report.score === report.points ? 0 : 1;

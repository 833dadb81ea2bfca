// An example grader on a client generated from openapi.yaml (docs/grading-students.md):
//     node tests/grader/out/grader.js URL PROBLEM LANGUAGE FILE
// It prints only what a student may see.
import { readFileSync } from "node:fs";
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

// A seed stays text, which holds all 64 bits. Without one, the server uses the course's.
const { data, error } = await client.POST(`/${problem}/submit`, {
  params: { query: { seed: process.env.SEED, report: "student" } },
  body: { language, source: readFileSync(file, "utf8") },
});
if (!data) {
  // An error from solverd is the grader's trouble, and must never become a student's mark.
  console.error(`solverd refused: ${JSON.stringify(error)}`);
  process.exit(2);
}
const report = data as Schemas["StudentReport"];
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

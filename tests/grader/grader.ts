// An example grader on a client generated from openapi.yaml (docs/grading-students.md):
//     node tests/grader/out/grader.js URL PROBLEM COMMAND...
import { spawnSync } from "node:child_process";
import createClient from "openapi-fetch";
import type { paths } from "./schema.js";

type ProblemOf<Path> = Path extends `/${infer Name}/grade` ? Name : never;
type Problem = ProblemOf<keyof paths>;

const [baseUrl, problem, command, ...args] = process.argv.slice(2) as [
  string,
  Problem,
  ...string[],
];
const seed = Number(process.env.SEED ?? 1);
if (!Number.isSafeInteger(seed)) throw new Error("SEED must be a whole number below 2^53");
const token = process.env.SOLVERD_TOKEN;
const client = createClient<paths>({
  baseUrl,
  headers: token ? { authorization: `Bearer ${token}` } : {},
});

/** An error from solverd is the grader's trouble, and must never become a contestant's verdict. */
function dataOf<Data>({ data, error }: { data?: Data; error?: unknown }): Data {
  if (data === undefined) throw new Error(`solverd refused: ${JSON.stringify(error)}`);
  return data;
}

async function printedFor(n: number): Promise<string | undefined> {
  const input = dataOf(
    await client.GET(`/${problem}/tests/{n}`, {
      params: { path: { n }, query: { seed } },
      headers: { accept: "text/plain" },
      parseAs: "text",
    }),
  );
  // A real grader runs a stranger's program in a sandbox, and holds it to the plan's limits.
  const run = spawnSync(command, args, {
    input,
    encoding: "utf8",
    timeout: 10_000,
    maxBuffer: 48 << 20,
  });
  if (run.status === 0) return run.stdout;
  console.log(`test ${n}: the program failed: ${run.error?.message ?? run.signal ?? run.status}`);
  return undefined;
}

if (!command) {
  console.error("usage: [SEED=N] grader.js URL PROBLEM COMMAND...");
  process.exit(2);
}
const plan = dataOf(await client.GET(`/${problem}/tests`));
const outputs: Record<string, string> = {};
for (const n of plan.groups.flatMap((group) => group.tests)) {
  const printed = await printedFor(n);
  if (printed !== undefined) outputs[n] = printed;
}
const grade = dataOf(
  await client.POST(`/${problem}/grade`, { params: { query: { seed } }, body: { outputs } }),
);
for (const { test, verdict, message } of grade.tests)
  console.log(`test ${test}: ${verdict}: ${message}`);
for (const { summary } of grade.causes) console.log(summary);
console.log(`${grade.score} of ${grade.points} points`);
process.exitCode = grade.score === grade.points ? 0 : 1;

// An example grader on a client generated from openapi.yaml (docs/graders.md):
//     node tests/grader/out/grader.js URL PROBLEM COMMAND...
import { spawnSync } from "node:child_process";
import createClient from "openapi-fetch";
import type { components, paths } from "./schema.js";

type ProblemOf<Path> = Path extends `/${infer Name}/check` ? Name : never;
type Problem = ProblemOf<keyof paths>;
type Profile = components["parameters"]["Profile"];

const [baseUrl, problem, command, ...args] = process.argv.slice(2) as [
  string,
  Problem,
  ...string[],
];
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

async function grade(profile: Profile, seed: number): Promise<boolean> {
  const input = dataOf(
    await client.GET(`/${problem}/generate`, {
      params: { query: { profile, seed } },
      headers: { accept: "text/plain" },
      parseAs: "text",
    }),
  );
  const asText = {
    body: input,
    bodySerializer: () => input,
    headers: { "content-type": "text/plain" },
  };

  const validity = dataOf(await client.POST(`/${problem}/validate`, asText));
  if (!validity.valid) throw new Error(`the test is not valid: ${validity.error?.detail}`);
  const answer = dataOf(await client.POST(`/${problem}`, asText));

  // A real grader runs a stranger's program in a sandbox.
  const run = spawnSync(command, args, {
    input,
    encoding: "utf8",
    timeout: 10_000,
    maxBuffer: 32 << 20,
  });
  const name = `${profile} ${seed} (answer of length ${answer.length})`;
  if (run.status !== 0) {
    console.log(`${name}: the program failed: ${run.error?.message ?? run.signal ?? run.status}`);
    return false;
  }
  const result = dataOf(
    await client.POST(`/${problem}/check`, { body: { input, output: run.stdout } }),
  );
  console.log(`${name}: ${result.verdict}: ${result.message}`);
  return result.verdict === "accepted";
}

if (!command) {
  console.error("usage: grader.js URL PROBLEM COMMAND...");
  process.exit(2);
}
const results: boolean[] = [];
for (const profile of ["tiny", "small", "edge"] as const) {
  for (const seed of [1, 2, 3]) results.push(await grade(profile, seed));
}
console.log(`${results.filter(Boolean).length} of ${results.length} tests passed`);
process.exitCode = results.every(Boolean) ? 0 : 1;

// The benchmark's sections on running programs and on grading many at once.
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";
import { root, run, serve, solverd } from "../support/server.mjs";
import { folder, median, rounds, row, table } from "./harness.mjs";

const SEED = "918273645546372819";
const TESTS = Array.from({ length: 20 }, (_, index) => index + 1);
const env = { ...process.env, SOLVERD_SEED: SEED, SOLVERD_TOKEN: "secret" };
const shell = (command) => promisify(execFile)("sh", ["-ec", command], { cwd: folder, env });
const testOf = (problem, number, seed = SEED) =>
  run(["generate", problem, "--test", `${number}`, "--seed", seed]);

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median times of these pieces of work, which take turns. */
async function inTurns(turns, ...works) {
  const times = works.map(() => []);
  for (let turn = 0; turn < Math.min(turns, rounds); turn++) {
    for (const [index, work] of works.entries()) times[index].push(await timed(work));
  }
  return times.map(median);
}

const ratioRow = (name, ours, other) =>
  row(name, ours.toFixed(0), other.toFixed(0), (ours / other).toFixed(2));

function makeClass(problem, file, size) {
  const name = `class-${problem.replace("./", "")}-${size}-${file}`;
  mkdirSync(`${folder}/${name}`, { recursive: true });
  for (let i = 0; i < size; i++)
    copyFileSync(`${folder}/${file}`, `${folder}/${name}/${i}-${file}`);
  execFileSync("zip", ["-qr", `${name}.zip`, name], { cwd: folder });
  return async () => {
    await shell(
      `rm -rf marks; /usr/bin/time -o peak-${size} -f %M '${solverd}' grade ${problem} --class ${name}.zip -o marks`,
    );
    assert.equal(
      readFileSync(`${folder}/marks/marks.csv`, "utf8").match(/graded,100,/g).length,
      size,
    );
  };
}

function writeTests(problem) {
  for (const number of TESTS) {
    const input = testOf(problem, number);
    writeFileSync(`${folder}/${number}.in`, input);
    writeFileSync(`${folder}/${number}.ans`, run(["solve", problem], input));
  }
}

const BUILDS = {
  C: { file: "main.c", compiler: "gcc", prelude: "" },
  "C++": { file: "main.cpp", compiler: "g++ -std=gnu++20", prelude: "#include <bits/stdc++.h>\n" },
};

/** Prints the rows for a problem's model, and returns the time of a class of 30. */
async function compareWithBareLoop(problem, language, classTurns) {
  const { file, compiler, prelude } = BUILDS[language];
  const source = prelude + readFileSync(`${root}solvers/${problem}/solution.c`, "utf8");
  const name = `${problem} as ${language}`;
  writeTests(problem);
  writeFileSync(`${folder}/${file}`, source);
  writeFileSync(
    `${folder}/bare`,
    `${compiler} -O2 -o main$1 ${file}; for n in $(seq 20); do ./main$1 < $n.in | cmp - $n.ans; done`,
  );
  const one = () => shell(`'${solverd}' grade ${problem} --source ${file}`);
  ratioRow(`${name}, one`, ...(await inTurns(11, one, () => shell("sh -e bare"))));

  const server = await serve(["--run-programs"], { env });
  const request = {
    method: "POST",
    headers: { authorization: "Bearer secret" },
    body: JSON.stringify({ language, source }),
  };
  const submit = async () =>
    assert.equal(
      (await (await fetch(`${server.url}/${problem}/submit`, request)).json()).score,
      100,
    );
  const [thirty, overHttp, bare] = await inTurns(
    classTurns,
    makeClass(problem, file, 30),
    () => Promise.all(Array.from({ length: 30 }, submit)),
    () => shell(`seq 30 | xargs -P ${availableParallelism()} -n 1 sh -e bare`),
  );
  await server.stop();
  ratioRow(`${name}, a class of 30`, thirty, bare);
  ratioRow(`${name}, 30 at once over HTTP`, overHttp, bare);
  return thirty;
}

/** The CPU milliseconds of a run whose program first sleeps. */
async function cpuWithSleep(seconds) {
  const program = `sh -c 'sleep ${seconds}; exec "$0" solve siege' '${solverd}'`;
  await shell(
    `/usr/bin/time -o used -f '%U %S' '${solverd}' stress siege --runs 1 --time-limit 20 -- ${program}`,
  );
  const [user, system] = readFileSync(`${folder}/used`, "utf8").split(" ").map(Number);
  return 1000 * (user + system);
}

export async function programs() {
  table("The model, from source", "ms", "Bare loop, ms", "Times the loop");
  await compareWithBareLoop("reactor", "C", 3);
  await compareWithBareLoop("siege", "C", 5);
  await compareWithBareLoop("delivery", "C++", 1);
  const thirty = await compareWithBareLoop("delivery", "C", 5);

  await shell("mkdir -p own; cp [0-9]*.in [0-9]*.ans own");
  const bareClass = () => shell(`seq 30 | xargs -P ${availableParallelism()} -n 1 sh -e bare`);
  ratioRow(
    "delivery's tests in a folder, a class of 30",
    ...(await inTurns(5, makeClass("./own", "main.c", 30), bareClass)),
  );

  table("Other ratios", "This", "That", "Ratio");
  ratioRow("A class of 300, to 30: ms", await timed(makeClass("delivery", "main.c", 300)), thirty);
  const peak = (size) => Number(readFileSync(`${folder}/peak-${size}`, "utf8"));
  ratioRow("The same: peak KiB", peak(300), peak(30));
  const watching = (await cpuWithSleep(3.5)) - (await cpuWithSleep(0));
  row(
    "Watching a sleeper: CPU ms, to ms asleep",
    watching.toFixed(0),
    3500,
    (watching / 3500).toFixed(4),
  );
}

export async function rush() {
  const outputs = Object.fromEntries(
    TESTS.map((number) => [number, run(["solve", "siege"], testOf("siege", number, "0"))]),
  );
  const server = await serve(["--request-timeout", "8"]);
  async function grade(seed) {
    const reply = await fetch(`${server.url}/siege/grade?seed=${seed}`, {
      method: "POST",
      body: JSON.stringify({ outputs }),
    });
    await reply.text();
    assert.ok(reply.status === 200 || reply.headers.has("retry-after"));
    return reply.status === 200;
  }
  let seed = 1;
  let inTurn = 0;
  const end = performance.now() + 8000;
  await Promise.all(
    Array.from({ length: availableParallelism() }, async () => {
      while ((await grade(seed++)) && performance.now() < end) inTurn++;
    }),
  );
  const together = await Promise.all(Array.from({ length: 300 }, () => grade(seed++)));
  table("Siege grades", "This", "That", "Ratio");
  ratioRow("Done in 8 s: of 300 at once, to in turn", together.filter(Boolean).length, inTurn);
  ratioRow(
    "A repeated seed, to a new one: ms",
    ...(await inTurns(
      11,
      () => grade(0),
      () => grade(seed++),
    )),
  );
  await server.stop();
}

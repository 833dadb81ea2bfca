// The benchmark's sections on running programs and on grading many at once.
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";
import { root, run, serve, solverd } from "../support/server.mjs";
import { BASELINE, folder, median, rounds, row, table } from "./harness.mjs";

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

function writeTests(problem) {
  for (const number of TESTS) {
    const input = testOf(problem, number);
    writeFileSync(`${folder}/${number}.in`, input);
    writeFileSync(`${folder}/${number}.ans`, run(["solve", problem], input));
  }
}

const model = (problem) => readFileSync(`${root}solvers/${problem}/solution.c`, "utf8");

// Each student's source differs from the others' in a variable of its own.
const SOURCES = {
  C: (problem, number) => ["main.c", `${model(problem)}int own${number};\n`],
  "C++": (problem, number) => [
    "main.cpp",
    `#include <bits/stdc++.h>\n${model(problem)}int own${number};\n`,
  ],
  Java: (problem, number) => [
    "Delivery.java",
    `${readFileSync(`${root}tests/bench/Delivery.java`)}class Own${number} {}\n`,
  ],
};

const studentsIn = (problem, language, size) =>
  Array.from({ length: size }, (_, number) => SOURCES[language](problem, number));

/** Three in five write C++. Half are wrong, and a fifth of those do not compile. */
function mixedStudents() {
  return Array.from({ length: 30 }, (_, number) => {
    const [file, text] = SOURCES[["C++", "Java", "C++", "C", "C++"][number % 5]](
      "delivery",
      number,
    );
    if (number % 2 === 0) return [file, text];
    return [
      file,
      number % 10 === 9 ? `${text}oops` : text.replace("lateness > 0", "lateness >= 0"),
    ];
  });
}

// This grades the student whose folder is $1, and leaves the file `right` there for full marks. For
// the folder `cached`, it precompiles the header instead.
const BARE_LOOP = `cd "$1"; rm -f right; run=./main
if [ "$1" = cached ]; then
  echo '#include <bits/stdc++.h>' > all.h; g++ -std=gnu++20 -O2 all.h; mv all.h.gch bits/stdc++.h.gch; exit
fi
case $(echo *.*) in
  *.cpp) g++ -std=gnu++20 -O2 -I../../cached -o main main.cpp;;
  *.c) gcc -O2 -o main main.c;;
  *) javac -d classes Delivery.java && run='java -cp classes Delivery';;
esac 2>errors || exit 0
failed=0
for n in $(seq 20); do $run < ../../$n.in | cmp -s - ../../$n.ans || failed=1; done
[ $failed = 1 ] || touch right`;

/** The ways to grade these students. Each way checks that `right` of them get full marks. */
function waysToGrade(problem, students, right = students.length) {
  execFileSync("rm", ["-rf", "class", "class.zip", "unzipped"], { cwd: folder });
  for (const [number, [file, text]] of students.entries()) {
    mkdirSync(`${folder}/class/s${number}`, { recursive: true });
    writeFileSync(`${folder}/class/s${number}/${file}`, text);
  }
  execFileSync("zip", ["-qr", "class.zip", "class"], { cwd: folder });
  execFileSync("cp", ["-r", "class", "unzipped"], { cwd: folder });
  writeFileSync(`${folder}/bare`, BARE_LOOP);
  const bareLoop = (first) =>
    shell(
      `rm -rf cached; mkdir -p cached/bits; printf '%s\\n' ${first} class/* | xargs -P ${availableParallelism()} -n 1 sh bare; test $(ls class/*/right | wc -l) = ${right}; rm -r cached`,
    );
  async function submit(server, [file, text]) {
    const body = new FormData();
    body.append("source", new Blob([text]), file);
    const reply = await fetch(`${server.url}/${problem}/submit`, {
      method: "POST",
      headers: { authorization: "Bearer secret" },
      body,
    });
    return (await reply.json()).score;
  }
  return {
    one: (program = solverd) =>
      shell(`'${program}' grade ${problem} --source class/s0/${students[0][0]}`),
    bareOne: () => shell("sh bare class/s0; test -e class/s0/right"),
    async asClass(program = solverd, download = "class.zip") {
      await shell(
        `rm -rf marks; /usr/bin/time -o peak-${students.length} -f %M '${program}' grade ${problem} --class ${download} -o marks`,
      );
      assert.equal(
        readFileSync(`${folder}/marks/marks.csv`, "utf8").match(/graded,100,/g).length,
        right,
      );
    },
    async overHttp(server) {
      const scores = await Promise.all(students.map((student) => submit(server, student)));
      assert.equal(scores.filter((score) => score === 100).length, right);
    },
    bare: () => bareLoop(""),
    bareWithHeader: () => bareLoop("cached"),
  };
}

/** Prints the rows for a class of 30, and returns the class's time. */
async function compareClass(name, ways, turns, withFloor = false) {
  // Each turn has a new server, so that its time includes all that a server makes once.
  const servers = await Promise.all(
    Array.from({ length: turns }, () => serve(["--run-programs"], { env })),
  );
  const overHttp = () => ways.overHttp(servers[0]).then(() => servers.shift().stop());
  const works = [ways.asClass, overHttp, ways.bare, ...(withFloor ? [ways.bareWithHeader] : [])];
  const [asClass, http, bare, floor] = await inTurns(turns, ...works);
  for (const unused of servers) await unused.stop();
  ratioRow(`${name}, a class of 30`, asClass, bare);
  ratioRow(`${name}, 30 at once over HTTP`, http, bare);
  if (withFloor) ratioRow(`${name}, a bare loop that precompiles the header`, floor, bare);
  return asClass;
}

async function compareWithBareLoop(problem, language, classTurns) {
  writeTests(problem);
  const ways = waysToGrade(problem, studentsIn(problem, language, 30));
  ratioRow(`${problem} as ${language}, one`, ...(await inTurns(5, ways.one, ways.bareOne)));
  return compareClass(`${problem} as ${language}`, ways, classTurns, language === "C++");
}

/** Times the programs in C beside the build that BASELINE names. */
export async function besideBaseline() {
  if (!BASELINE) return;
  table("The model in C", "ms", "The baseline, ms", "Times the baseline");
  const builds = [solverd, BASELINE];
  for (const problem of ["delivery", "siege", "reactor"]) {
    const ways = waysToGrade(problem, studentsIn(problem, "C", 30));
    const servers = await Promise.all(
      builds.map((program) => serve(["--run-programs"], { env, program })),
    );
    for (const [name, works] of Object.entries({
      one: builds.map((build) => () => ways.one(build)),
      "a class of 30": builds.map((build) => () => ways.asClass(build, "unzipped")),
      "30 at once over HTTP": servers.map((server) => () => ways.overHttp(server)),
    })) {
      ratioRow(`${problem}, ${name}`, ...(await inTurns(problem === "reactor" ? 3 : 11, ...works)));
    }
    for (const server of servers) await server.stop();
  }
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
  await compareWithBareLoop("delivery", "C++", 7);
  await compareWithBareLoop("delivery", "Java", 3);
  await compareClass(
    "delivery, mixed and half wrong",
    waysToGrade("delivery", mixedStudents(), 15),
    3,
  );
  const thirty = await compareWithBareLoop("delivery", "C", 5);

  await shell("mkdir -p own; cp [0-9]*.in [0-9]*.ans own");
  const own = waysToGrade("./own", studentsIn("delivery", "C", 30));
  ratioRow(
    "delivery's tests in a folder, a class of 30",
    ...(await inTurns(5, own.asClass, own.bare)),
  );

  table("Other ratios", "This", "That", "Ratio");
  const large = waysToGrade("delivery", studentsIn("delivery", "C", 300));
  ratioRow("A class of 300, to 30: ms", await timed(large.asClass), thirty);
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

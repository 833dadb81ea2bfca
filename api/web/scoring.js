// Scores a program, or files of outputs. A score is replaced only when the next score has arrived.
import { PUBLIC_SEED } from "./address.js";
import { NEEDS_TOKEN, ServerError, inputPath } from "./client.js";
import { showSection } from "./dom.js";
import { download, readFile } from "./files.js";
import { follow } from "./navigation.js";
import { keep } from "./storage.js";
import { state } from "./store.js";
import { cancel, runTask, setError } from "./task.js";
import { askForToken } from "./token.js";
import { zipOf } from "./zip.js";

/** @typedef {import("./files.js").NamedFile} NamedFile */
/** @typedef {import("./store.js").Score} Score */
/** @typedef {import("./task.js").Step} Step */

const MOST_OUTPUT_FILES = 300;
const MOST_PROGRAM_FILES = 10000;

/** The download of the inputs names its seed in this file, as an exported package does. */
const SEED_FILE = "seed.txt";

/**
 * Each problem scores in a lane of its own, so a long run goes on while another is looked at.
 * @param {string} problem
 */
export const laneOf = (problem) => `score ${problem}`;

/**
 * @param {string} problem
 * @param {(step: Step) => Promise<Score>} getScore
 * @returns {Promise<void>}
 */
const replaceScore = (problem, getScore) =>
  runTask(
    laneOf(problem),
    async (step) => {
      if (problem === state.place.problem) showSection("grade-panel");
      keep("scores", problem, await getScore(step));
      follow();
      if (problem === state.place.problem) showSection("grade-panel");
    },
    (fault) =>
      setError(laneOf(problem), { ...fault, retry: () => replaceScore(problem, getScore) }),
  );

/**
 * @param {NamedFile[]} files
 * @param {number} most
 * @param {string} wanted
 */
function refuseTooMany(files, most, wanted) {
  if (files.length > most)
    throw new ServerError({ detail: `There are more than ${most} files. Choose only ${wanted}.` });
}

/**
 * A folder goes as a zip, and the server's rule says which of its files are the program.
 * @param {NamedFile[]} files
 */
async function programForm(files) {
  refuseTooMany(files, MOST_PROGRAM_FILES, "the program's own");
  const copies = [];
  for (const chosen of files) copies.push({ ...chosen, file: await readFile(chosen) });
  const body = new FormData();
  if (files.some(({ path }) => path.includes("/")))
    body.append("source", await zipOf(copies), "folder.zip");
  else for (const { path, file } of copies) body.append("source", file, path);
  return body;
}

/** @param {NamedFile[]} files sources, a zip, or the files of a folder */
export function scoreProgram(files) {
  const { problem } = state.place;
  replaceScore(problem, async (step) => {
    if (state.server.languages.length === 0)
      throw new ServerError({ detail: "This server runs no programs." });
    const body = await programForm(files);
    if (!state.token && !(await askForToken(false))) throw new ServerError(NEEDS_TOKEN);
    const options = { body, accept: "text/event-stream" };
    /** @type {Score["report"]} */
    const report = JSON.parse(await step("Sending the program", `${problem}/submit`, options));
    const { example, on_public_tests: isPublic } = report;
    return {
      report,
      seed: isPublic ? PUBLIC_SEED : undefined,
      outputs: example ? { [example.name]: new Blob([example.output]) } : {},
    };
  });
}

/**
 * The test that a file's name means, by the server's rule.
 * @param {Step} step
 * @param {string} problem
 * @param {string} path
 * @returns {Promise<string | undefined>}
 */
export async function testNamed(step, problem, path) {
  const query = new URLSearchParams({ file: path.replace(/.*\//, "") });
  return JSON.parse(await step("Reading", `${problem}/output-name?${query}`)).test;
}

/**
 * @param {Step} step
 * @param {string} problem
 * @param {NamedFile[]} files
 */
async function readOutputs(step, problem, files) {
  refuseTooMany(files, MOST_OUTPUT_FILES, "the outputs");
  const tests = await Promise.all(files.map(({ path }) => testNamed(step, problem, path)));
  /** @type {Score["outputs"]} */
  const outputs = {};
  const leftOut = [];
  let seed;
  for (const [index, test] of tests.entries()) {
    const { path } = files[index];
    if (test && outputs[test])
      throw new ServerError({
        detail: `${files[tests.indexOf(test)].path} and ${path} both mean test ${test}. Choose one.`,
      });
    if (test) outputs[test] = await readFile(files[index]);
    else if (`/${path}`.endsWith(`/${SEED_FILE}`))
      seed = (await (await readFile(files[index])).text()).trim();
    else if (!path.endsWith(".in")) leftOut.push(path);
  }
  if (!tests.some(Boolean))
    throw new ServerError({
      detail: `No file is named like 1.out to 20.out, or like p1.out: ${files
        .slice(0, 20)
        .map(({ path }) => path)
        .join(", ")}`,
    });
  return { outputs, leftOut, seed };
}

/**
 * A corrected output makes the server doubt a mistake that the other outputs still show. So an earlier
 * hint stays for as long as one of the outputs that showed it does.
 * @param {Score["report"]} report
 * @param {Score["report"]["hints"]} earlierHints
 * @param {Score["outputs"]} corrected
 */
function withEarlierHints(report, earlierHints, corrected) {
  const kept = earlierHints
    .map((hint) => ({ ...hint, evidence: hint.evidence.filter((name) => !corrected[name]) }))
    .filter(
      ({ id, evidence }) => evidence.length > 0 && !report.hints.some((hint) => hint.id === id),
    );
  return { ...report, hints: [...kept, ...report.hints] };
}

/** Each choice of outputs waits for the score before it, which it may have to join. */
let lastChoice = Promise.resolve();

/**
 * Loose files correct the outputs that were scored before, under the seed of that score. A folder
 * starts afresh, and so do several files that replace all of those outputs.
 * @param {NamedFile[]} files
 * @param {string} typedSeed
 */
export function scoreOutputs(files, typedSeed) {
  const { problem } = state.place;
  /** @param {Step} step */
  async function getScore(step) {
    const chosen = await readOutputs(step, problem, files);
    const before = state.scores[problem];
    const joins =
      before?.leftOut &&
      !files.some(({ path }) => path.includes("/")) &&
      (chosen.seed ?? before.seed) === before.seed &&
      (files.length === 1 || Object.keys(before.outputs).some((name) => !chosen.outputs[name]));
    const earlier = joins ? before : undefined;
    const seed = earlier?.seed ?? chosen.seed ?? typedSeed;
    const outputs = { ...earlier?.outputs, ...chosen.outputs };
    const body = new FormData();
    for (const [name, output] of Object.entries(outputs)) body.append(name, output);
    const path = `${problem}/grade?${new URLSearchParams({ seed })}`;
    const report = JSON.parse(await step("Scoring", path, { body }));
    return {
      report: withEarlierHints(report, earlier?.report.hints ?? [], chosen.outputs),
      seed,
      outputs,
      leftOut: chosen.leftOut,
    };
  }
  lastChoice = lastChoice.then(() => replaceScore(problem, getScore));
}

/** Saves the public tests and the practice inputs, as 1.in, p1.in and so on. */
export function downloadInputs() {
  const { problem } = state.place;
  return runTask("download", async (step) => {
    const { scoring, practice = [] } = state.facts[problem] ?? {};
    const named = (/** @type {string} */ path, /** @type {string} */ text) => ({
      path,
      file: new Blob([text]),
    });
    const files = practice.map(({ name, input }) => named(`${name}.in`, input));
    for (const test of scoring?.groups.flatMap(({ tests }) => tests) ?? []) {
      const path = inputPath({ problem, test: `${test}`, seed: PUBLIC_SEED });
      files.push(
        named(`${test}.in`, await step(`Fetching test ${test}`, path, { accept: "text/plain" })),
      );
    }
    download(
      await zipOf([...files, named(SEED_FILE, `${PUBLIC_SEED}\n`)]),
      `${problem}-inputs.zip`,
    );
  });
}

export function clearScore() {
  cancel(laneOf(state.place.problem));
  keep("scores", state.place.problem, undefined);
  follow();
}

// Scores a source file, or files of outputs. Each file is read once, when it is chosen.
import { ServerError } from "./client.js";
import { MOST_FILES, readDoc } from "./files.js";
import { follow } from "./navigation.js";
import { bodyOf, state, update } from "./store.js";
import { cancel, runTask } from "./task.js";

/** @typedef {import("./store.js").Submission} Submission */
/** @typedef {import("./task.js").Step} Step */

/**
 * Each problem scores in a lane of its own, so a long run goes on while another is looked at.
 * @param {string} problem
 */
export const laneOf = (problem) => `score ${problem}`;

/**
 * @param {string} problem
 * @param {Submission | undefined} submission
 */
function keep(problem, submission) {
  update({ submissions: { ...state.submissions, [problem]: submission } });
  if (state.place.output === "scored") follow();
}

/**
 * @param {Step} step
 * @param {string} problem
 * @param {Submission} submission
 */
async function send(step, problem, submission) {
  const { source, seed = "", outputs } = submission;
  const body = new FormData();
  keep(problem, { ...submission, report: undefined });
  if (source) {
    body.append("source", bodyOf(source), source.name);
    /** @type {import("./store.js").Report} */
    const report = JSON.parse(
      await step(`Compiling and running ${source.name}`, `${problem}/submit`, { body }),
    );
    const { example } = report;
    keep(problem, {
      ...submission,
      report,
      outputs: example ? { [example.name]: { text: example.output } } : {},
    });
    return;
  }
  const lost = Object.keys(outputs).filter((name) => !outputs[name]);
  if (lost.length > 0)
    throw new ServerError({
      detail: `The outputs of tests ${lost.join(", ")} were too large to keep over the reload. Choose them again.`,
    });
  for (const [name, doc] of Object.entries(outputs)) if (doc) body.append(name, bodyOf(doc));
  const path = `${problem}/grade?${new URLSearchParams({ seed })}`;
  keep(problem, { ...submission, report: JSON.parse(await step("Scoring", path, { body })) });
}

/**
 * The server's rule says which test each name means.
 * @param {Step} step
 * @param {string} problem
 * @param {File[]} files
 */
async function readOutputs(step, problem, files) {
  if (files.length > MOST_FILES)
    throw new ServerError({
      detail: `There are more than ${MOST_FILES} files. Choose only the outputs.`,
    });
  /** @type {Map<string, File>} */
  const named = new Map();
  /** @type {string[]} */
  const leftOut = [];
  const ask = (/** @type {File} */ { name }) =>
    step("Reading", `${problem}/output-name?${new URLSearchParams({ file: name })}`);
  for (const [index, reply] of (await Promise.all(files.map(ask))).entries()) {
    const [{ test }, file] = [JSON.parse(reply), files[index]];
    const other = named.get(test);
    if (other)
      throw new ServerError({
        detail: `${other.name} and ${file.name} both mean test ${test}. Choose one.`,
      });
    if (test) named.set(test, file);
    else leftOut.push(file.name);
  }
  if (named.size === 0)
    throw new ServerError({
      detail: `No file is named like 1.out to 20.out, or like p1.out: ${leftOut.slice(0, 20).join(", ")}`,
    });
  const outputs = Object.fromEntries(
    await Promise.all([...named].map(async ([test, file]) => [test, await readDoc(file)])),
  );
  return { outputs, leftOut };
}

/** Choices are taken in order, so that none of them is lost to a later one. */
let lastChoice = Promise.resolve();

/**
 * @param {string} problem
 * @param {(step: Step) => Promise<Submission>} read
 */
function choose(problem, read) {
  /** @param {(value: void) => void} taken lets the next choice begin */
  const take = (taken) =>
    runTask(laneOf(problem), async (step) => {
      const sent = send(step, problem, await read(step));
      taken();
      await sent;
    }).then(taken);
  lastChoice = lastChoice.then(() => new Promise(take));
}

/**
 * Single files join the outputs that were scored before with this seed. A folder starts afresh.
 * @param {File[]} files
 * @param {string} seed
 * @param {boolean} afresh
 */
export function scoreOutputs(files, seed, afresh) {
  const { problem } = state.place;
  choose(problem, async (step) => {
    const { outputs, leftOut } = await readOutputs(step, problem, files);
    const before = state.submissions[problem];
    return {
      seed,
      leftOut,
      outputs: { ...(!afresh && before?.seed === seed && before.outputs), ...outputs },
    };
  });
}

/** @param {File} file */
export function scoreSource(file) {
  const { problem } = state.place;
  choose(problem, async () => ({
    source: { ...(await readDoc(file)), name: file.name },
    outputs: {},
    leftOut: [],
  }));
}

export function scoreAgain() {
  const { problem } = state.place;
  const submission = state.submissions[problem];
  if (submission) runTask(laneOf(problem), (step) => send(step, problem, submission));
}

export function clearScore() {
  cancel(laneOf(state.place.problem));
  keep(state.place.problem, undefined);
}

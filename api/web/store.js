// The page's one state. Actions change it through `update` and `updateWork`, and views draw it.

/**
 * A text in one of the two boxes. It is never changed, only replaced, so a result can tell by
 * identity whether it is still about the text that is shown.
 * @typedef {object} Doc
 * @property {string} text with LF line breaks
 * @property {Blob} [file] the bytes that it came from
 * @property {Source} [source] where the server generated it from
 * @property {boolean} [typed] whether it is the user's own work
 */
/** @typedef {{ test?: string, profile?: string, seed: string }} Source */
/** @typedef {{ name: string, summary: string, sample_text: string }} Problem */
/** @typedef {{ id: string, kind: string, summary: string, minute?: number, test?: number }} Cause */
/**
 * `expected` and `found` are digits, since they can pass what a number holds exactly.
 * @typedef {{ verdict: string, message: string, reason?: string, subject?: string, expected?: string, found?: string }} Verdict
 * @typedef {{ causes: Cause[], too_large_for_some_causes: boolean }} Causes
 * @typedef {Verdict & Causes & { right_values: number }} Diagnosis
 * @typedef {Verdict & { test: number, group: string }} TestResult
 * @typedef {Causes & { score: number, points: number, groups: { name: string, score: number, points: number }[], tests: TestResult[] }} Grade
 * @typedef {{ groups: { name: string, tests: number[] }[] }} Scoring
 */
/**
 * All that belongs to one problem.
 * @typedef {object} Work
 * @property {Doc} input
 * @property {Doc} output
 * @property {{ input: Doc, output: Doc }[]} replaced what Undo brings back, newest last
 * @property {{ text: string, values: number[] }} [answer]
 * @property {{ explanation?: unknown, note?: string }} [drawing]
 * @property {Diagnosis} [diagnosis]
 * @property {{ result: Grade, seed: string, files: Map<number, Blob>, ignored: string[] }} [grade]
 * @property {string} [statement]
 * @property {Scoring} [scoring]
 */
/**
 * @typedef {object} State
 * @property {Problem[]} problems empty until they have loaded
 * @property {string} problem the name of the one that is shown
 * @property {Map<string, Work>} works by problem
 * @property {Record<string, string | undefined>} busy what each lane of tasks is doing
 * @property {import("./client.js").Fault} [error]
 */

/** @type {Doc} */
export const EMPTY = { text: "" };

/** @type {State} */
export const state = { problems: [], problem: "", works: new Map(), busy: {} };

/** @type {(() => void)[]} */
const listeners = [];

/** @param {Partial<State>} change */
export function update(change) {
  Object.assign(state, change);
  for (const listener of listeners) listener();
}

/** @returns {Work} */
export const workOf = (problem = state.problem) =>
  state.works.get(problem) ?? { input: EMPTY, output: EMPTY, replaced: [] };

/**
 * Whatever was said about a text goes when that text does.
 * @param {string} problem
 * @param {Partial<Work>} change
 */
export function updateWork(problem, change) {
  const outdated = {
    ...(change.input && { answer: undefined, drawing: undefined }),
    ...((change.input || change.output) && { diagnosis: undefined }),
  };
  state.works.set(problem, { ...workOf(problem), ...outdated, ...change });
  update(change.input && problem === state.problem ? { error: undefined } : {});
}

/**
 * Calls `show` now, and again whenever one of the values that `select` gives has changed.
 * @template {unknown[]} Values
 * @param {(work: Work) => [...Values]} select
 * @param {(...values: Values) => void} show
 */
export function watch(select, show) {
  /** @type {Values | undefined} */
  let shown;
  const listener = () => {
    const values = select(workOf());
    if (shown?.every((value, index) => value === values[index])) return;
    shown = values;
    show(...values);
  };
  listeners.push(listener);
  listener();
}

/**
 * What to send. A file goes as it is, so that the server judges its real bytes.
 * @param {Doc} doc
 */
export const bodyOf = (doc) => doc.file ?? new Blob([doc.text]);

// The page's one state. Actions change it through `update`, and views draw it.

/**
 * A text in one of the two boxes. It is never changed, only replaced.
 * @typedef {object} Doc
 * @property {string} text with LF line breaks
 * @property {Blob} [file] the bytes that it came from
 */
/**
 * A text that the student typed or opened. Only their own typing in it changes it.
 * @typedef {{ box: Box, problem: string, name: string, doc: Doc }} Draft
 */
/** @typedef {"input" | "output"} Box */
/** @typedef {{ name: string, summary: string, sample_text: string }} Problem */
/** @typedef {{ id: string, kind: string, summary: string, minute?: number }} Cause */
/**
 * `expected` and `found` are digits, since they can pass what a number holds exactly.
 * @typedef {{ verdict: string, message: string, reason?: string, subject?: string, expected?: string, found?: string }} Verdict
 * @typedef {Verdict & { causes: Cause[], too_large_for_some_causes: boolean, right_values: number }} Diagnosis
 */
/**
 * @typedef {object} Report
 * @property {number} score
 * @property {number} points
 * @property {{ name: string, score: number, points: number }[]} groups
 * @property {{ test: number, group: string, verdict: string }[]} tests
 * @property {(Cause & { evidence: string[] })[]} hints
 * @property {{ name: string, input: string, answer: string, output: string, failure?: string, errors?: string }} [example]
 * @property {string} [compiler_output]
 * @property {number} [line]
 */
/**
 * What was scored, as it was when it was chosen.
 * @typedef {object} Submission
 * @property {Record<string, Doc | null>} outputs by test; null for one that was too large to outlive a reload
 * @property {string[]} leftOut the names of files that mean no test
 * @property {string} [seed] of outputs
 * @property {Doc & { name: string }} [source]
 * @property {Report} [report] once it has come
 */
/**
 * What the server knows of a problem, once it has been asked.
 * @typedef {object} Facts
 * @property {string} [statement]
 * @property {{ groups: { name: string, tests: number[] }[] }} [scoring]
 * @property {{ name: string, input: string }[]} [practice]
 */
/**
 * @typedef {object} State
 * @property {import("./address.js").Place} place
 * @property {Record<string, string | undefined>} visited the latest address of each problem
 * @property {Draft[]} drafts an address names one by its place here, from 1
 * @property {Record<string, Submission | undefined>} submissions by problem
 * @property {Problem[]} problems empty until they have loaded
 * @property {string[]} languages that the server runs
 * @property {string[]} extensions of sources
 * @property {Record<string, Facts | undefined>} facts by problem
 * @property {Doc} [input] what the address names, once it is here
 * @property {Doc} output likewise
 * @property {{ text: string, values: number[] }} [answer] this and the rest are about those two
 * @property {{ explanation?: unknown, note?: string }} [drawing]
 * @property {Fault} [broken] the contest's rule that the input breaks
 * @property {Diagnosis} [diagnosis]
 * @property {Record<string, string | undefined>} busy what each lane of tasks is doing
 * @property {Record<string, Fault | undefined>} errors by lane
 */
/** @typedef {import("./client.js").Fault} Fault */

/** @type {Doc} */
export const EMPTY = { text: "" };

/** @type {State} */
export const state = {
  place: { problem: "" },
  visited: {},
  drafts: [],
  submissions: {},
  problems: [],
  languages: [],
  extensions: [],
  facts: {},
  output: EMPTY,
  busy: {},
  errors: {},
};

/** @type {(() => void)[]} */
const listeners = [];

/** @param {Partial<State>} change */
export function update(change) {
  Object.assign(state, change);
  for (const listener of listeners) listener();
}

/**
 * Calls `show` now, and again whenever one of the values that `select` gives has changed.
 * @template {unknown[]} Values
 * @param {() => [...Values]} select
 * @param {(...values: Values) => void} show
 */
export function watch(select, show) {
  /** @type {Values | undefined} */
  let shown;
  const listener = () => {
    const values = select();
    if (shown?.every((value, index) => value === values[index])) return;
    shown = values;
    show(...values);
  };
  listeners.push(listener);
  listener();
}

/**
 * The draft that the address names for a box, if it names one of this tab's.
 * @param {Box} box
 */
export function shownDraft(box) {
  const draft = state.drafts[Number(state.place[box]) - 1];
  return draft?.box === box && draft.problem === state.place.problem ? draft : undefined;
}

/**
 * What to send. A file goes as it is, so that the server judges its real bytes.
 * @param {Doc} doc
 */
export const bodyOf = (doc) => doc.file ?? new Blob([doc.text]);

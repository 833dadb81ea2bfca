// The page's one state. Actions change it through `update`, and views draw it.

/**
 * A text in one of the two boxes. It is never changed, only replaced.
 * @typedef {object} Doc
 * @property {string} text with LF line breaks
 * @property {Blob} [file] the bytes that it came from
 */
/**
 * A text that the student typed or opened. Only their own typing in it changes it.
 * @typedef {{ box: Box, problem: string, name: string, doc: Doc, created: number }} Draft
 */
/** @typedef {"input" | "output"} Box */
/** @typedef {{ name: string, summary: string, sample_text?: string, own?: boolean }} Problem `own` for a teacher's */
/** @typedef {{ languages: string[], extensions: string[], student_tries?: string }} Server as /health gives it */
/** @typedef {{ id: string, kind: string, summary: string, minute?: number }} Cause */
/**
 * `expected` and `found` are digits, since they can pass what a number holds exactly.
 * @typedef {{ verdict: string, message: string, reason?: string, subject?: string, expected?: string, found?: string }} Verdict
 * @typedef {Verdict & { causes: Cause[], too_large_for_some_causes: boolean, right_values: number }} Diagnosis
 */
/** @typedef {{ test: number, group: string, verdict: string, skipped?: boolean }} TestResult */
/** @typedef {{ file?: string, line?: number, source_lines?: { first: number, lines: string[] } }} SourcePlace */
/**
 * @typedef {object} Results
 * @property {number} score
 * @property {number} points
 * @property {boolean} [on_public_tests]
 * @property {{ name: string, score: number, points: number }[]} groups
 * @property {TestResult[]} tests
 * @property {(Cause & SourcePlace & { evidence: string[] })[]} hints
 * @property {{ name: string, input: string, answer: string, output: string, output_is_cut?: boolean, failure?: string, errors?: string, message?: string }} [example]
 * @property {{ test: number, confirmed: boolean }} [public_test]
 * @property {string[]} [files]
 * @property {string[]} [passed_over]
 * @property {string} [compiler_output]
 */
/** @typedef {Results & SourcePlace} Report */
/**
 * A report, with all that is needed to show it. A score is never changed, only replaced.
 * @typedef {object} Score
 * @property {Report} report
 * @property {string} [seed] of the tests, unless they are secret
 * @property {Record<string, Blob>} outputs by test; for a program, only the example's
 * @property {string[]} [leftOut] only for a score of outputs: the names of the files that mean no test
 */
/**
 * What the server knows of a problem, once it has been asked.
 * @typedef {object} Facts
 * @property {string} [statement]
 * @property {{ groups: { name: string, tests: number[] }[], languages: { name: string, time_limit_ms: number, memory_limit_mib: number }[] }} [scoring]
 * @property {{ name: string, input: string, answer: string }[]} [practice]
 */
/**
 * @typedef {object} State
 * @property {import("./address.js").Place} place
 * @property {Record<string, Draft | undefined>} drafts by id; only storage.js changes these two tables
 * @property {Record<string, Score | undefined>} scores by problem
 * @property {Problem[]} problems empty until they have loaded
 * @property {Server} server
 * @property {string} token or ""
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
  drafts: {},
  scores: {},
  problems: [],
  server: { languages: [], extensions: [] },
  token: "",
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

export const shownProblem = () => state.problems.find(({ name }) => name === state.place.problem);

export const shownFacts = () => state.facts[state.place.problem] ?? {};

/** @returns {Score | undefined} */
export const shownScore = () => shownProblem() && state.scores[state.place.problem];

/**
 * The ids and the drafts of a box for the shown problem, from the oldest.
 * @param {Box} box
 * @returns {[string, Draft][]}
 */
export const draftsOf = (box) =>
  /** @type {[string, Draft][]} */ (Object.entries(state.drafts))
    .filter(([, draft]) => draft.box === box && draft.problem === state.place.problem)
    .sort(([, a], [, b]) => a.created - b.created);

/**
 * The draft that the address names for a box, if this browser has it.
 * @param {Box} box
 */
export const shownDraft = (box) => draftsOf(box).find(([id]) => id === state.place[box])?.[1];

/**
 * What the score knows about the shown input, if the address asks for that. `verdict` is that of a
 * program's run, which an output alone cannot tell.
 */
export function scoredTest() {
  const { output, test, practice, seed } = state.place;
  const score = shownScore();
  const name = test && seed === score?.seed ? test : practice;
  if (output !== "scored" || !score || !name) return undefined;
  const { example, tests } = score.report;
  const isExample = !score.leftOut && example?.name === name;
  const ofRun = isExample ? (example.failure ?? "wrong_answer") : tests[Number(name) - 1]?.verdict;
  return {
    output: /** @type {Blob | undefined} */ (score.outputs[name]),
    isCut: isExample && example.output_is_cut,
    verdict: score.leftOut ? undefined : ofRun,
  };
}

/**
 * What to send. A file goes as it is, so that the server judges its real bytes.
 * @param {Doc} doc
 */
export const bodyOf = (doc) => doc.file ?? new Blob([doc.text]);

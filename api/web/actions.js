// What the user can do. Each action calls the server and changes the store, and touches no element.
import { parseReply, sourcePath } from "./client.js";
import { readDoc } from "./files.js";
import { EMPTY, bodyOf, state, update, updateWork, workOf } from "./store.js";
import { cancel, runTask } from "./task.js";

/** @typedef {import("./store.js").Doc} Doc */
/** @typedef {import("./store.js").Source} Source */

const MOST_UNDONE = 10;
const AS_TEXT = "text/plain";

/** @type {Promise<void> | undefined} */
let loading;

/** @param {import("./task.js").Step} step */
async function loadProblems(step) {
  /** @type {import("./store.js").Problem[]} */
  const problems = JSON.parse(await step("Loading", "problems"));
  const { name } = problems.find(({ name }) => name === state.problem) ?? problems[0];
  // What was typed before the list came belongs to the problem that is now shown.
  const early = workOf();
  if (name !== state.problem && (early.input !== EMPTY || early.output !== EMPTY))
    state.works.set(name, early);
  update({ problems, problem: name });
}

/** Whether the list of problems is there. If it failed before, this tries again. */
export async function ready() {
  update({ error: undefined });
  if (state.problems.length === 0) {
    await (loading ??= runTask("problems", loadProblems));
    loading = undefined;
  }
  const { problem } = state;
  if (state.problems.length > 0 && !workOf().scoring) {
    runTask(
      "scoring",
      async (step) =>
        updateWork(problem, { scoring: JSON.parse(await step("Loading", `${problem}/tests`)) }),
      () => {},
    );
  }
  return state.problems.length > 0;
}

/** @param {{ input?: Doc, output?: Doc }} docs */
export function edit(docs) {
  cancel("check", ...(docs.input ? ["generate", "solve", "explain", "detail"] : []));
  updateWork(state.problem, docs);
}

/**
 * Like `edit`, but Undo can bring the user's own texts back.
 * @param {{ input?: Doc, output?: Doc }} docs
 */
export function replace(docs) {
  const { input, output, replaced } = workOf();
  if ((docs.input && input.typed && input.text) || (docs.output && output.typed && output.text)) {
    updateWork(state.problem, { replaced: [...replaced, { input, output }].slice(-MOST_UNDONE) });
  }
  edit(docs);
}

export function undo() {
  const { replaced, input, output } = workOf();
  const last = replaced.at(-1);
  if (!last) return;
  // Work that was typed since then is not lost either: the next Undo brings it back.
  const newer = (input.typed && input !== last.input) || (output.typed && output !== last.output);
  updateWork(state.problem, {
    replaced: [...replaced.slice(0, -1), ...(newer ? [{ input, output }] : [])],
  });
  edit(last);
  resume();
}

/** A failure here leaves the answer and the verdict as they are. */
export function explain() {
  const { problem } = state;
  const body = bodyOf(workOf().input);
  return runTask(
    "explain",
    async (step) => {
      const explanation = JSON.parse(await step("Explaining", `${problem}/explain`, { body }));
      updateWork(problem, { drawing: { explanation } });
    },
    ({ detail }) => updateWork(problem, { drawing: { note: `There is no drawing: ${detail}` } }),
  );
}

/**
 * Asks for a further part of the explanation.
 * @param {string} query
 * @param {(more: never) => void} use
 */
export function askForDetail(query, use) {
  const path = `${state.problem}/explain?${query}`;
  const body = bodyOf(workOf().input);
  runTask("detail", async (step) =>
    use(/** @type {never} */ (JSON.parse(await step("Explaining", path, { body })))),
  );
}

export async function solve() {
  if (!(await ready())) return;
  const { problem } = state;
  await runTask("solve", async (step) => {
    const text = await step("Solving", problem, { body: bodyOf(workOf().input), accept: AS_TEXT });
    const values = Array.from(text.matchAll(/\S+/g), ([digits]) => Number(digits));
    updateWork(problem, { answer: { text, values }, drawing: undefined });
    explain();
  });
}

export async function check() {
  if (!(await ready())) return;
  const { problem } = state;
  const { input, output, answer, drawing } = workOf();
  const body = new FormData();
  body.append("input", bodyOf(input));
  body.append("output", bodyOf(output));
  await runTask("check", async (step) => {
    updateWork(problem, {
      diagnosis: parseReply(await step("Checking", `${problem}/diagnose`, { body })),
    });
    if (!answer && !state.busy.solve && !workOf().answer) solve();
    else if (drawing?.note) explain();
  });
}

export async function loadSample() {
  if (!(await ready())) return;
  replace({
    input: { text: state.problems.find(({ name }) => name === state.problem)?.sample_text ?? "" },
  });
  await solve();
}

/**
 * @param {Source} source
 * @param {Doc} [output] to check against the new input
 */
export async function generate(source, output) {
  if (!(await ready())) return;
  await runTask("generate", async (step) => {
    const text = await step("Generating", sourcePath(state.problem, source), { accept: AS_TEXT });
    replace({ input: { text, source }, ...(output && { output }) });
    solve();
    if (output) check();
  });
}

/** Fills in what the problem's work lacks, as after a reload or a change of problem. */
export async function resume() {
  if (!(await ready())) return;
  const { input, answer, drawing } = workOf();
  if (input === EMPTY) await loadSample();
  else if (input.source && !input.text) await generate(input.source);
  else if (!answer && input.text) await solve();
  else if (answer && !drawing) await explain();
}

/** @param {string} problem */
export function chooseProblem(problem) {
  const known = state.problems.length === 0 || state.problems.some(({ name }) => name === problem);
  if (problem === state.problem || !known) return;
  cancel("generate", "solve", "explain", "detail", "check", "grade", "statement");
  update({ problem, error: undefined });
}

export async function loadStatement() {
  if (workOf().statement || !(await ready())) return;
  const { problem } = state;
  await runTask("statement", async (step) =>
    updateWork(problem, { statement: await step("Loading", `${problem}/statement?format=html`) }),
  );
}

/**
 * Each file is the output of the test whose number is in its name.
 * @param {File[]} chosen
 * @param {string} seed
 */
export async function grade(chosen, seed) {
  if (!(await ready())) return;
  const { problem } = state;
  /** @type {Map<number, Blob>} */
  const files = new Map();
  /** @type {string[]} */
  const ignored = [];
  const body = new FormData();
  for (const file of chosen) {
    const number = Number(file.name.match(/(\d+)(\.(out|txt|output))?$/i)?.[1]);
    if (number) {
      files.set(number, file);
      body.append(`${number}`, file);
    } else {
      ignored.push(file.name);
    }
  }
  if (files.size === 0) {
    update({
      error: { title: "No outputs", detail: "Name each file by its test, from 1.out to 20.out." },
    });
    return;
  }
  await runTask("grade", async (step) => {
    const result = parseReply(
      await step("Grading", `${problem}/grade?${new URLSearchParams({ seed })}`, { body }),
    );
    updateWork(problem, { grade: { result, seed, files, ignored } });
  });
}

/** @param {number} test of the graded submission */
export async function openGradedTest(test) {
  const { grade } = workOf();
  const file = grade?.files.get(test);
  const output = file && (await readDoc(file));
  if (grade && grade === workOf().grade)
    await generate({ test: `${test}`, seed: grade.seed }, output && { ...output, typed: false });
}

// Keeps the two boxes showing what the address names. Typing changes the draft that is shown, or
// else starts a new one, so nothing ever overwrites the student's work.
import { hashOf, inputKey, placeOf, withDraft } from "./address.js";
import { loadFacts, loadProblems } from "./catalogue.js";
import { ServerError, inputPath } from "./client.js";
import { showSection } from "./dom.js";
import { docOf } from "./files.js";
import { check, solve } from "./solving.js";
import { keep, recall, remember, restoreWork, shareWork } from "./storage.js";
import { EMPTY, draftsOf, scoredTest, shownDraft, shownProblem, state, update } from "./store.js";
import { cancel, runTask, setError } from "./task.js";

/** @typedef {import("./address.js").Place} Place */
/** @typedef {import("./store.js").Doc} Doc */
/** @typedef {import("./store.js").Box} Box */

const restored = restoreWork();

/** A scored output is read only when it is opened, so it is EMPTY until `complete` has read it. */
function namedOutput() {
  if (state.place.output !== "scored") return shownDraft("output")?.doc ?? EMPTY;
  const file = scoredTest()?.output;
  return file && file === state.output.file ? state.output : EMPTY;
}

/**
 * Whatever was said about a text goes when that text does.
 * @param {Doc | undefined} input
 * @param {Doc} output
 */
function showTexts(input, output = namedOutput()) {
  if (input !== state.input) {
    cancel("solve", "explain", "validate", "detail", "check");
    update({
      input,
      output,
      answer: undefined,
      drawing: undefined,
      broken: undefined,
      diagnosis: undefined,
    });
  } else if (output !== state.output) {
    cancel("check");
    update({ output, diagnosis: undefined });
  }
}

/**
 * @param {import("./task.js").Step} step
 * @param {Place} place
 */
async function fetchInput(step, place) {
  if (place.seed) return step("Generating", inputPath(place), { accept: "text/plain" });
  if (place.input)
    throw new ServerError({
      detail: "This address names a text that is stored in another browser, or was deleted.",
    });
  if (!place.practice) return shownProblem()?.sample_text ?? "";
  /** @type {NonNullable<import("./store.js").Facts["practice"]>} */
  const inputs =
    state.facts[place.problem]?.practice ??
    JSON.parse(await step("Loading", `${place.problem}/practice`));
  const found = inputs.find(({ name }) => name === place.practice);
  if (!found) throw new ServerError({ detail: `The practice inputs are p1 to p${inputs.length}.` });
  return found.input;
}

/** Returns whether the place has a problem. If it names none, the first one is opened. */
function checkProblem() {
  const names = state.problems.map(({ name }) => name);
  const { problem } = state.place;
  if (!problem) {
    // What was typed before the list came belongs to the problem that is now shown.
    for (const [id, draft] of [...draftsOf("input"), ...draftsOf("output")])
      keep("drafts", id, { ...draft, problem: names[0] });
    go({ ...state.place, problem: names[0] }, "replaceState");
  } else if (!names.includes(problem)) {
    setError("page", {
      detail: `There is no problem "${problem}". Choose one of ${names.join(", ")}.`,
    });
  }
  return names.includes(problem);
}

async function checkScoredOutput() {
  const { output, isCut } = scoredTest() ?? {};
  if (!output) return;
  const doc = state.output.file === output ? state.output : await docOf(output);
  if (output !== scoredTest()?.output) return;
  showTexts(state.input, doc);
  if (!isCut && !state.diagnosis) check();
}

/** Fetches and works out whatever the place still lacks. */
export async function complete() {
  const { place } = state;
  await restored;
  if (!(await loadProblems()) || place !== state.place || !checkProblem()) return;
  cancel("page");
  loadFacts(place.problem);
  if (shownProblem()?.own) return;
  showTexts(shownDraft("input")?.doc ?? state.input);
  if (!state.input) {
    await runTask("input", async (step) => {
      const text = await fetchInput(step, place);
      if (inputKey(place) === inputKey(state.place) && !state.input) showTexts({ text });
    });
  }
  if (inputKey(place) !== inputKey(state.place) || !state.input?.text) return;
  if (!state.answer && !state.busy.solve) solve();
  await checkScoredOutput();
}

/**
 * The address at which this tab last showed a problem, or with "" any problem.
 * @param {string} problem
 */
export const latestAddress = (problem) => recall(`address ${problem}`) || `#${problem}`;

function readAddress() {
  const place = placeOf(location.hash);
  const same = inputKey(place) === inputKey(state.place) && !place.input;
  if (!same) cancel("input");
  for (const problem of ["", place.problem]) remember(`address ${problem}`, hashOf(place));
  update({ place });
  showTexts(shownDraft("input")?.doc ?? (same ? state.input : undefined));
}

/** Call it when the address, or what it names, has changed. */
export function follow() {
  readAddress();
  return complete();
}

/**
 * @param {Place} place
 * @param {"pushState" | "replaceState"} how
 */
export function go(place, how = "pushState") {
  if (hashOf(place) !== location.hash) history[how](null, "", hashOf(place));
  return follow();
}

/**
 * Opens a test or a practice input in the picture, with what the score knows about it.
 * @param {string} name
 * @param {string} [seed] of a test
 */
export function openScoredTest(name, seed) {
  const origin = Number(name) ? { test: name, seed } : { practice: name };
  go({ problem: state.place.problem, ...origin, output: "scored" });
  showSection("picture-panel");
}

/**
 * Returns the place that shows the new draft. Its id is random, so that a friend's address never
 * names one of this browser's texts.
 * @param {Box} box
 * @param {Doc} doc
 * @param {string} [fileName]
 * @returns {Place}
 */
function addDraft(box, doc, fileName) {
  const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  const numbers = draftsOf(box).map(([, { name }]) => Number(name.replace(`My ${box} `, "")) || 0);
  const name = fileName ?? `My ${box} ${Math.max(0, ...numbers) + 1}`;
  keep("drafts", id, { box, problem: state.place.problem, name, doc, created: Date.now() });
  return withDraft(state.place, box, id);
}

/**
 * @param {Box} box
 * @param {Doc} doc
 * @param {string} [fileName]
 */
export const openDraft = (box, doc, fileName) => go(addDraft(box, doc, fileName));

/** @param {Box} box whose draft is deleted */
export function deleteDraft(box) {
  keep("drafts", state.place[box] ?? "", undefined);
  go({ ...state.place, [box]: undefined }, "replaceState");
}

/**
 * @param {Box} box
 * @param {Doc} doc what the box now holds
 */
export function edit(box, doc) {
  const shown = shownDraft(box);
  if (shown) keep("drafts", state.place[box] ?? "", { ...shown, doc });
  else history.pushState(null, "", hashOf(addDraft(box, doc)));
  readAddress();
  if (box === "output" && !state.input && !state.busy.input) complete();
}

export function startNavigation() {
  addEventListener("hashchange", follow);
  // Typing, here or in another page, solves nothing.
  shareWork((table) => (table === "drafts" ? readAddress() : follow()));
  go(placeOf(location.hash || latestAddress("")), "replaceState");
}

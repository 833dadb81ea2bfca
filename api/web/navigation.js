// Keeps the two boxes showing what the address names. Typing changes the draft that is shown, or
// else starts a new one, so nothing ever overwrites the student's work.
import { hashOf, inputKey, placeOf, withDraft } from "./address.js";
import { loadFacts, loadProblems } from "./catalogue.js";
import { ServerError, inputPath } from "./client.js";
import { check, solve } from "./solving.js";
import { EMPTY, shownDraft, state, update } from "./store.js";
import { cancel, runTask, setError } from "./task.js";

/** @typedef {import("./address.js").Place} Place */
/** @typedef {import("./store.js").Doc} Doc */
/** @typedef {import("./store.js").Box} Box */

function namedOutput() {
  const { problem, output, test, practice = "", seed } = state.place;
  const submission = state.submissions[problem];
  const name = test && seed === submission?.seed ? test : practice;
  return (output === "scored" ? submission?.outputs[name] : shownDraft("output")?.doc) ?? EMPTY;
}

/**
 * Whatever was said about a text goes when that text does.
 * @param {Doc | undefined} input
 */
function showTexts(input) {
  const output = namedOutput();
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
    throw new ServerError({ detail: "This address names a text that was typed in another tab." });
  if (!place.practice)
    return state.problems.find(({ name }) => name === place.problem)?.sample_text ?? "";
  /** @type {NonNullable<import("./store.js").Facts["practice"]>} */
  const inputs =
    state.facts[place.problem]?.practice ??
    JSON.parse(await step("Loading", `${place.problem}/practice`));
  const found = inputs.find(({ name }) => name === place.practice);
  if (!found) throw new ServerError({ detail: `The practice inputs are p1 to p${inputs.length}.` });
  return found.input;
}

/** Fetches and works out whatever the place still lacks. */
export async function complete() {
  const { place } = state;
  if (!(await loadProblems()) || place !== state.place) return;
  const names = state.problems.map(({ name }) => name);
  if (!place.problem) {
    // What was typed before the list came belongs to the problem that is now shown.
    update({
      drafts: state.drafts.map((draft) => ({ ...draft, problem: draft.problem || names[0] })),
    });
    go({ ...place, problem: names[0] }, "replaceState");
    return;
  }
  if (!names.includes(place.problem)) {
    setError("page", {
      detail: `There is no problem "${place.problem}". Choose one of ${names.join(", ")}.`,
    });
    return;
  }
  cancel("page");
  loadFacts(place.problem);
  if (!state.input) {
    await runTask("input", async (step) => {
      const text = await fetchInput(step, place);
      if (inputKey(place) === inputKey(state.place) && !state.input) showTexts({ text });
    });
  }
  if (inputKey(place) !== inputKey(state.place) || !state.input?.text) return;
  if (!state.answer && !state.busy.solve) solve();
  if (state.place.output === "scored" && state.output !== EMPTY && !state.diagnosis) check();
}

function readAddress() {
  const place = placeOf(location.hash);
  const same = inputKey(place) === inputKey(state.place) && !place.input;
  if (!same) cancel("input");
  update({ place, visited: { ...state.visited, [place.problem]: hashOf(place) } });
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
 * Returns the place that shows the new draft.
 * @param {Box} box
 * @param {Doc} doc
 * @param {string} [fileName]
 * @returns {Place}
 */
function addDraft(box, doc, fileName) {
  const { problem } = state.place;
  const before = state.drafts.filter(
    (draft) => draft.name.startsWith(`My ${box} `) && draft.problem === problem,
  );
  const name = fileName ?? `My ${box} ${before.length + 1}`;
  update({ drafts: [...state.drafts, { box, problem, name, doc }] });
  return withDraft(state.place, box, `${state.drafts.length}`);
}

/**
 * @param {Box} box
 * @param {Doc} doc
 * @param {string} [fileName]
 */
export const openDraft = (box, doc, fileName) => go(addDraft(box, doc, fileName));

/**
 * @param {Box} box
 * @param {Doc} doc what the box now holds
 */
export function edit(box, doc) {
  const shown = shownDraft(box);
  if (shown)
    update({ drafts: state.drafts.map((draft) => (draft === shown ? { ...draft, doc } : draft)) });
  else history.pushState(null, "", hashOf(addDraft(box, doc)));
  readAddress();
  if (box === "output" && !state.input && !state.busy.input) complete();
}

/** @param {string} lastProblem the one that this tab showed last, or "" */
export function startNavigation(lastProblem) {
  addEventListener("hashchange", follow);
  go(placeOf(location.hash || (state.visited[lastProblem] ?? "")), "replaceState");
}

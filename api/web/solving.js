// Asks the server about the input and the output that are shown.
import { parseReply } from "./client.js";
import { EMPTY, bodyOf, scoredTest, shownScore, state, update } from "./store.js";
import { runTask, setError } from "./task.js";

const shownInput = () => bodyOf(state.input ?? EMPTY);

/** A failure here leaves the answer and the verdict as they are. */
export function explain() {
  const path = `${state.place.problem}/explain`;
  return runTask(
    "explain",
    async (step) =>
      update({
        drawing: {
          explanation: JSON.parse(await step("Explaining", path, { body: shownInput() })),
        },
      }),
    ({ detail }) => update({ drawing: { note: `There is no drawing: ${detail}` } }),
  );
}

/**
 * Asks for a further part of the explanation.
 * @param {string} query
 * @param {(more: never) => void} use
 */
export function askForDetail(query, use) {
  const path = `${state.place.problem}/explain?${query}`;
  runTask("detail", async (step) =>
    use(/** @type {never} */ (JSON.parse(await step("Explaining", path, { body: shownInput() })))),
  );
}

/** The server names only the first fault. So one of layout is looked past, with a tidy copy. */
export function validate() {
  const { input = EMPTY, place } = state;
  return runTask("validate", async (step) => {
    const faultOf = async (/** @type {Blob} */ body) =>
      JSON.parse(await step("Validating", `${place.problem}/validate`, { body })).error;
    const first = await faultOf(bodyOf(input));
    const tidy = () =>
      new Blob([
        input.text
          .trim()
          .replace(/\s*\n\s*/g, "\n")
          .replace(/[ \t]+/g, " "),
        "\n",
      ]);
    const second = first?.type === "/errors/layout" ? await faultOf(tidy()) : undefined;
    update({
      broken: second && second.type !== first.type ? { ...second, line: undefined } : first,
    });
  });
}

export function solve() {
  const { problem, input: isOwn } = state.place;
  return runTask("solve", async (step) => {
    const text = await step("Solving", problem, { body: shownInput(), accept: "text/plain" });
    const values = Array.from(text.matchAll(/\S+/g), ([digits]) => Number(digits));
    update({ answer: { text, values }, drawing: undefined });
    explain();
    if (isOwn) validate();
  });
}

/**
 * Many causes fit one small output by chance. A score's hints rest on all of its outputs, so they pick
 * among this output's own causes, if they name any.
 * @param {import("./store.js").Diagnosis} diagnosis
 */
function withLikeliestCauses(diagnosis) {
  const hints = (scoredTest() && shownScore()?.report.hints) ?? [];
  const causes = diagnosis.causes.filter(({ id }) => hints.some((hint) => hint.id === id));
  return causes.length > 0 ? { ...diagnosis, causes } : diagnosis;
}

/** A fault of the input is shown at the input. */
export function check() {
  const body = new FormData();
  body.append("input", shownInput());
  body.append("output", bodyOf(state.output));
  const path = `${state.place.problem}/diagnose`;
  return runTask(
    "check",
    async (step) => {
      update({
        diagnosis: withLikeliestCauses(parseReply(await step("Checking", path, { body }))),
      });
      if (!state.answer && !state.busy.solve) solve();
      else if (state.drawing?.note) explain();
    },
    (fault) => setError(fault.line || fault.pointer ? "solve" : "check", fault),
  );
}

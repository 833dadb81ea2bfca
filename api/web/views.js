// Draws the store on the page. Each view watches the few values that it shows.
import { button, byId, el, grouped, part, scrollToShow } from "./dom.js";
import { pictures } from "./drawings/pictures.js";
import { Editor } from "./editor.js";
import { countWrong, describeDiagnosis, describeRun, isFailedRun } from "./feedback.js";
import { showMessages } from "./messages.js";
import { showProblems } from "./problem_views.js";
import { showScorePanel } from "./score_panel.js";
import { askForDetail, explain } from "./solving.js";
import { scoredTest, shownFacts, shownScore, state, watch } from "./store.js";

const SHOWN_CHARACTERS = 3000;
const PROFILES = ["tiny", "small", "edge", "max"];

function showSources() {
  const choice = byId("source", HTMLSelectElement);
  const option = (/** @type {string} */ value, /** @type {string} */ text) =>
    el("option", { value }, text);
  watch(
    () => [
      shownFacts().scoring,
      shownFacts().practice,
      state.place.test ?? state.place.profile ?? state.place.practice,
    ],
    (scoring, practice, named) => {
      choice.replaceChildren(
        el("option", { value: "", disabled: "" }, "Choose…"),
        el("optgroup", { label: "Profiles" }, ...PROFILES.map((name) => option(name, name))),
        ...(scoring?.groups ?? []).map(({ name, tests }) =>
          el(
            "optgroup",
            { label: `Public tests: ${name}` },
            ...tests.map((test) => option(`${test}`, `test ${test}`)),
          ),
        ),
        el(
          "optgroup",
          { label: "Practice" },
          ...(practice ?? []).map(({ name }) => option(name, name)),
        ),
      );
      choice.value = named ?? "";
    },
  );
  watch(
    () => [state.place.seed ?? shownScore()?.seed],
    (seed) => {
      if (seed) byId("seed", HTMLInputElement).value = seed;
    },
  );
}

function showAnswer() {
  watch(
    () => [state.answer],
    (answer) => {
      const { text = "", values = [] } = answer ?? {};
      const cut = text.length > SHOWN_CHARACTERS;
      const count = `${grouped(values.length)} value${values.length === 1 ? "" : "s"}`;
      part("answer").textContent = cut
        ? `${text.slice(0, SHOWN_CHARACTERS).replace(/\S+$/, "")}…`
        : text;
      part("answer-size").textContent = !answer
        ? ""
        : cut
          ? `${count}, of which the first are shown`
          : count;
      part("curl").hidden = part("curl-note").hidden = true;
      for (const id of ["download", "download-input", "copy"])
        byId(id, HTMLButtonElement).disabled = !answer;
    },
  );
}

function showPictureAndVerdict() {
  /** @type {import("./drawings/pictures.js").Picture | undefined} */
  let picture;
  let closing = new AbortController();
  watch(
    () => [state.drawing, state.answer],
    (drawing, answer) => {
      closing.abort();
      closing = new AbortController();
      const explanation = /** @type {never} */ (drawing?.explanation);
      picture =
        explanation && answer
          ? pictures[state.place.problem]?.({
              explanation,
              answer: answer.values,
              ask: askForDetail,
              closed: closing.signal,
            })
          : undefined;
      const words = drawing?.note
        ? [drawing.note, " ", button("Try again", explain)]
        : [
            drawing
              ? "This problem has no drawing."
              : answer
                ? "Drawing…"
                : "Solve the input to see it drawn.",
          ];
      part("picture").replaceChildren(
        ...(picture?.parts ?? [el("p", { class: "notice" }, ...words)]),
      );
    },
  );
  // A run that has failed is not judged by its output, so that output's diagnosis is not shown.
  const diagnosisShown = () => (isFailedRun(scoredTest()?.verdict) ? undefined : state.diagnosis);
  watch(
    () => [diagnosisShown(), state.answer, scoredTest()?.verdict, scoredTest()?.output],
    (diagnosis, answer, ofRun, scoredOutput) => {
      const box = part("verdict");
      const awaitsDiagnosis = scoredOutput && !scoredTest()?.isCut && !isFailedRun(ofRun);
      const verdict = diagnosis?.verdict ?? (awaitsDiagnosis ? undefined : ofRun);
      box.hidden = !verdict;
      box.className = `notice ${verdict === "accepted" ? "good" : "bad"}`;
      box.replaceChildren(
        ...(diagnosis
          ? describeDiagnosis(diagnosis, (minute) => picture?.showMinute?.(minute))
          : verdict
            ? describeRun(verdict, Boolean(scoredOutput))
            : []),
      );
      const count = diagnosis?.reason && answer && countWrong(state.output.text, answer.values);
      if (count) box.firstElementChild?.append(el("span", { class: "hint" }, ` ${count}`));
    },
  );
  watch(
    () => [diagnosisShown(), state.drawing, state.answer],
    (diagnosis, _, answer) => {
      const { right_values: index = 0, reason, found, causes = [] } = diagnosis ?? {};
      const marked = reason && answer && index < answer.values.length;
      const yours = found ?? (reason === "too_few" ? "missing" : "not an integer");
      picture?.mark(marked ? { index, yours, causes } : undefined);
      // The boxes above the picture grow as the replies come.
      if (document.activeElement === part("picture-panel")) scrollToShow(part("picture-panel"));
    },
  );
  watch(
    () => [state.place.output === "scored" && !scoredTest()?.output],
    (missing) => (part("no-output").hidden = !missing),
  );
}

export function startViews() {
  const input = new Editor("input");
  new Editor("output");
  showProblems();
  showSources();
  showMessages(input);
  showAnswer();
  showPictureAndVerdict();
  showScorePanel();
  watch(
    () => [state.token],
    (token) => (part("token-change").hidden = !token),
  );
}

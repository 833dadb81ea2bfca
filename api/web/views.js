// Draws the store on the page. Each view watches the few values that it shows.
import { loadStatement } from "./catalogue.js";
import { button, byId, el, grouped, part } from "./dom.js";
import { pictures } from "./drawings/pictures.js";
import { Editor } from "./editor.js";
import { countWrong, describeDiagnosis } from "./feedback.js";
import { showMessages } from "./messages.js";
import { describeScore } from "./score.js";
import { laneOf } from "./scoring.js";
import { askForDetail, explain } from "./solving.js";
import { statementElements } from "./statement.js";
import { EMPTY, state, watch } from "./store.js";

const SHOWN_CHARACTERS = 3000;
const PROFILES = ["tiny", "small", "edge", "max"];

const facts = () => state.facts[state.place.problem] ?? {};

function showProblems() {
  watch(
    () => [state.problems],
    (problems) =>
      part("problems").replaceChildren(...problems.map(({ name }) => el("a", {}, name))),
  );
  watch(
    () => [state.problems, state.place],
    (problems, { problem }) => {
      problems.forEach(({ name }, index) => {
        const link = part("problems").children[index];
        link.setAttribute("href", state.visited[name] ?? `#${name}`);
        link.setAttribute("aria-current", `${name === problem}`);
      });
      const shown = problems.find(({ name }) => name === problem);
      part("summary").textContent = shown?.summary ?? "";
      part("work").hidden = problems.length > 0 && problem !== "" && !shown;
    },
  );
  watch(
    () => [facts().statement, state.place.problem],
    (statement, problem) => {
      part("statement-text").replaceChildren(...statementElements(statement ?? ""));
      if (problem && byId("statement", HTMLDetailsElement).open) queueMicrotask(loadStatement);
    },
  );
}

function showSources() {
  const choice = byId("source", HTMLSelectElement);
  const option = (/** @type {string} */ value, /** @type {string} */ text) =>
    el("option", { value }, text);
  watch(
    () => [
      facts().scoring,
      facts().practice,
      state.place.test ?? state.place.profile ?? state.place.practice,
    ],
    (scoring, practice, named) => {
      const kept = choice.value || "small";
      choice.replaceChildren(
        el("optgroup", { label: "Profiles" }, ...PROFILES.map((name) => option(name, name))),
        ...(scoring?.groups ?? []).map(({ name, tests }) =>
          el(
            "optgroup",
            { label: `Scored tests: ${name}` },
            ...tests.map((test) => option(`${test}`, `test ${test}`)),
          ),
        ),
        el(
          "optgroup",
          { label: "Practice" },
          ...(practice ?? []).map(({ name }) => option(name, name)),
        ),
      );
      choice.value = named ?? kept;
      choice.value ||= "small";
    },
  );
  watch(
    () => [state.place.seed],
    (seed) => {
      if (seed) byId("seed", HTMLInputElement).value = seed;
    },
  );
}

function showScore() {
  watch(
    () => [state.languages],
    (languages) => {
      part("source-open").hidden = languages.length === 0;
      part("grade-hint").textContent =
        `Or drop ${languages.length > 0 ? "a source here, or " : ""}outputs named 1.out to 20.out for the seed below, and p1.out and so on.`;
    },
  );
  // An old score is not shown beside a new attempt.
  const isCurrent = () =>
    !state.busy[laneOf(state.place.problem)] && !state.errors[laneOf(state.place.problem)];
  watch(
    () => [state.submissions[state.place.problem], isCurrent()],
    (submission, current) => {
      part("grade-clear").hidden = !submission;
      part("grade").replaceChildren(
        ...(submission?.report && current ? describeScore(submission, submission.report) : []),
      );
    },
  );
  watch(
    () => [state.busy[laneOf(state.place.problem)]],
    (doing) => doing && part("grade-panel").scrollIntoView({ block: "nearest" }),
  );
  watch(
    () => [state.place.output === "scored" && state.output === EMPTY],
    (missing) => (part("no-output").hidden = !missing),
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
  watch(
    () => [state.diagnosis, state.answer],
    (diagnosis, answer) => {
      const box = part("verdict");
      box.hidden = !diagnosis;
      box.className = `notice ${diagnosis?.verdict === "accepted" ? "good" : "bad"}`;
      box.replaceChildren(
        ...(diagnosis
          ? describeDiagnosis(diagnosis, (minute) => picture?.showMinute?.(minute))
          : []),
      );
      const count = diagnosis?.reason && answer && countWrong(state.output.text, answer.values);
      if (count) box.firstElementChild?.append(el("span", { class: "hint" }, ` ${count}`));
    },
  );
  watch(
    () => [state.diagnosis, state.drawing, state.answer],
    (diagnosis, _, answer) => {
      const { right_values: index = 0, reason, found, causes = [] } = diagnosis ?? {};
      const marked = reason && answer && index < answer.values.length;
      const yours = found ?? (reason === "too_few" ? "missing" : "not an integer");
      picture?.mark(marked ? { index, yours, causes } : undefined);
      if (!diagnosis) return;
      const { top, bottom } = part("picture-panel").getBoundingClientRect();
      if (top < 0 || (bottom > innerHeight && top > 20)) part("picture-panel").scrollIntoView();
    },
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
  showScore();
}

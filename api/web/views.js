// Draws the store on the page. Each view watches the few values that it shows.
import { askForDetail, explain, loadStatement } from "./actions.js";
import { button, byId, el, grouped } from "./dom.js";
import { Editor } from "./editor.js";
import { describeDiagnosis, describeGrade } from "./feedback.js";
import { locate } from "./locate.js";
import { statementElements } from "./statement.js";
import { pictures } from "./drawings/pictures.js";
import { state, watch, workOf } from "./store.js";

const SHOWN_CHARACTERS = 3000;
const PROFILES = ["tiny", "small", "edge", "max"];

/** @param {string} id */
const part = (id) => byId(id, HTMLElement);

function showProblems() {
  watch(
    () => [state.problems],
    (problems) =>
      part("problems").replaceChildren(
        ...problems.map(({ name }) => el("a", { href: `#${name}` }, name)),
      ),
  );
  watch(
    () => [state.problems, state.problem],
    (problems, shown) => {
      problems.forEach(({ name }, index) =>
        part("problems").children[index].setAttribute("aria-current", `${name === shown}`),
      );
      part("summary").textContent = problems.find(({ name }) => name === shown)?.summary ?? "";
    },
  );
  watch(
    ({ statement }) => [statement, state.problem],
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
    ({ scoring, input }) => [scoring, input.source],
    (scoring, source) => {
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
      );
      choice.value = source?.test ?? source?.profile ?? kept;
      choice.value ||= "small";
    },
  );
  watch(
    ({ input }) => [input.source],
    (source) => {
      if (source) byId("seed", HTMLInputElement).value = source.seed;
    },
  );
  watch(
    ({ replaced }) => [replaced.length],
    (count) => (part("undo").hidden = count === 0),
  );
}

/** @param {Editor} input */
function showProgressAndErrors(input) {
  watch(
    () => [Object.values(state.busy).filter(Boolean).join(" ")],
    (doing) => {
      part("status").textContent = doing;
      part("progress").hidden = !doing;
    },
  );
  watch(
    () => [state.error],
    (fault) => {
      const box = part("error");
      box.hidden = !fault;
      if (!fault) return;
      const place = locate(workOf().input.text, fault);
      box.replaceChildren(
        el("strong", {}, `${fault.title}${place ? ` on line ${place.line}` : ""}: `),
        fault.detail,
      );
      if (place) input.select(place);
      box.scrollIntoView({ block: "nearest" });
    },
  );
}

function showAnswer() {
  watch(
    ({ answer }) => [answer],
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
    ({ drawing, answer }) => [drawing, answer],
    (drawing, answer) => {
      closing.abort();
      closing = new AbortController();
      const explanation = /** @type {never} */ (drawing?.explanation);
      picture =
        explanation && answer
          ? pictures[state.problem]?.({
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
    ({ diagnosis }) => [diagnosis],
    (diagnosis) => {
      const box = part("verdict");
      box.hidden = !diagnosis;
      box.className = `notice ${diagnosis?.verdict === "accepted" ? "good" : "bad"}`;
      box.replaceChildren(
        ...(diagnosis
          ? describeDiagnosis(diagnosis, (minute) => picture?.showMinute?.(minute))
          : []),
      );
    },
  );
  watch(
    ({ diagnosis, drawing, answer }) => [diagnosis, drawing, answer],
    (diagnosis, _, answer) => {
      const { right_values: index = 0, reason, found, causes = [] } = diagnosis ?? {};
      const marked = reason && answer && index < answer.values.length;
      const yours = found ?? (reason === "too_few" ? "missing" : "not an integer");
      picture?.mark(marked ? { index, yours, causes } : undefined);
      if (!diagnosis) return;
      const { top, bottom } = part("picture-panel").getBoundingClientRect();
      if (top < 0 || (bottom > innerHeight && top > innerHeight / 5))
        part("picture-panel").scrollIntoView();
    },
  );
}

export function startViews() {
  const input = new Editor("input");
  new Editor("output");
  showProblems();
  showSources();
  showProgressAndErrors(input);
  showAnswer();
  showPictureAndVerdict();
  watch(
    ({ grade }) => [grade],
    (grade) => {
      part("grade").replaceChildren(...(grade ? describeGrade(grade) : []));
      if (grade) part("grade-panel").scrollIntoView({ block: "nearest" });
    },
  );
}

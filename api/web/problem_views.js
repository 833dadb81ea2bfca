// Draws the choice of problems, and what there is to read about the chosen one.
import { loadStatement } from "./catalogue.js";
import { byId, el, part, textBlock } from "./dom.js";
import { latestAddress } from "./navigation.js";
import { statementElements } from "./statement.js";
import { shownFacts, shownProblem, state, watch } from "./store.js";

const OPEN_SAMPLES = 3;

/** The built-in problems are links. A teacher may have dozens of problems, so those are in a menu. */
function showChoice() {
  const menu = byId("own-problems", HTMLSelectElement);
  const builtIn = () => state.problems.filter(({ own }) => !own);
  menu.addEventListener("change", () => (location.hash = menu.value));
  watch(
    () => [state.problems],
    (problems) => {
      const options = problems
        .filter(({ own }) => own)
        .map(({ name, summary }) =>
          el("option", { value: name }, summary && summary !== name ? `${name}: ${summary}` : name),
        );
      menu.replaceChildren(
        el("option", { value: "", disabled: "" }, "The course's problems"),
        ...options,
      );
      menu.hidden = options.length === 0;
      part("problems").replaceChildren(...builtIn().map(({ name }) => el("a", {}, name)));
    },
  );
  watch(
    () => [state.problems, state.place],
    (problems, { problem }) => {
      builtIn().forEach(({ name }, index) => {
        const link = part("problems").children[index];
        link.setAttribute("href", latestAddress(name));
        link.setAttribute("aria-current", `${name === problem}`);
      });
      const shown = shownProblem();
      menu.value = shown?.own ? problem : "";
      part("summary").textContent = shown?.summary ?? "";
      part("work").hidden = problems.length > 0 && problem !== "" && !shown;
      part("work").classList.toggle("own", Boolean(shown?.own));
    },
  );
}

function showStatement() {
  const statement = byId("statement", HTMLDetailsElement);
  // A teacher's problem has no picture, so its statement is what there is to see.
  watch(
    () => [Boolean(shownProblem()?.own)],
    (isOwn) => (statement.open = isOwn),
  );
  watch(
    () => [shownFacts().statement, state.place.problem],
    (html, problem) => {
      part("statement-text").replaceChildren(...statementElements(html ?? ""));
      if (problem && statement.open) queueMicrotask(loadStatement);
    },
  );
}

/** @param {import("./store.js").Facts} facts of a teacher's problem */
function sampleParts({ practice = [], scoring }) {
  const samples = practice.map(({ input, answer }, index) =>
    el(
      "div",
      { class: "example" },
      textBlock(`Sample ${index + 1}`, input),
      textBlock("Its answer", answer),
    ),
  );
  const more = samples.splice(OPEN_SAMPLES);
  const limits = scoring?.languages.map(
    ({ name, time_limit_ms: time, memory_limit_mib: memory }) =>
      `${name} ${time / 1000} s and ${memory} MiB`,
  );
  return [
    ...(scoring && samples.length === 0 ? [el("p", {}, "This problem has no samples.")] : samples),
    more.length > 0 ? el("details", {}, el("summary", {}, `${more.length} more`), ...more) : "",
    limits ? el("p", { class: "hint" }, `Limits: ${limits.join("; ")}.`) : "",
  ];
}

export function showProblems() {
  showChoice();
  showStatement();
  watch(
    () => [shownProblem()?.own && shownFacts().scoring],
    (isReady) => part("samples").replaceChildren(...(isReady ? sampleParts(shownFacts()) : [])),
  );
}

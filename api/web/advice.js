// Shows what a report says beside its points: the hints, the lines of the source, and the example.
import { PUBLIC_SEED } from "./address.js";
import { button, el, textBlock } from "./dom.js";
import { VERDICTS, hasFailed } from "./feedback.js";
import { openScoredTest } from "./navigation.js";
import { shownProblem } from "./store.js";

/** @typedef {import("./store.js").Report} Report */
/** @typedef {import("./store.js").Score} Score */

/**
 * The student's own source around a line that the server names, with that line marked.
 * @param {import("./store.js").SourcePlace} place
 */
function sourceLines({ file, line, source_lines: excerpt }) {
  if (!excerpt) return "";
  const rows = excerpt.lines.map((text, index) => {
    const number = excerpt.first + index;
    return el(number === line ? "mark" : "span", { "data-line": `${number}` }, text);
  });
  return el(
    "div",
    {},
    el("p", { class: "hint" }, `Line ${line} of ${file}`),
    el("pre", { class: "source" }, ...rows),
  );
}

/** @param {Report} report */
export const describeCompileError = (report) => [
  el("p", { class: "wrong" }, "The program does not compile."),
  sourceLines(report),
  textBlock("The compiler said", report.compiler_output ?? ""),
];

/** @param {NonNullable<Report["example"]>} example */
function exampleParts({ name, input, answer, output, failure = "wrong_answer", errors, message }) {
  const open = button(`Open ${name} in its picture`, () => openScoredTest(name));
  return [
    el(
      "p",
      {},
      el("b", { class: "wrong" }, VERDICTS[failure]),
      ...(shownProblem()?.own ? [` on sample ${name.slice(1)}. `] : [" on a small input. ", open]),
      message ?? "",
    ),
    el(
      "div",
      { class: "example" },
      textBlock("Input", input),
      textBlock("Right output", answer),
      textBlock("Yours", output),
    ),
    errors ? textBlock("Standard error", errors) : "",
  ];
}

/** @param {NonNullable<Report["public_test"]>} similar */
const similarTest = ({ test, confirmed }) =>
  el(
    "p",
    {},
    `Public test ${test} is like secret test s${test}${confirmed ? ", and the program fails it too" : ""}. `,
    button(`Open public test ${test}`, () => openScoredTest(`${test}`, PUBLIC_SEED)),
  );

/** @param {Score} score */
export function describeAdvice({ report, seed, leftOut }) {
  const { hints, example, tests, public_test: similar } = report;
  const items = hints.map((hint) => {
    const [first] = hint.evidence;
    const canOpen = seed && Number(first) && !shownProblem()?.own;
    const open = canOpen ? button(`Open test ${first}`, () => openScoredTest(first, seed)) : "";
    return el("li", {}, hint.summary, " ", open, sourceLines(hint));
  });
  const more =
    leftOut && !example
      ? " The outputs of the practice inputs, named p1.out and so on, can tell more."
      : "";
  return [
    items.length > 0
      ? el("ul", { class: "causes", "aria-label": "Hints" }, ...items)
      : tests.some(hasFailed)
        ? el("p", { class: "hint" }, `No known mistake fits.${more}`)
        : "",
    ...(example ? exampleParts(example) : []),
    similar && !seed ? similarTest(similar) : "",
  ];
}

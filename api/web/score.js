// Shows a scored submission: its groups, its hints and its example.
import { button, el } from "./dom.js";
import { VERDICTS } from "./feedback.js";
import { go } from "./navigation.js";
import { state } from "./store.js";

/** @typedef {import("./store.js").Submission} Submission */
/** @typedef {import("./store.js").Report} Report */

/** @param {Report["tests"][number]} result */
const hasFailed = ({ verdict }) => verdict !== "accepted" && verdict !== "missing";

/**
 * @param {string} name of a test or a practice input
 * @param {string | undefined} seed
 */
const open = (name, seed) =>
  go({
    problem: state.place.problem,
    ...(Number(name) ? { test: name, seed } : { practice: name }),
    output: "scored",
  });

/**
 * @param {string} title
 * @param {string} text
 */
const block = (title, text) =>
  el(
    "div",
    {},
    el("p", { class: "hint" }, title),
    el("pre", { tabindex: "0" }, text || "(nothing)"),
  );

/**
 * A source's tests are secret, so only those of outputs can be opened.
 * @param {Report["tests"][number]} result
 * @param {string | undefined} seed
 */
function testSign({ test, verdict }, seed) {
  const sort = verdict === "accepted" ? "passed" : verdict === "missing" ? "missing" : "failed";
  const text = `${{ passed: "✓", missing: "–", failed: "✕" }[sort]} ${test}`;
  const label = `Test ${test}: ${VERDICTS[verdict]}`;
  const element = seed
    ? button(text, () => open(`${test}`, seed), label)
    : el("span", { role: "img", "aria-label": label, title: label }, text);
  element.className = sort;
  return element;
}

/**
 * @param {Report} report
 * @param {string | undefined} seed
 */
function groupRows({ groups, tests }, seed) {
  return groups.map(({ name, score, points }) => {
    const own = tests.filter(({ group }) => group === name);
    const verdicts = new Set(
      own.filter(hasFailed).map(({ verdict }) => VERDICTS[verdict].replace("✕ ", "").toLowerCase()),
    );
    return el(
      "div",
      { class: "controls" },
      el("span", { class: "group-score" }, `${name}: ${score} of ${points}`),
      ...own.map((result) => testSign(result, seed)),
      el("span", { class: "hint" }, [...verdicts].join(", ")),
    );
  });
}

/**
 * @param {string} said by the compiler
 * @param {number} line of the first error, or 0
 * @param {string} source
 */
function compileError(said, line, source) {
  const text = source.split("\n")[line - 1];
  return [
    ...(text === undefined ? [] : [block(`Line ${line} of your source`, text)]),
    block("The compiler said", said),
  ];
}

/** @param {NonNullable<Report["example"]>} example */
function exampleParts({ name, input, answer, output, failure, errors }) {
  return [
    el(
      "p",
      {},
      `A small input on which it ${failure ? "fails" : "goes wrong"}: `,
      button(`Open ${name} in its picture`, () => open(name, undefined)),
    ),
    el(
      "div",
      { class: "example" },
      block("Input", input),
      block("Right output", answer),
      block("Yours", output),
    ),
    ...(errors ? [block("Standard error", errors)] : []),
  ];
}

/**
 * @param {Report} report
 * @param {string | undefined} seed
 */
function advice({ score, points, hints, example, tests }, seed) {
  const items = hints.map(({ summary, evidence: [first] }) =>
    el(
      "li",
      {},
      summary,
      " ",
      seed && Number(first) ? button(`Open test ${first}`, () => open(first, seed)) : "",
    ),
  );
  const none =
    score < points && tests.some(hasFailed)
      ? [
          el(
            "p",
            { class: "hint" },
            `No known mistake fits.${seed && !example ? " The outputs of the practice inputs, named p1.out and so on, can tell more." : ""}`,
          ),
        ]
      : [];
  return [
    ...(items.length > 0 ? [el("ul", { class: "causes", "aria-label": "Hints" }, ...items)] : none),
    ...(example ? exampleParts(example) : []),
  ];
}

/**
 * @param {Submission} submission
 * @param {Report} report
 */
export function describeScore({ seed, source, outputs, leftOut }, report) {
  const count = Object.keys(outputs).length;
  const about = source
    ? `for ${source.name}`
    : `with seed ${seed}, from ${count} output${count === 1 ? "" : "s"}`;
  const heading = el(
    "p",
    { class: "score" },
    `Score: ${report.score} of ${report.points}, ${about}`,
  );
  if (report.compiler_output !== undefined)
    return [
      el(
        "div",
        { class: "stack" },
        heading,
        el("p", { class: "wrong" }, "It does not compile."),
        ...compileError(report.compiler_output, report.line ?? 0, source?.text ?? ""),
      ),
    ];
  const notes =
    leftOut.length > 0
      ? [el("p", { class: "hint" }, `Not named like an output, so left out: ${leftOut.join(", ")}`)]
      : [];
  return [
    el("div", { class: "stack" }, heading, ...groupRows(report, seed), ...notes),
    el("div", { class: "stack" }, ...advice(report, seed)),
  ];
}

// Shows a verdict or a grade, with its likely causes.
import { openGradedTest } from "./actions.js";
import { button, el } from "./dom.js";

/** @typedef {import("./store.js").Cause} Cause */

const SHOWN_CAUSES = 2;

/** @type {Record<string, string>} */
const VERDICTS = {
  accepted: "✓ Accepted",
  wrong_answer: "✕ Wrong answer",
  bad_format: "✕ Bad format",
  missing: "No output",
};

/**
 * @param {import("./store.js").Causes} found
 * @param {(cause: Cause) => HTMLElement | ""} link to where the cause shows
 */
function causeList({ causes, too_large_for_some_causes: tooLarge }, link) {
  const items = causes.map((cause) => el("li", {}, cause.summary, " ", link(cause)));
  const more = items.splice(SHOWN_CAUSES);
  if (items.length === 0) {
    const words = tooLarge
      ? "This is too large to try every known mistake on. A small test may name yours."
      : "No known mistake gives exactly this.";
    return [el("p", { class: "hint" }, words)];
  }
  const rest = el(
    "details",
    {},
    el("summary", {}, `${more.length} more possible`),
    el("ul", {}, ...more),
  );
  return [
    el("ul", { class: "causes", "aria-label": "Likely causes" }, ...items),
    ...(more.length ? [rest] : []),
  ];
}

/**
 * @param {import("./store.js").Diagnosis} diagnosis
 * @param {(minute: number) => void} showMinute
 */
export function describeDiagnosis(diagnosis, showMinute) {
  const { verdict, message, subject, expected, found } = diagnosis;
  const words =
    found === undefined
      ? [message]
      : [
          `${subject}: yours is `,
          el("b", { class: "wrong" }, found),
          ", and the right value is ",
          el("b", {}, `${expected}`),
          ".",
        ];
  const heading = el("p", {}, el("strong", {}, `${VERDICTS[verdict]}: `), ...words);
  const link = (/** @type {Cause} */ { minute }) =>
    minute === undefined ? "" : button(`See minute ${minute}`, () => showMinute(minute));
  return verdict === "accepted" ? [heading] : [heading, ...causeList(diagnosis, link)];
}

/** @param {import("./store.js").TestResult} result */
function testButton({ test, verdict, message }) {
  const sort = verdict === "accepted" ? "passed" : verdict === "missing" ? "missing" : "failed";
  const sign = { passed: "✓", missing: "–", failed: "✕" }[sort];
  const element = button(
    `${sign} ${test}`,
    () => openGradedTest(test),
    `Test ${test}: ${VERDICTS[verdict]}`,
  );
  element.className = sort;
  element.title = message;
  return element;
}

/** @param {NonNullable<import("./store.js").Work["grade"]>} grade */
export function describeGrade({ result, seed, ignored }) {
  const groups = result.groups.map(({ name, score, points }) =>
    el(
      "div",
      { class: "controls" },
      el("span", { class: "group-score" }, `${name}: ${score} of ${points}`),
      ...result.tests.filter(({ group }) => group === name).map(testButton),
    ),
  );
  const wrong = result.tests.some(({ reason }) => reason);
  const link = (/** @type {Cause} */ { test }) =>
    test ? button(`Open test ${test}`, () => openGradedTest(test)) : "";
  return [
    el("p", { class: "score" }, `Score: ${result.score} of ${result.points}, with seed ${seed}`),
    ...(wrong ? causeList(result, link) : []),
    ...groups,
    ...(ignored.length
      ? [el("p", { class: "hint" }, `Not named like an output, so left out: ${ignored.join(", ")}`)]
      : []),
  ];
}

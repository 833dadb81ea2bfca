// Shows a score: its heading, and its tests by group.
import { PUBLIC_SEED } from "./address.js";
import { describeAdvice, describeCompileError } from "./advice.js";
import { button, el } from "./dom.js";
import { VERDICTS, hasFailed } from "./feedback.js";
import { openScoredTest } from "./navigation.js";
import { shownProblem } from "./store.js";

/** @typedef {import("./store.js").Score} Score */
/** @typedef {import("./store.js").TestResult} TestResult */

/** With more tests than this, each group's signs are folded away. */
const MOST_SIGNS = 40;

/** @param {number} points which may have a long fraction */
const rounded = (points) => `${Number(points.toFixed(2))}`;

/**
 * @param {TestResult} result
 * @param {string | undefined} seed of the tests, unless they are secret
 */
function testSign(result, seed) {
  const { test, verdict, skipped } = result;
  const sort = verdict === "accepted" ? "passed" : hasFailed(result) ? "failed" : "missing";
  const text = `${{ passed: "✓", missing: "–", failed: "✕" }[sort]} ${seed ? "" : "s"}${test}`;
  const name = !seed ? "Secret test" : shownProblem()?.own ? "Sample" : "Test";
  const label = `${name} ${test}: ${skipped ? "Skipped" : VERDICTS[verdict]}`;
  const element =
    seed && !shownProblem()?.own
      ? button(text, () => openScoredTest(`${test}`, seed), label)
      : el("span", { role: "img", "aria-label": label, title: label }, text);
  element.className = sort;
  return element;
}

/** @param {Score} score */
function groupRows({ report: { groups, tests }, seed }) {
  return groups.map(({ name, score, points }) => {
    const own = tests.filter(({ group }) => group === name);
    const verdicts = new Set(own.filter(hasFailed).map(({ verdict }) => VERDICTS[verdict]));
    const failures = [...verdicts].join(", ").replaceAll("✕ ", "").toLowerCase();
    const title = el(
      "span",
      { class: "group-score" },
      `${name}: ${rounded(score)} of ${rounded(points)}`,
    );
    const signs = own.map((result) => testSign(result, seed));
    if (tests.length <= MOST_SIGNS)
      return el(
        "div",
        { class: "controls" },
        title,
        ...signs,
        el("span", { class: "hint" }, failures),
      );
    const passed = own.filter(({ verdict }) => verdict === "accepted").length;
    const count = ` ${passed} of ${own.length} tests passed${failures && `; ${failures}`}`;
    return el(
      "details",
      {},
      el("summary", {}, title, el("span", { class: "hint" }, count)),
      el("div", { class: "controls" }, ...signs),
    );
  });
}

/** @param {Score} score of a program */
function notesOnProgram({ report: { passed_over: passedOver = [] }, seed }) {
  const own = shownProblem()?.own;
  return [
    !seed
      ? `Tests s1 and so on are secret.${own ? "" : " They differ from the public tests with the same numbers."}`
      : `This is a try on ${own ? "the samples" : "public tests, which you can open"}. Your mark comes from other tests.`,
    passedOver.length > 0 && `Other programs, which were not scored: ${passedOver.join(", ")}`,
  ];
}

/** @param {Score} score of outputs */
function notesOnOutputs({ report: { tests }, leftOut = [], seed }) {
  const missing = tests.filter(({ verdict }) => verdict === "missing").length;
  return [
    missing > 0 &&
      `${missing} of the ${tests.length} tests ${missing === 1 ? "has" : "have"} no output yet.`,
    `Single files that you add join this score${seed === PUBLIC_SEED ? "" : `, with seed ${seed}`}. Clear starts afresh.`,
    leftOut.length > 0 && `Not named like an output, so left out: ${leftOut.join(", ")}`,
  ];
}

/** @param {Score} score */
function headingOf({ report, seed, outputs, leftOut }) {
  const points = `Score: ${rounded(report.score)} of ${rounded(report.points)}`;
  if (!leftOut)
    return `${points}, for ${report.files?.slice(0, 5).join(", ")}${report.files?.[5] ? " and more" : ""}`;
  const count = Object.keys(outputs).length;
  const sent = `${count} output${count === 1 ? "" : "s"}`;
  if (report.tests.some(({ verdict }) => verdict !== "missing"))
    return `${points}, with seed ${seed}, from ${sent}`;
  const verdict = report.example
    ? "Some practice outputs are wrong"
    : "Every practice output is right";
  return `${verdict} (${sent}). Points come only from the tests' outputs, 1.out to ${report.tests.length}.out.`;
}

/** @param {Score} score */
export function describeScore(score) {
  const heading = el("p", { class: "score" }, headingOf(score));
  if (score.report.compiler_output !== undefined)
    return [el("div", { class: "stack" }, heading, ...describeCompileError(score.report))];
  const hasTests = score.report.tests.some(({ verdict }) => verdict !== "missing");
  const notes = (score.leftOut ? notesOnOutputs(score) : notesOnProgram(score)).flatMap((note) =>
    note ? [el("p", { class: "hint" }, note)] : [],
  );
  return [
    heading,
    el("div", { class: "stack" }, ...describeAdvice(score)),
    el("div", { class: "stack" }, ...(hasTests ? groupRows(score) : []), ...notes),
  ];
}

// Shows the verdict on one output, with its likely causes.
import { button, el, grouped } from "./dom.js";

/** @typedef {import("./store.js").Cause} Cause */

const SHOWN_CAUSES = 2;

/** @type {Record<string, string>} */
export const VERDICTS = {
  accepted: "✓ Accepted",
  wrong_answer: "✕ Wrong answer",
  bad_format: "✕ Bad format",
  missing: "No output",
  time_limit: "✕ Too slow",
  memory_limit: "✕ Too much memory",
  output_limit: "✕ Too much output",
  runtime_error: "✕ Crashed",
  compile_error: "✕ Does not compile",
};

/** @param {import("./store.js").TestResult} result */
export const hasFailed = ({ verdict }) => verdict !== "accepted" && verdict !== "missing";

/**
 * @param {import("./store.js").Diagnosis} found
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
      ? [`${message}.`]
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

/** @type {Record<string, string>} */
const FAILED_RUNS = {
  time_limit: "The program was stopped at the time limit.",
  memory_limit: "The program was stopped at the memory limit.",
  output_limit: "The program was stopped because it printed too much.",
  runtime_error: "The program crashed, or ended with an exit code other than 0.",
};

/** @param {string | undefined} verdict */
export const isFailedRun = (verdict = "") => verdict in FAILED_RUNS;

/**
 * Says how the scored program fared on the shown input, where its output cannot.
 * @param {string} verdict
 * @param {boolean} hasOutput whether the report has some of the output
 */
export function describeRun(verdict, hasOutput) {
  const words = isFailedRun(verdict)
    ? `${FAILED_RUNS[verdict]} Such a run earns no points, whatever it has printed.`
    : verdict === "accepted"
      ? "The program's output for this test was right."
      : `The report has ${hasOutput ? "only the start and the end" : "none"} of the program's output. To see where it goes wrong, download the input, run your program on it, and check what it prints.`;
  return [el("p", {}, el("strong", {}, `${VERDICTS[verdict]}: `), words)];
}

/**
 * The verdict names only the first wrong value.
 * @param {string} output
 * @param {number[]} answer
 */
export function countWrong(output, answer) {
  let [index, right] = [0, 0];
  for (const [word] of output.matchAll(/\S+/g)) right += Number(word === `${answer[index++]}`);
  const wrong = answer.length - right;
  return wrong > 0 && answer.length > 1
    ? `${grouped(wrong)} of the ${grouped(answer.length)} values ${wrong === 1 ? "is" : "are"} wrong or missing.${wrong > 1 ? " The first is marked." : ""}`
    : "";
}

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

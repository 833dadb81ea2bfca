// Shows progress, and each error beside the control that caused it.
import { loadStatement } from "./catalogue.js";
import { button, el, part } from "./dom.js";
import { locate } from "./locate.js";
import { complete } from "./navigation.js";
import { downloadInputs, laneOf } from "./scoring.js";
import { check, solve, validate } from "./solving.js";
import { state, watch } from "./store.js";

/** @typedef {import("./client.js").Fault} Fault */

/**
 * @param {string} id of the box
 * @param {() => Fault | undefined} select
 * @param {(() => unknown) | undefined} retry
 * @param {(fault: Fault) => string} [lead] the words in front
 */
function showError(id, select, retry, lead = () => "") {
  watch(
    () => [select()],
    (fault) => {
      const box = part(id);
      box.hidden = !fault;
      if (!fault) return box.replaceChildren();
      const again = fault.retry ?? retry;
      box.replaceChildren(
        el("strong", {}, lead(fault)),
        fault.detail,
        " ",
        fault.passing && again ? button("Try again", again) : "",
      );
      box.scrollIntoView({ block: "nearest" });
    },
  );
}

/** @param {import("./editor.js").Editor} input */
export function showMessages(input) {
  const of =
    (/** @type {string[]} */ ...lanes) =>
    () =>
      lanes.map((lane) => state.errors[lane]).find(Boolean);
  showError("page-error", of("page", "facts", "storage"), complete);
  showError("download-error", of("download"), downloadInputs, () => "Not downloaded: ");
  showError(
    "validate-error",
    of("validate"),
    validate,
    () => "It is not known whether this input is a valid test: ",
  );
  showError("statement-error", of("statement"), loadStatement);
  showError("source-error", of("input", "open input"), complete, () => "There is no input: ");
  showError("check-error", of("check", "open output"), check);
  showError("picture-error", of("detail"), undefined);
  showError(
    "grade-error",
    () => state.errors[laneOf(state.place.problem)],
    undefined,
    () => "Not scored: ",
  );
  showError("error", of("solve"), solve, (fault) => {
    if (fault.passing) return "";
    const place = locate(state.input?.text ?? "", fault);
    if (place) input.select(place);
    return `The input is wrong${place ? ` on line ${place.line}` : ""}: `;
  });
  watch(
    () => [state.broken],
    (fault) => {
      const box = part("rules-note");
      const what =
        fault?.type === "/errors/layout"
          ? "is not laid out exactly as the contest's are"
          : "breaks the contest's rules";
      box.hidden = !fault;
      box.textContent = fault
        ? `This input ${what}, so it is no valid test${fault.line ? ` (line ${fault.line})` : ""}: ${fault.detail}`
        : "";
    },
  );
  watch(
    () => [[...new Set(Object.values(state.busy))].filter(Boolean).join(" ")],
    (doing) => {
      part("status").textContent = doing;
      part("progress").hidden = !doing;
    },
  );
}

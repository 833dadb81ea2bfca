// Runs one piece of work at a time, and shows its progress and its errors.
import { ServerError, call } from "./client.js";
import { byId, el } from "./dom.js";

/** @typedef {(what: string, path: string, options?: { body?: Blob | FormData, accept?: string }) => Promise<string>} Step
 A request. It throws if its task has been abandoned, so a late reply changes nothing. */

const bar = byId("progress", HTMLElement);
const status = byId("status", HTMLElement);
const error = byId("error", HTMLElement);
let running = new AbortController();

/** Abandons the work in hand, whose results would be out of date. */
export function cancel() {
  running.abort();
  bar.hidden = true;
  status.textContent = "";
}

/** @param {string} text */
export function tell(text) {
  status.textContent = text;
}

/**
 * @param {(step: Step) => Promise<void>} work
 * @param {(fault: import("./client.js").Fault) => string} place shows the fault's place, and names it
 */
export async function runTask(work, place) {
  cancel();
  const { signal } = (running = new AbortController());
  error.hidden = true;
  bar.hidden = false;
  try {
    await work(async (what, path, options) => {
      tell(`${what}…`);
      const progress = (/** @type {number} */ bytes) => {
        if (bytes > 1e6) tell(`${what}… ${Math.floor(bytes / 1e6)} MB`);
      };
      const text = await call(path, { ...options, signal, progress });
      signal.throwIfAborted();
      return text;
    });
  } catch (thrown) {
    if (signal.aborted) return;
    const fault =
      thrown instanceof ServerError
        ? thrown.fault
        : { title: "No answer from the server", detail: `${thrown}` };
    error.replaceChildren(el("strong", {}, `${fault.title}${place(fault)}: `), fault.detail);
    error.hidden = false;
  }
  if (!signal.aborted) cancel();
}

// Runs work in lanes. A task cancels only the one before it in its own lane.
import { ServerError, call } from "./client.js";
import { state, update } from "./store.js";

/** @typedef {(what: string, path: string, options?: { body?: Blob | FormData, accept?: string }) => Promise<string>} Step
 A request. It throws if its task has been cancelled, so a late reply changes nothing. */

/** @type {Map<string, AbortController>} */
const running = new Map();

/**
 * @param {string} lane
 * @param {string | undefined} doing
 */
const tell = (lane, doing) => update({ busy: { ...state.busy, [lane]: doing } });

/** @param {string[]} lanes */
export function cancel(...lanes) {
  for (const lane of lanes) {
    running.get(lane)?.abort();
    if (running.delete(lane)) tell(lane, undefined);
  }
}

/**
 * @param {string} lane
 * @param {(step: Step) => Promise<void>} work
 * @param {(fault: import("./client.js").Fault) => void} [failed]
 */
export async function runTask(lane, work, failed = (error) => update({ error })) {
  cancel(lane);
  const controller = new AbortController();
  const { signal } = controller;
  running.set(lane, controller);
  try {
    await work(async (what, path, options) => {
      tell(lane, `${what}…`);
      const progress = (/** @type {number} */ bytes) => {
        if (bytes > 1e6 && !signal.aborted) tell(lane, `${what}… ${Math.floor(bytes / 1e6)} MB`);
      };
      const text = await call(path, { ...options, signal, progress });
      signal.throwIfAborted();
      return text;
    });
  } catch (thrown) {
    const unforeseen = { title: "Something went wrong", detail: "Please try again." };
    if (!signal.aborted) failed(thrown instanceof ServerError ? thrown.fault : unforeseen);
    if (!signal.aborted && !(thrown instanceof ServerError)) reportError(thrown);
  }
  if (running.get(lane) === controller) cancel(lane);
}

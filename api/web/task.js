// Runs work in lanes. A task cancels only the one before it in its own lane, and each lane has its own error.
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

/**
 * @param {string} lane
 * @param {import("./client.js").Fault | undefined} fault
 */
export const setError = (lane, fault) => update({ errors: { ...state.errors, [lane]: fault } });

/**
 * Ends what these lanes are doing, and takes their errors away.
 * @param {string[]} lanes
 */
export function cancel(...lanes) {
  for (const lane of lanes) {
    running.get(lane)?.abort();
    if (running.delete(lane)) tell(lane, undefined);
    if (state.errors[lane]) setError(lane, undefined);
  }
}

/**
 * @param {string} lane
 * @param {(step: Step) => Promise<void>} work
 * @param {(fault: import("./client.js").Fault) => void} [failed]
 */
export async function runTask(lane, work, failed = (fault) => setError(lane, fault)) {
  cancel(lane);
  const controller = new AbortController();
  const { signal } = controller;
  running.set(lane, controller);
  try {
    await work(async (what, path, options) => {
      signal.throwIfAborted();
      tell(lane, `${what}…`);
      const tellNews = (/** @type {string} */ words) => signal.aborted || tell(lane, words);
      const text = await call(path, { ...options, signal, tell: tellNews });
      signal.throwIfAborted();
      return text;
    });
  } catch (thrown) {
    const unforeseen = { detail: "Something went wrong.", passing: true };
    if (!signal.aborted) failed(thrown instanceof ServerError ? thrown.fault : unforeseen);
    if (!signal.aborted && !(thrown instanceof ServerError)) reportError(thrown);
  }
  if (running.get(lane) === controller && running.delete(lane)) tell(lane, undefined);
}

// Keeps the student's work in the tab's session storage, so that Reload loses nothing.
import { state } from "./store.js";

const KEY = "solverd-work";

/**
 * Storage holds a few megabytes. If it is full, long texts are left out.
 * @param {number} longest
 */
function packed(longest) {
  const { place, visited, drafts, submissions } = state;
  return JSON.stringify({ problem: place.problem, visited, drafts, submissions }, (name, value) =>
    name === "file" ? undefined : value?.text?.length > longest ? null : value,
  );
}

/** Returns whether all the drafts fitted. */
function save() {
  for (const longest of [2e6, 2e5, 2e4]) {
    try {
      sessionStorage.setItem(KEY, packed(longest));
      return state.drafts.every(({ doc }) => doc.text.length <= longest);
    } catch {
      // It is full or switched off.
    }
  }
  return state.drafts.length === 0;
}

/** Returns the problem that was shown last, or "". */
export function restoreAndKeepWork() {
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
  addEventListener("beforeunload", (event) => save() || event.preventDefault());
  try {
    const { problem = "", ...work } = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    for (const draft of work.drafts ?? []) {
      if (!draft.doc)
        Object.assign(draft, { doc: { text: "" }, name: `${draft.name} (too long to keep)` });
    }
    Object.assign(state, work);
    return `${problem}`;
  } catch {
    return "";
  }
}

// Keeps each problem's texts in the tab's session storage, so that Reload and Back lose nothing.
import { EMPTY, state } from "./store.js";

/** @typedef {import("./store.js").Doc} Doc */

const KEY = "solverd-texts";

/**
 * A generated text is not kept, since its source gives it again.
 * @param {Doc} doc
 */
const packed = (doc) =>
  doc === EMPTY ? null : { text: doc.source ? "" : doc.text, source: doc.source, typed: doc.typed };

/** @param {{ input: Doc, output: Doc }} texts */
const packedPair = ({ input, output }) => ({ input: packed(input), output: packed(output) });

/** @param {{ input: Doc | null, output: Doc | null }} texts */
const unpackedPair = ({ input, output }) => ({ input: input ?? EMPTY, output: output ?? EMPTY });

/** Storage holds a few megabytes. Returns whether all the current texts fitted. */
function save() {
  for (const longest of [Infinity, 200000]) {
    const fitting = (/** @type {Doc} */ doc) =>
      doc.source || doc.text.length <= longest ? doc : EMPTY;
    const works = [...state.works].map(([name, { input, output, replaced }]) => [
      name,
      packedPair({ input: fitting(input), output: fitting(output) }),
      replaced.map((pair) =>
        packedPair({ input: fitting(pair.input), output: fitting(pair.output) }),
      ),
    ]);
    try {
      sessionStorage.setItem(KEY, JSON.stringify(works));
      return longest === Infinity;
    } catch {
      // It is full or switched off.
    }
  }
  return false;
}

export function restoreAndKeepTexts() {
  try {
    for (const [name, texts, replaced] of JSON.parse(sessionStorage.getItem(KEY) ?? "[]")) {
      state.works.set(name, { ...unpackedPair(texts), replaced: replaced.map(unpackedPair) });
    }
  } catch {
    state.works.clear();
  }
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
  addEventListener("beforeunload", (event) => {
    const typed = [...state.works.values()].some(
      ({ input, output }) => input.typed || output.typed,
    );
    if (!save() && typed) event.preventDefault();
  });
}

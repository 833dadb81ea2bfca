// A text area that shows one of the store's texts. A browser needs many seconds to lay out megabytes,
// so only a part of a long text is shown.
import { edit, replace } from "./actions.js";
import { button, byId, grouped } from "./dom.js";
import { EMPTY, watch } from "./store.js";

const LONGEST_EDITABLE = 200000;
const EXCERPT = 4000;

export class Editor {
  #doc = EMPTY;
  #area;
  #note;
  #name;

  /** @param {"input" | "output"} name of the text, and the id of its area */
  constructor(name) {
    const area = (this.#area = byId(name, HTMLTextAreaElement));
    this.#note = byId(`${name}-note`, HTMLElement);
    this.#name = name;
    area.addEventListener("input", () =>
      edit({ [name]: (this.#doc = { text: area.value, typed: true }) }),
    );
    area.addEventListener("paste", (event) => this.#paste(event));
    watch(
      (work) => [work[name]],
      (doc) => {
        if (doc === this.#doc) return;
        this.#doc = doc;
        this.#show(0);
        area.scrollTo(0, 0);
      },
    );
  }

  /** @param {{ start: number, end: number }} range */
  select({ start, end }) {
    const area = this.#area;
    const from = this.#show(start);
    // Focusing scrolls to a caret, but not to a selection.
    area.blur();
    area.setSelectionRange(start - from, start - from);
    area.focus();
    area.setSelectionRange(start - from, end - from);
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    const pasted = event.clipboardData?.getData("text") ?? "";
    const { readOnly, value, selectionStart, selectionEnd } = this.#area;
    if (!readOnly && pasted.length <= LONGEST_EDITABLE) return;
    event.preventDefault();
    if (readOnly) {
      this.#explainLength("Nothing was pasted. Clear the box first to replace all its");
      return;
    }
    const text =
      value.slice(0, selectionStart) + pasted.replace(/\r\n?/g, "\n") + value.slice(selectionEnd);
    replace({ [this.#name]: { text, typed: true } });
  }

  /** @param {string} opening */
  #explainLength(opening) {
    const clear = button("Clear", () => {
      replace({ [this.#name]: { text: "" } });
      this.#area.focus();
    });
    this.#note.replaceChildren(`${opening} ${grouped(this.#doc.text.length)} characters. `, clear);
  }

  /**
   * Shows the text, or the part of it around this offset. Returns where what is shown starts.
   * @param {number} offset
   */
  #show(offset) {
    const { text } = this.#doc;
    const long = text.length > LONGEST_EDITABLE;
    const earliest = Math.max(0, offset - 200);
    const lineStart = earliest ? text.indexOf("\n", earliest) + 1 : 0;
    const from = !long ? 0 : lineStart > earliest && lineStart <= offset ? lineStart : earliest;
    this.#area.value = long ? text.slice(from, from + EXCERPT) : text;
    this.#area.readOnly = long;
    this.#note.hidden = !long;
    this.#explainLength("This is too long to edit, so you see only a part of its");
    return from;
  }
}

// A text area that shows one of the store's texts. A browser needs many seconds to lay out megabytes,
// so only a part of a long text is shown.
import { hashOf, withDraft } from "./address.js";
import { button, byId, el, grouped, part } from "./dom.js";
import { deleteDraft, edit, openDraft } from "./navigation.js";
import { EMPTY, draftsOf, shownDraft, state, watch } from "./store.js";

const LONGEST_EDITABLE = 200000;
const EXCERPT = 4000;

/**
 * A link to each of the student's own texts for this box.
 * @param {import("./store.js").Box} box
 */
function listDrafts(box) {
  const list = part(`${box}-drafts`);
  const remove = button(
    "Delete",
    () => {
      if (confirm(`Delete "${shownDraft(box)?.name}"? It cannot be brought back.`))
        deleteDraft(box);
    },
    `Delete this ${box}`,
  );
  list.after(remove);
  const own = () => draftsOf(box).map(([id, { name }]) => ({ id, name }));
  let listed = "";
  // The links are made anew only when the list changes, so that one keeps the keyboard's focus.
  watch(
    () => [state.place, JSON.stringify(own())],
    (place, names) => {
      if (names !== listed) list.replaceChildren(...own().map(({ name }) => el("a", {}, name)));
      listed = names;
      remove.hidden = !shownDraft(box);
      own().forEach(({ id }, index) => {
        const link = list.children[index];
        link.setAttribute("href", hashOf(withDraft(place, box, id)));
        link.setAttribute("aria-current", `${place[box] === id}`);
      });
    },
  );
}

export class Editor {
  #doc = EMPTY;
  #area;
  #note;
  #name;

  /** @param {import("./store.js").Box} name of the text, and the id of its area */
  constructor(name) {
    this.#area = byId(name, HTMLTextAreaElement);
    this.#note = part(`${name}-note`);
    this.#name = name;
    const box = part(`${name}-box`);
    box.addEventListener("input", () => edit(name, (this.#doc = { text: this.#area.value })));
    box.addEventListener("paste", (event) => this.#paste(event));
    watch(
      () => [state[name] ?? EMPTY],
      (doc) => doc === this.#doc || this.#open(doc),
    );
    listDrafts(name);
  }

  /**
   * Another text gets another element, so that the browser's own undo and redo cannot reach into it.
   * @param {import("./store.js").Doc} doc
   */
  #open(doc) {
    const old = this.#area;
    const hadFocus = old === document.activeElement;
    this.#doc = doc;
    this.#area = /** @type {HTMLTextAreaElement} */ (old.cloneNode());
    old.replaceWith(this.#area);
    this.#show(0);
    if (hadFocus) this.#area.focus();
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
      this.#explainLength("Nothing was pasted, since this text is too long to edit with its");
      return;
    }
    const text =
      value.slice(0, selectionStart) + pasted.replace(/\r\n?/g, "\n") + value.slice(selectionEnd);
    // The browser could not undo this paste, so the text that was there stays as a draft of its own.
    openDraft(this.#name, { text });
  }

  /** @param {string} opening */
  #explainLength(opening) {
    const clear = button("Start a new one", () => {
      openDraft(this.#name, { text: "" });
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

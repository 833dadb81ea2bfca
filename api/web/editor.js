// A text area that also takes files and very long texts. A browser needs many seconds to lay out
// megabytes, so a long text is kept aside and only a part of it is shown.
import { button, byId, el, grouped } from "./dom.js";

const LONGEST_EDITABLE = 200000;
const EXCERPT = 4000;

/** @param {Blob} file */
async function decode(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const mark = (bytes[0] << 8) | bytes[1];
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

export class Editor {
  /** The whole text, with LF line breaks. */
  text = "";
  /** @type {Blob | undefined} The bytes that the text came from, until it is edited. */
  #file;
  #area;
  #note;

  /**
   * @param {string} id of the text area; its note and button have ids that start with it
   * @param {(fromFile: boolean) => void} changed called when the user changes the text
   */
  constructor(id, changed) {
    const area = (this.#area = byId(id, HTMLTextAreaElement));
    this.#note = byId(`${id}-note`, HTMLElement);
    this.changed = changed;
    area.addEventListener("input", () => {
      this.text = area.value;
      this.#file = undefined;
      changed(false);
    });
    area.addEventListener("paste", (event) => this.#paste(event));
    area.addEventListener("dragover", (event) => event.preventDefault());
    area.addEventListener("drop", (event) => this.drop(event));

    const picker = el("input", { type: "file" });
    byId(`${id}-open`, HTMLElement).addEventListener("click", () => picker.click());
    picker.addEventListener("change", async () => {
      if (picker.files?.[0]) await this.#open(picker.files[0]);
      picker.value = "";
    });
  }

  /** What to send. A file goes as it is, so that the server judges its real bytes. */
  get body() {
    return this.#file ?? new Blob([this.text]);
  }

  /**
   * @param {string} text
   * @param {Blob} [file]
   */
  set(text, file) {
    this.text = text.replace(/\r\n?/g, "\n");
    this.#file = file;
    this.#show(0);
    this.#area.scrollTo(0, 0);
  }

  /** @param {DragEvent} event */
  drop(event) {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    this.#open(file);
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

  /** @param {File} file */
  async #open(file) {
    const copy = new Blob([await file.arrayBuffer()]);
    this.set(await decode(copy), copy);
    this.changed(true);
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    const pasted = event.clipboardData?.getData("text") ?? "";
    const { readOnly, value, selectionStart, selectionEnd } = this.#area;
    if (!readOnly && pasted.length <= LONGEST_EDITABLE) return;
    event.preventDefault();
    this.set(
      readOnly ? pasted : value.slice(0, selectionStart) + pasted + value.slice(selectionEnd),
    );
    this.changed(false);
  }

  /**
   * Shows the text, or the part of it around this offset. Returns where what is shown starts.
   * @param {number} offset
   */
  #show(offset) {
    const long = this.text.length > LONGEST_EDITABLE;
    const earliest = Math.max(0, offset - 200);
    const lineStart = earliest ? this.text.indexOf("\n", earliest) + 1 : 0;
    const from = !long ? 0 : lineStart > earliest && lineStart <= offset ? lineStart : earliest;
    this.#area.value = long ? this.text.slice(from, from + EXCERPT) : this.text;
    this.#area.readOnly = long;
    this.#note.hidden = !long;
    const clear = button("Clear", () => {
      this.set("");
      this.changed(false);
      this.#area.focus();
    });
    this.#note.replaceChildren(
      `Showing part of ${grouped(this.text.length)} characters, too many to edit. `,
      clear,
    );
    return from;
  }
}

// Files that the user opens, drops or saves.
import { el } from "./dom.js";
import { update } from "./store.js";

/**
 * Unlike Blob.text, a FileReader goes by the byte order mark.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
const decoded = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/**
 * @param {Blob} chosen
 * @returns {Promise<import("./store.js").Doc | undefined>} nothing, with an error shown, if it cannot be read
 */
export async function readDoc(chosen) {
  try {
    const file = new Blob([await chosen.arrayBuffer()]);
    const text = (await decoded(file)).replace(/\r\n?/g, "\n");
    return { text, file, typed: true };
  } catch {
    update({
      error: {
        title: "The file cannot be read",
        detail: "It may be a folder, or have changed since you chose it. Choose it again.",
      },
    });
    return undefined;
  }
}

/**
 * @param {HTMLElement} opener a button
 * @param {boolean} multiple
 * @param {(files: File[]) => void} use
 */
export function offerPicker(opener, multiple, use) {
  opener.addEventListener("click", () => {
    const picker = el("input", { type: "file", ...(multiple && { multiple: "" }) });
    picker.addEventListener("change", () => picker.files?.length && use([...picker.files]));
    picker.click();
  });
}

/**
 * A name that differs with the text, so that an older download is not taken for this one.
 * @param {string} problem
 * @param {string} text
 */
export function inputFileName(problem, text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${problem}-${(hash >>> 0).toString(16)}.in`;
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

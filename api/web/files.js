// Files that the user opens, drops or saves.
import { ServerError } from "./client.js";
import { el } from "./dom.js";

/** More than this are refused, so a dropped folder is searched only until it has one more. */
export const MOST_FILES = 300;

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
 * Copies the bytes, so that it no longer matters what happens to the file on disk.
 * @param {File} chosen
 * @returns {Promise<import("./store.js").Doc>}
 */
export async function readDoc(chosen) {
  try {
    const file = new Blob([await chosen.arrayBuffer()]);
    return { text: (await decoded(file)).replace(/\r\n?/g, "\n"), file };
  } catch {
    throw new ServerError({ detail: `${chosen.name} cannot be read. Choose it again.` });
  }
}

/** @param {{ name: string }} file */
const isVisible = ({ name }) => !name.startsWith(".") && name !== "__MACOSX";

/**
 * Adds the files in a dropped file or folder.
 * @param {FileSystemEntry} entry
 * @param {File[]} files
 */
async function gather(entry, files) {
  if (entry.isFile) {
    files.push(
      await new Promise((...ends) => /** @type {FileSystemFileEntry} */ (entry).file(...ends)),
    );
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @returns {Promise<FileSystemEntry[]>} */
  const readSome = () => new Promise((...ends) => reader.readEntries(...ends));
  for (let entries = await readSome(); entries.length > 0; entries = await readSome()) {
    for (const inner of entries.filter(isVisible))
      if (files.length <= MOST_FILES) await gather(inner, files);
  }
}

/**
 * Call it during the drop.
 * @param {DataTransfer} transfer
 */
export async function droppedFiles(transfer) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const isFolder = entries.some((entry) => entry.isDirectory);
  if (!isFolder) return { files: [...transfer.files], isFolder };
  /** @type {File[]} */
  const files = [];
  for (const entry of entries) await gather(entry, files);
  return { files, isFolder };
}

/**
 * @param {HTMLElement} opener a button
 * @param {Record<string, string>} attributes of the file input, such as `multiple`
 * @param {(files: File[]) => void} use
 */
export function offerPicker(opener, attributes, use) {
  opener.addEventListener("click", () => {
    const picker = el("input", { type: "file", ...attributes });
    picker.addEventListener("change", () => {
      const files = [...(picker.files ?? [])].filter(isVisible);
      if (files.length > 0) use(files);
    });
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

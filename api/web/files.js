// Files that the user opens, drops or saves.
import { ServerError } from "./client.js";
import { el } from "./dom.js";

/** @typedef {{ path: string, file: Blob }} NamedFile the path has a slash only for a file of a folder */

/** The search of a dropped folder ends here. Scoring refuses far fewer files than this. */
const MOST_GATHERED = 20000;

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
 * @param {NamedFile} chosen
 */
export async function readFile({ path, file }) {
  try {
    return new Blob([await file.arrayBuffer()]);
  } catch {
    throw new ServerError({ detail: `${path} cannot be read. Choose it again.` });
  }
}

/**
 * @param {Blob} file
 * @returns {Promise<import("./store.js").Doc>}
 */
export const docOf = async (file) => ({
  text: (await decoded(file)).replace(/\r\n?/g, "\n"),
  file,
});

/** @param {NamedFile} chosen */
export const readDoc = async (chosen) => docOf(await readFile(chosen));

/** @param {string} path */
const isVisible = (path) => !/(^|\/)(\.|__MACOSX)/.test(path);

/** @param {File} file */
const named = (file) => ({ path: file.webkitRelativePath || file.name, file });

/**
 * Adds the files in a dropped file or folder.
 * @param {FileSystemEntry} entry
 * @param {NamedFile[]} files
 */
async function gather(entry, files) {
  if (entry.isFile) {
    const file = await new Promise((...ends) =>
      /** @type {FileSystemFileEntry} */ (entry).file(...ends),
    );
    files.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @returns {Promise<FileSystemEntry[]>} */
  const readSome = () => new Promise((...ends) => reader.readEntries(...ends));
  for (let entries = await readSome(); entries.length > 0; entries = await readSome()) {
    for (const inner of entries.filter(({ name }) => isVisible(name)))
      if (files.length < MOST_GATHERED) await gather(inner, files);
  }
}

/**
 * Call it during the drop.
 * @param {DataTransfer} transfer
 */
export async function droppedFiles(transfer) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return [...transfer.files].map(named);
  /** @type {NamedFile[]} */
  const files = [];
  for (const entry of entries) await gather(entry, files);
  return files;
}

/**
 * @param {HTMLElement} opener a button
 * @param {Record<string, string>} attributes of the file input, such as `multiple`
 * @param {(files: NamedFile[]) => void} use
 */
export function offerPicker(opener, attributes, use) {
  opener.addEventListener("click", () => {
    const picker = el("input", { type: "file", ...attributes });
    picker.addEventListener("change", () => {
      const files = [...(picker.files ?? [])].map(named).filter(({ path }) => isVisible(path));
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

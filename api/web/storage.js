// Keeps the student's texts and scores in the browser, so that they outlive the tab. Each is a record
// of its own, written when it changes. So a page can never overwrite a text that it has not changed.
import { state, update } from "./store.js";

/** @typedef {"drafts" | "scores"} Table */
/** @typedef {{ table: Table, id: string, value?: unknown }} Change with no value, the record is deleted */

const STORE = "work";

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function openDatabase() {
  const request = indexedDB.open("solverd");
  request.onupgradeneeded = () =>
    request.result.createObjectStore(STORE, { keyPath: ["table", "id"] });
  return resultOf(request);
}

const database = openDatabase();

/** Tells the other open pages of each change. */
const otherPages = new BroadcastChannel("solverd");

/** @type {Map<string, Change>} The changes that are not in the database yet, by their ids. */
const unsaved = new Map();

/** @param {Change[]} changes */
function apply(changes) {
  /** @type {Record<Table, Record<string, unknown>>} */
  const tables = { drafts: { ...state.drafts }, scores: { ...state.scores } };
  for (const { table, id, value } of changes) {
    if (value) tables[table][id] = value;
    else delete tables[table][id];
  }
  update(/** @type {Partial<import("./store.js").State>} */ (tables));
}

/** @param {Change} change */
async function save(change) {
  const transaction = (await database).transaction(STORE, "readwrite");
  const store = transaction.objectStore(STORE);
  if (change.value) store.put(change);
  else store.delete([change.table, change.id]);
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = reject;
    transaction.commit();
  });
  if (unsaved.get(change.id) === change) unsaved.delete(change.id);
}

const NOT_KEPT = {
  detail:
    "This browser cannot store your work, so your texts and scores last only as long as this page.",
};

/**
 * Replaces or deletes one text or one score.
 * @template {Table} Name
 * @param {Name} table
 * @param {string} id
 * @param {import("./store.js").State[Name][string]} value
 */
export function keep(table, id, value) {
  const change = { table, id, value };
  unsaved.set(id, change);
  apply([change]);
  otherPages.postMessage(change);
  save(change).catch(() => update({ errors: { ...state.errors, storage: NOT_KEPT } }));
}

/** Reads all that is stored. What this page has changed meanwhile stays. */
export async function restoreWork() {
  try {
    const stored = await resultOf((await database).transaction(STORE).objectStore(STORE).getAll());
    apply([...stored, ...unsaved.values()]);
  } catch {
    // The first change that cannot be saved tells the student.
  }
}

/** @param {(table?: Table) => void} changed is called after another page has changed that table, or any */
export function shareWork(changed) {
  otherPages.onmessage = ({ data }) => {
    apply([data]);
    changed(data.table);
  };
  // A page that Back brings out of the browser's cache has missed the changes since it was left.
  addEventListener("pageshow", ({ persisted }) => persisted && restoreWork().then(() => changed()));
  addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());
}

/** @typedef {"sessionStorage" | "localStorage"} Shelf the first lasts only as long as the tab */

/**
 * Reads a small note, such as the tab's latest address.
 * @param {string} name
 * @param {Shelf} shelf
 */
export function recall(name, shelf = "sessionStorage") {
  try {
    return window[shelf].getItem(name) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} name
 * @param {string} value
 * @param {Shelf} shelf
 */
export function remember(name, value, shelf = "sessionStorage") {
  try {
    window[shelf].setItem(name, value);
  } catch {
    // The page works without its notes.
  }
}

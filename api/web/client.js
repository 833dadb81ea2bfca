// Calls the server that sent the page, and asks for its token if it wants one.
import { byId } from "./dom.js";

/** @typedef {{ detail: string, type?: string, pointer?: string, line?: number, passing?: boolean }} Fault `passing` if another try may work */

export class ServerError extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.detail);
    this.fault = fault;
  }
}

/** Kept only for as long as the page is open. */
let token = "";

/** @type {Promise<boolean> | undefined} The open dialog, which all waiting requests share. */
let asking;

/** @returns {Promise<boolean>} whether the user gave one */
async function askForToken() {
  const dialog = byId("token-dialog", HTMLDialogElement);
  const field = byId("token", HTMLInputElement);
  byId("token-hint", HTMLElement).textContent = token
    ? "That token was refused. Try again."
    : "It is the value of SOLVERD_TOKEN on the server.";
  field.value = dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  if (dialog.returnValue) token = field.value.trim();
  return Boolean(dialog.returnValue);
}

/**
 * @typedef {object} Options
 * @property {Blob | FormData} [body]
 * @property {string} [accept]
 * @property {AbortSignal} signal
 * @property {(bytes: number) => void} progress told how much of the reply has come
 */

const UNREACHABLE = {
  detail: "The server cannot be reached. Your texts are still here.",
  passing: true,
};

/**
 * A proxy in front of the server may answer in a form of its own.
 * @param {Response} response
 * @returns {Promise<Fault>}
 */
async function faultOf(response) {
  const { status } = response;
  const fault = await response.json().catch(() => undefined);
  if (status === 401) return { detail: "This needs a token.", passing: true };
  if (status >= 500)
    return { detail: `The server is busy or down (error ${status}).`, passing: true };
  if (typeof fault?.type === "string" && typeof fault.detail === "string") return fault;
  return {
    detail:
      status === 413
        ? "It is too large for this server."
        : `The server refused this with error ${status}.`,
  };
}

/**
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
 * @param {(bytes: number) => void} progress
 */
async function readAll(body, progress) {
  const reader = body.getReader();
  const pieces = [];
  let received = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value);
    progress((received += piece.value.length));
  }
  return new Blob(pieces).text();
}

/** @returns {never} */
function unreachable() {
  throw new ServerError(UNREACHABLE);
}

/**
 * @param {string} path
 * @param {Options} options
 * @returns {Promise<string>}
 */
export async function call(path, options) {
  const { body, accept = "application/json", signal, progress } = options;
  const headers = { accept, ...(token && { authorization: `Bearer ${token}` }) };
  const method = body ? "POST" : "GET";
  const response = await fetch(path, { method, body, headers, signal }).catch(unreachable);
  if (response.status === 401) {
    asking ??= askForToken().finally(() => (asking = undefined));
    if (await asking) return call(path, options);
  }
  if (!response.ok || !response.body) throw new ServerError(await faultOf(response));
  return readAll(response.body, progress).catch(unreachable);
}

/**
 * Keeps `expected` and `found` as digits, since a number would round them past 2^53.
 * @param {string} json
 */
export const parseReply = (json) =>
  JSON.parse(json.replace(/(, "(?:expected|found)": )(-?\d+)/g, '$1"$2"'));

/**
 * Where a test or a profile's input comes from.
 * @param {import("./address.js").Place} place
 */
export const inputPath = ({ problem, test, profile = "", seed = "" }) =>
  test
    ? `${problem}/tests/${encodeURIComponent(test)}?${new URLSearchParams({ seed })}`
    : `${problem}/generate?${new URLSearchParams({ profile, seed })}`;

/** @param {string} text */
const shellQuoted = (text) => `'${text.replaceAll("'", `'\\''`)}'`;

/**
 * The command that does what Solve does. It fetches a generated input, holds a short one, and reads any
 * other from a file. The token is named as a variable.
 * @param {import("./address.js").Place} place
 * @param {string} text
 * @param {string} file
 */
export function curlCommand(place, text, file) {
  const { problem, seed } = place;
  const headers = `-H 'Accept: text/plain'${token ? ' -H "Authorization: Bearer $SOLVERD_TOKEN"' : ""}`;
  const curl = (/** @type {string} */ path) =>
    `curl -sS ${headers} ${shellQuoted(new URL(path, location.href).href)}`;
  const needsFile = !seed && text.length > 2000;
  const feed = seed ? curl(inputPath(place)) : `printf %s ${shellQuoted(text)}`;
  const command = needsFile
    ? `${curl(problem)} --data-binary @${file}`
    : `${feed} | ${curl(problem)} --data-binary @-`;
  return { command, needsFile };
}

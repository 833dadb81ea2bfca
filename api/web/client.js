// Calls the server that sent the page, and asks for its token if it wants one.
import { byId } from "./dom.js";

/** @typedef {{ title: string, detail: string, type?: string, pointer?: string, line?: number }} Fault */

export class ServerError extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.detail);
    this.fault = fault;
  }
}

/** Kept only for as long as the page is open. */
let token = "";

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

/**
 * @param {string} path
 * @param {Options} options
 * @returns {Promise<string>}
 */
export async function call(path, options) {
  const { body, accept = "application/json", signal, progress } = options;
  const headers = { accept, ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(path, { method: body ? "POST" : "GET", body, headers, signal });
  if (response.status === 401 && (await askForToken())) return call(path, options);
  if (!response.ok || !response.body) {
    // A proxy in front of the server may answer with something other than JSON.
    const fallback = { title: `Error ${response.status}`, detail: response.statusText };
    throw new ServerError(await response.json().catch(() => fallback));
  }
  const reader = response.body.getReader();
  const pieces = [];
  let received = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value);
    progress((received += piece.value.length));
  }
  return new Blob(pieces).text();
}

/** @param {string} text */
const shellQuoted = (text) => `'${text.replaceAll("'", `'\\''`)}'`;

/**
 * The command that does what Solve does. A long input is named as a file, and the token as a variable.
 * @param {string} problem
 * @param {string} input
 */
export function curlCommand(problem, input) {
  const inline = input.length <= 2000;
  return [
    inline
      ? `printf %s ${shellQuoted(input)} | curl --data-binary @-`
      : `curl --data-binary @${problem}.in`,
    "-H 'Accept: text/plain'",
    ...(token ? ['-H "Authorization: Bearer $SOLVERD_TOKEN"'] : []),
    shellQuoted(new URL(problem, location.href).href),
  ].join(" ");
}

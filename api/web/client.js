// Calls the server that sent the page, and asks for its token if it wants one.
import { state } from "./store.js";
import { askForToken } from "./token.js";

/**
 * @typedef {object} Fault
 * @property {string} detail
 * @property {string} [type]
 * @property {string} [pointer]
 * @property {number} [line]
 * @property {boolean} [passing] another try may work
 * @property {() => unknown} [retry] makes that try
 */

export class ServerError extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.detail);
    this.fault = fault;
  }
}

/**
 * @typedef {object} Options
 * @property {Blob | FormData} [body]
 * @property {string} [accept]
 * @property {AbortSignal} signal
 * @property {(words: string) => void} tell is given news of a long request
 */

export const NEEDS_TOKEN = { detail: "This needs a token.", passing: true };

const UNREACHABLE = {
  detail: "The server cannot be reached. Your work is still here.",
  passing: true,
};

/**
 * A proxy in front of the server may answer in a form of its own.
 * @param {number} status
 * @param {Fault | undefined} fault the reply's body
 * @param {number} [seconds] after which to try again
 * @returns {Fault}
 */
function faultOf(status, fault, seconds = 0) {
  const wait = seconds > 90 ? `${Math.round(seconds / 60)} minutes` : `${seconds} seconds`;
  if (status === 401) return NEEDS_TOKEN;
  if (status >= 500)
    return {
      detail: `The server is busy or down (error ${status}).${seconds > 1 ? ` It may be free in ${wait}.` : ""}`,
      passing: true,
    };
  if (typeof fault?.type === "string" && typeof fault.detail === "string") return fault;
  return {
    detail:
      status === 413
        ? "It is too large for this server."
        : `The server refused this with error ${status}.`,
  };
}

/** @returns {never} */
function unreachable() {
  throw new ServerError(UNREACHABLE);
}

/**
 * Gives a body's text in pieces, as they come.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
 */
async function* piecesOf(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  for (let piece; !(piece = await reader.read().catch(unreachable)).done;) yield piece.value;
}

/**
 * @param {AsyncIterable<string>} pieces
 * @param {Options["tell"]} tell
 */
async function readAll(pieces, tell) {
  let text = "";
  for await (const piece of pieces) {
    text += piece;
    if (text.length > 1e6) tell(`Receiving… ${Math.floor(text.length / 1e6)} MB`);
  }
  return text;
}

/** @param {{ stage: string, ahead: number, done: number, total: number }} progress */
function progressInWords({ stage, ahead, done, total }) {
  if (stage === "waiting") return `Waiting in the queue, with ${ahead} ahead of you…`;
  if (stage === "compiling") return "Compiling…";
  return done < total ? `Running: ${done} of ${total} tests done…` : "Looking for hints…";
}

/**
 * Follows a submission's events, and returns its report. Each event's data is one line of JSON.
 * @param {AsyncIterable<string>} pieces
 * @param {Options["tell"]} tell
 */
async function readEvents(pieces, tell) {
  let rest = "";
  for await (const piece of pieces) {
    const events = (rest + piece).split("\n\n");
    rest = events.pop() ?? "";
    for (const event of events) {
      const [, name, data] = event.match(/^event: (\w+)\ndata: (.*)$/s) ?? [];
      if (name === "report") return data;
      if (name === "progress") tell(progressInWords(JSON.parse(data)));
      if (name === "error")
        throw new ServerError(faultOf(JSON.parse(data).status, JSON.parse(data)));
    }
  }
  return unreachable();
}

/**
 * @param {string} path
 * @param {Options} options
 * @returns {Promise<string>}
 */
export async function call(path, options) {
  const { body, accept = "application/json", signal, tell } = options;
  const { token } = state;
  const headers = { accept, ...(token && { authorization: `Bearer ${token}` }) };
  const method = body ? "POST" : "GET";
  const response = await fetch(path, { method, body, headers, signal }).catch(unreachable);
  if (response.status === 401 && (token !== state.token || (await askForToken(Boolean(token)))))
    return call(path, options);
  if (!response.ok || !response.body) {
    const fault = await response.json().catch(() => undefined);
    throw new ServerError(
      faultOf(response.status, fault, Number(response.headers.get("retry-after"))),
    );
  }
  return (accept === "text/event-stream" ? readEvents : readAll)(piecesOf(response.body), tell);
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
  const headers = `-H 'Accept: text/plain'${state.token ? ' -H "Authorization: Bearer $SOLVERD_TOKEN"' : ""}`;
  const curl = (/** @type {string} */ path) =>
    `curl -sS ${headers} ${shellQuoted(new URL(path, location.href).href)}`;
  const needsFile = !seed && text.length > 2000;
  const feed = seed ? curl(inputPath(place)) : `printf %s ${shellQuoted(text)}`;
  const command = needsFile
    ? `${curl(problem)} --data-binary @${file}`
    : `${feed} | ${curl(problem)} --data-binary @-`;
  return { command, needsFile };
}

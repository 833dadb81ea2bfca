// Finds the place in an input that an error is about.

/**
 * @param {string} text
 * @param {number} line from 1
 */
function offsetOfLine(text, line) {
  let offset = 0;
  for (let passed = 1; passed < line; passed++) {
    const end = text.indexOf("\n", offset);
    if (end < 0) break;
    offset = end + 1;
  }
  return offset;
}

/** @param {string} string in its quotes */
function decoded(string) {
  try {
    return JSON.parse(string);
  } catch {
    return string;
  }
}

/**
 * Where the value starts, or else the nearest value around it, as for a member that is missing.
 * @param {string} json
 * @param {string} pointer
 */
function valueAtPointer(json, pointer) {
  const wanted = pointer
    .split("/")
    .slice(1)
    .map((name) => name.replaceAll("~1", "/").replaceAll("~0", "~"));
  /** @type {(string | number)[]} */
  const path = [];
  let best = { offset: 0, length: 1, depth: 0 };
  let atName = false;
  for (const { 0: token, index } of json.matchAll(/"(?:[^"\\]|\\.)*"|[{}[\],]|[^\s"{}[\],:]+/g)) {
    const last = path.length - 1;
    if (token === "}" || token === "]") {
      path.pop();
      atName = false;
    } else if (token === ",") {
      const step = path[last];
      atName = typeof step === "string";
      if (typeof step === "number") path[last] = step + 1;
    } else if (atName) {
      path[last] = `${decoded(token)}`;
      atName = false;
    } else {
      if (path.length >= best.depth && path.every((step, depth) => `${step}` === wanted[depth])) {
        best = { offset: index, length: token.length, depth: path.length };
      }
      atName = token === "{";
      if (atName || token === "[") path.push(atName ? "" : 0);
    }
  }
  return best;
}

/**
 * The server names only the line of broken JSON. The browser's own parser may know the column.
 * @param {string} json
 */
function offsetOfBreak(json) {
  try {
    JSON.parse(json);
  } catch (error) {
    const [, line, column] = `${error}`.match(/line (\d+) column (\d+)/) ?? [];
    if (line) return offsetOfLine(json, Number(line)) + Number(column) - 1;
  }
  return undefined;
}

/**
 * @param {string} text with LF line breaks
 * @param {{ line?: number, pointer?: string }} fault
 * @returns {{ start: number, end: number, line: number } | undefined} the line to select, or where one
 *   line holds many records, the value
 */
export function locate(text, { line, pointer = "" }) {
  if (!line && !pointer) return undefined;
  const json = /^\s*[{[]/.test(text);
  const value = json && pointer ? valueAtPointer(text, pointer) : undefined;
  let offset = line ? offsetOfLine(text, line) : (value?.offset ?? 0);
  // An input that ends too soon is at fault on a line that it does not have.
  if (offset > 0 && offset === text.length) offset--;
  const start = offset > 0 ? text.lastIndexOf("\n", offset - 1) + 1 : 0;
  const found = text.indexOf("\n", offset);
  const end = found < 0 ? text.length : found;
  const broken = json && line ? offsetOfBreak(text) : undefined;
  line ??= text.slice(0, start).split("\n").length;
  if (end - start <= 120 && !(json && text.slice(start, end).trim() === text.trim()))
    return { start, end, line };
  const at = Math.min(broken ?? value?.offset ?? start, end);
  return {
    start: at,
    end: Math.min(end, at + (broken === undefined ? (value?.length ?? 0) : 1)),
    line,
  };
}

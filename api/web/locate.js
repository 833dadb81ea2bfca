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
function offsetOfPointer(json, pointer) {
  const wanted = pointer
    .split("/")
    .slice(1)
    .map((name) => name.replaceAll("~1", "/").replaceAll("~0", "~"));
  /** @type {(string | number)[]} */
  const path = [];
  let best = { offset: 0, depth: 0 };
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
        best = { offset: index, depth: path.length };
      }
      atName = token === "{";
      if (atName || token === "[") path.push(atName ? "" : 0);
    }
  }
  return best.offset;
}

/**
 * @param {string} text with LF line breaks
 * @param {{ line?: number, pointer?: string }} fault
 * @returns {{ start: number, end: number, line: number } | undefined} the line to select
 */
export function locate(text, { line, pointer }) {
  if (!line && !pointer) return undefined;
  let offset = line ? offsetOfLine(text, line) : offsetOfPointer(text, pointer ?? "");
  // An input that ends too soon is at fault on a line that it does not have.
  if (offset > 0 && offset === text.length) offset--;
  const start = offset > 0 ? text.lastIndexOf("\n", offset - 1) + 1 : 0;
  const found = text.indexOf("\n", offset);
  const end = found < 0 ? text.length : found;
  line ??= text.slice(0, start).split("\n").length;
  // Compact JSON is all one line, so there select only from the value on.
  return end - start > 2000
    ? { start: offset, end: Math.min(end, offset + 40), line }
    : { start, end, line };
}

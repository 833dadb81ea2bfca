// Connects the page's controls to the server and to the drawings.
import { ServerError, curlCommand } from "./client.js";
import { byId, download, el, grouped } from "./dom.js";
import { Editor } from "./editor.js";
import { locate } from "./locate.js";
import { pictures } from "./pictures.js";
import { cancel, runTask, tell } from "./task.js";

/** @typedef {import("./task.js").Step} Step */
/** @typedef {{ name: string, summary: string, sample_text: string }} Problem */
/** @typedef {{ answer: Blob, picture?: import("./pictures.js").Picture, closing: AbortController }} Solved */

const SHOWN_CHARACTERS = 3000;
const VERDICTS = {
  accepted: "✓ Accepted",
  wrong_answer: "✕ Wrong answer",
  bad_format: "✕ Bad format",
};

/** @param {string} id */
const part = (id) => byId(id, HTMLElement);

/** @type {Problem} */
let problem = { name: "", summary: "", sample_text: "" };
/** @type {Solved | undefined} Always of the input as it now stands. */
let solved;
/** @type {Map<string, { text: string, body: Blob }>} Each problem's input, while another is shown. */
const drafts = new Map();

const input = new Editor("input", (fromFile) => {
  cancel();
  forgetAnswer();
  if (fromFile) run(solve);
});
const output = new Editor("output", forgetVerdict);

/**
 * Until the problems have loaded, as when the token was not given, any work tries that again.
 * @param {(step: Step) => Promise<void>} work
 */
function run(work) {
  return runTask(problem.name ? work : loadProblems, (fault) => {
    const found = locate(input.text, fault);
    if (found) input.select(found);
    return found ? ` on line ${found.line}` : "";
  });
}

function forgetVerdict() {
  part("verdict").hidden = true;
  solved?.picture?.mark(undefined);
}

/** @param {boolean} enabled */
function enableAnswerButtons(enabled) {
  for (const id of ["download", "download-input", "copy"])
    byId(id, HTMLButtonElement).disabled = !enabled;
}

function forgetAnswer() {
  forgetVerdict();
  solved?.closing.abort();
  solved = undefined;
  part("answer").textContent = part("answer-size").textContent = "";
  part("picture").replaceChildren(el("p", { class: "notice" }, "Solve the input to see it drawn."));
  part("curl").hidden = true;
  enableAnswerButtons(false);
}

/** @param {string} text the contest's output */
function valuesOf(text) {
  const values = [];
  for (const [digits] of text.matchAll(/\S+/g)) values.push(Number(digits));
  return values;
}

/**
 * @param {Step} step
 * @param {Solved} target
 * @param {number[]} answer
 */
async function draw(step, target, answer) {
  const { name } = problem;
  const { body } = input;
  const closed = target.closing.signal;
  /** @type {(step: Step, query: string) => Promise<never>} */
  const explain = async (step, query) =>
    /** @type {never} */ (
      JSON.parse(await step("Explaining", `${name}/explain?${query}`, { body }))
    );
  /** @type {(query: string, use: (more: never) => void) => void} */
  const ask = (query, use) => {
    run(async (step) => use(await explain(step, query)));
  };
  let note = "This problem has no drawing.";
  try {
    target.picture = pictures[name]?.({
      explanation: await explain(step, ""),
      answer,
      ask,
      closed,
    });
  } catch (thrown) {
    if (!(thrown instanceof ServerError && thrown.fault.type === "/errors/too-large-to-explain"))
      throw thrown;
    note = `No drawing: ${thrown.message}.`;
  }
  part("picture").replaceChildren(
    ...(target.picture?.parts ?? [el("p", { class: "notice" }, note)]),
  );
}

/** @param {Step} step */
async function solve(step) {
  forgetAnswer();
  const text = await step("Solving", problem.name, { body: input.body, accept: "text/plain" });
  const values = valuesOf(text);
  solved = { answer: new Blob([text]), closing: new AbortController() };
  const cut = text.length > SHOWN_CHARACTERS;
  part("answer").textContent = cut
    ? `${text.slice(0, SHOWN_CHARACTERS).replace(/\S+$/, "")}…`
    : text;
  part("answer-size").textContent =
    `${grouped(values.length)} value${values.length === 1 ? "" : "s"}${cut ? ", of which the first are shown" : ""}`;
  enableAnswerButtons(true);
  await draw(step, solved, values);
}

/** @param {Step} step */
async function check(step) {
  forgetVerdict();
  if (!solved?.picture) await solve(step);
  const body = new FormData();
  body.append("input", input.body);
  body.append("output", output.body);
  const judged = output.text;
  /** @type {import("./pictures.js").Mistake & { verdict: keyof VERDICTS, message: string, reason?: string }} */
  const result = JSON.parse(await step("Checking", `${problem.name}/check`, { body }));
  if (output.text !== judged) return;
  const verdict = part("verdict");
  verdict.className = `notice ${result.verdict === "accepted" ? "good" : "bad"}`;
  verdict.replaceChildren(el("strong", {}, `${VERDICTS[result.verdict]}: `), result.message);
  verdict.hidden = false;
  if (result.reason === "wrong_value") solved?.picture?.mark(result);
}

/** @param {Step} step */
async function generate(step) {
  const profile = byId("profile", HTMLSelectElement).value;
  const query = new URLSearchParams({ profile, seed: byId("seed", HTMLInputElement).value.trim() });
  const text = await step("Generating", `${problem.name}/generate?${query}`, {
    accept: "text/plain",
  });
  input.set(text);
  await solve(step);
}

/** @param {Step} step */
function loadSample(step) {
  input.set(problem.sample_text);
  return solve(step);
}

/**
 * @param {Step} step
 * @param {Problem} chosen
 */
function choose(step, chosen) {
  drafts.set(problem.name, { text: input.text, body: input.body });
  problem = chosen;
  history.replaceState(null, "", `#${chosen.name}`);
  part("summary").textContent = `${chosen.summary}.`;
  const draft = drafts.get(chosen.name);
  input.set(draft?.text ?? chosen.sample_text, draft?.body);
  return solve(step);
}

async function copyCommand() {
  const box = part("curl");
  box.textContent = curlCommand(problem.name, input.text);
  box.hidden = false;
  try {
    await navigator.clipboard.writeText(box.textContent);
    tell("Copied the command.");
  } catch {
    // A page served over plain HTTP from another machine has no clipboard.
    getSelection()?.selectAllChildren(box);
    tell("The command is selected; copy it from there.");
  }
}

/** @param {Step} step */
async function loadProblems(step) {
  /** @type {Problem[]} */
  const problems = JSON.parse(await step("Loading", "problems"));
  const first = problems.find(({ name }) => `#${name}` === location.hash) ?? problems[0];
  for (const each of problems) {
    const radio = el("input", { type: "radio", name: "problem" });
    radio.checked = each === first;
    radio.addEventListener("change", () => run((step) => choose(step, each)));
    part("problems").append(el("label", {}, radio, each.name));
  }
  await choose(step, first);
}

for (const [id, work] of Object.entries({ sample: loadSample, generate, solve, check })) {
  part(id).addEventListener("click", () => run(work));
}
for (const [area, action] of [
  ["input", "solve"],
  ["output", "check"],
]) {
  part(area).addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) part(action).click();
  });
}
part("download").addEventListener(
  "click",
  () => solved && download(solved.answer, `${problem.name}.ans`),
);
part("download-input").addEventListener("click", () => download(input.body, `${problem.name}.in`));
part("copy").addEventListener("click", copyCommand);
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => input.drop(event));
run(loadProblems);

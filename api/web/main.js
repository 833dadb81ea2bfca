// Connects the page's controls to the actions, and starts it.
import { withInput } from "./address.js";
import { isSource, loadStatement } from "./catalogue.js";
import { curlCommand } from "./client.js";
import { button, byId, part } from "./dom.js";
import { download, droppedFiles, inputFileName, offerPicker, readDoc } from "./files.js";
import { complete, go, openDraft, startNavigation } from "./navigation.js";
import { clearScore, scoreOutputs, scoreSource } from "./scoring.js";
import { check, solve } from "./solving.js";
import { restoreAndKeepWork } from "./storage.js";
import { EMPTY, bodyOf, state } from "./store.js";
import { runTask } from "./task.js";
import { startViews } from "./views.js";

const seed = () => byId("seed", HTMLInputElement).value.trim() || "1";

function generate() {
  const choice = byId("source", HTMLSelectElement).value;
  const origin = /^p\d/.test(choice)
    ? { practice: choice }
    : Number(choice)
      ? { test: choice, seed: seed() }
      : { profile: choice, seed: seed() };
  go(withInput(state.place, origin));
}

const isReady = () => state.problems.length > 0 && state.input;

/** Either may be pressed before the problems or the input have come. */
const actions = {
  async solve() {
    if (!isReady()) await complete();
    if (isReady()) await solve();
    if (state.answer) part("answer").scrollIntoView({ block: "nearest" });
  },
  async check() {
    if (!isReady()) await complete();
    if (isReady()) await check();
  },
};

function downloadInput() {
  const { input = EMPTY, place } = state;
  download(bodyOf(input), inputFileName(place.problem, input.text));
}

async function copyCommand() {
  const { input = EMPTY, place } = state;
  const file = inputFileName(place.problem, input.text);
  const { command, needsFile } = curlCommand(place, input.text, file);
  const [box, note] = [part("curl"), part("curl-note")];
  box.textContent = command;
  box.hidden = note.hidden = false;
  note.replaceChildren(
    ...(needsFile
      ? [
          "The input is too long for a command, so this one reads a file. ",
          button(`Download ${file}`, downloadInput),
          " ",
        ]
      : []),
  );
  try {
    await navigator.clipboard.writeText(command);
    note.append("Copied.");
  } catch {
    // A page served over plain HTTP from another machine has no clipboard.
    getSelection()?.selectAllChildren(box);
    note.append("The command is selected; copy it from there.");
  }
}

/**
 * @param {import("./store.js").Box} box
 * @param {File} file
 */
const openFile = (box, file) =>
  runTask(`open ${box}`, async () => {
    openDraft(box, await readDoc(file), file.name);
  });

/**
 * Where a file is dropped, or else its name, says what it is.
 * @param {DragEvent} event
 */
async function drop(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  const path = event.composedPath();
  const within = (/** @type {string} */ id) => path.includes(part(id));
  const { files, isFolder } = await droppedFiles(event.dataTransfer);
  const [first] = files;
  if (files.length === 1 && (await isSource(first))) scoreSource(first);
  else if (files.length !== 1 || isFolder || within("grade-panel"))
    scoreOutputs(files, seed(), isFolder);
  else if (within("check-panel") || (!within("input-panel") && /\.out$/i.test(first.name)))
    openFile("output", first);
  else openFile("input", first);
}

const clicks = {
  ...actions,
  sample: () => go(withInput(state.place, {})),
  generate,
  download: () => download(new Blob([state.answer?.text ?? ""]), `${state.place.problem}.ans`),
  "download-input": downloadInput,
  copy: copyCommand,
  "grade-clear": clearScore,
};
for (const [id, action] of Object.entries(clicks))
  part(id).addEventListener("click", () => action());
for (const [box, action] of /** @type {const} */ ([
  ["input", "solve"],
  ["output", "check"],
])) {
  offerPicker(part(`${box}-open`), {}, ([file]) => openFile(box, file));
  part(`${box}-box`).addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) actions[action]();
  });
}
offerPicker(part("source-open"), {}, ([file]) => scoreSource(file));
offerPicker(part("grade-open"), { multiple: "" }, (files) => scoreOutputs(files, seed(), false));
offerPicker(part("folder-open"), { webkitdirectory: "" }, (files) =>
  scoreOutputs(files, seed(), true),
);
part("seed").addEventListener("keydown", ({ key }) => key === "Enter" && generate());
part("statement").addEventListener("toggle", () => loadStatement());
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", drop);

const lastProblem = restoreAndKeepWork();
startViews();
startNavigation(lastProblem);

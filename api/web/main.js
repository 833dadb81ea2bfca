// Connects the page's controls to the actions, and starts it.
import * as actions from "./actions.js";
import { startAddress } from "./address.js";
import { curlCommand } from "./client.js";
import { button, byId } from "./dom.js";
import { download, inputFileName, offerPicker, readDoc } from "./files.js";
import { restoreAndKeepTexts } from "./saved.js";
import { bodyOf, state, workOf } from "./store.js";
import { startViews } from "./views.js";

/** @param {string} id */
const part = (id) => byId(id, HTMLElement);
const seed = () => byId("seed", HTMLInputElement).value.trim();

function generate() {
  const choice = byId("source", HTMLSelectElement).value;
  actions.generate(
    Number(choice) ? { test: choice, seed: seed() } : { profile: choice, seed: seed() },
  );
}

function downloadInput() {
  const { input } = workOf();
  download(bodyOf(input), inputFileName(state.problem, input.text));
}

async function copyCommand() {
  const { input } = workOf();
  const file = inputFileName(state.problem, input.text);
  const { command, needsFile } = curlCommand(state.problem, input, file);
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
 * @param {"input" | "output"} box
 * @param {File} file
 */
async function openFile(box, file) {
  const doc = await readDoc(file);
  if (!doc) return;
  actions.replace({ [box]: doc });
  if (box === "input") actions.solve();
}

/** @param {DragEvent} event */
function drop(event) {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0) return;
  event.preventDefault();
  const within = (/** @type {string} */ id) => event.composedPath().includes(part(id));
  if (files.length > 1 || within("grade-panel")) actions.grade(files, seed());
  else
    openFile(
      within("check-panel") || (!within("input-panel") && /\.out$/i.test(files[0].name))
        ? "output"
        : "input",
      files[0],
    );
}

const clicks = {
  sample: actions.loadSample,
  generate,
  undo: actions.undo,
  solve: actions.solve,
  check: actions.check,
  download: () => download(new Blob([workOf().answer?.text ?? ""]), `${state.problem}.ans`),
  "download-input": downloadInput,
  copy: copyCommand,
};
for (const [id, action] of Object.entries(clicks))
  part(id).addEventListener("click", () => action());
for (const [box, action] of /** @type {const} */ ([
  ["input", "solve"],
  ["output", "check"],
])) {
  offerPicker(part(`${box}-open`), false, ([file]) => openFile(box, file));
  part(box).addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) actions[action]();
  });
}
offerPicker(part("grade-open"), true, (files) => actions.grade(files, seed()));
part("statement").addEventListener("toggle", () => actions.loadStatement());
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", drop);

restoreAndKeepTexts();
startViews();
startAddress();

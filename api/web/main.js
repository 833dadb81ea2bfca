// Connects the page's controls to the actions, and starts it.
import { PUBLIC_SEED, withInput } from "./address.js";
import { loadStatement } from "./catalogue.js";
import { curlCommand } from "./client.js";
import { button, byId, part, showSection } from "./dom.js";
import { drop, openFile } from "./dropping.js";
import { download, inputFileName, offerPicker } from "./files.js";
import { complete, go, startNavigation } from "./navigation.js";
import { clearScore, downloadInputs, scoreOutputs, scoreProgram } from "./scoring.js";
import { check, solve } from "./solving.js";
import { recall, remember } from "./storage.js";
import { EMPTY, bodyOf, scoredTest, state } from "./store.js";
import { askForToken } from "./token.js";
import { startViews } from "./views.js";

const seedBox = byId("seed", HTMLInputElement);
const seed = () => seedBox.value.trim() || "1";

function generate() {
  const choice = byId("source", HTMLSelectElement).value || "small";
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
    // A program's output that is missing or cut would be judged unlike the program was.
    const { verdict, output, isCut } = scoredTest() ?? {};
    if (isReady() && !(verdict && (!output || isCut))) await check();
    if (!part("verdict").hidden) showSection("picture-panel");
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

const clicks = {
  ...actions,
  sample: () => go(withInput(state.place, {})),
  generate,
  download: () => download(new Blob([state.answer?.text ?? ""]), `${state.place.problem}.ans`),
  "download-input": downloadInput,
  copy: copyCommand,
  "grade-clear": clearScore,
  "inputs-download"() {
    // The outputs may come back on another day, and must then be scored with this seed.
    seedBox.value = PUBLIC_SEED;
    remember("seed", PUBLIC_SEED, "localStorage");
    downloadInputs();
  },
  "token-change": () => askForToken(false),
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
for (const [kind, attribute] of [
  ["files", "multiple"],
  ["folder", "webkitdirectory"],
]) {
  const attributes = { [attribute]: "" };
  offerPicker(part(`program-${kind}`), attributes, scoreProgram);
  offerPicker(part(`outputs-${kind}`), attributes, (files) => scoreOutputs(files, seed()));
}
part("source").addEventListener("change", generate);
seedBox.addEventListener("change", () => state.place.seed && generate());
seedBox.addEventListener("keydown", ({ key }) => key === "Enter" && generate());
part("statement").addEventListener("toggle", () => loadStatement());
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => drop(event, seed()));

seedBox.value = recall("seed", "localStorage") || "1";
startViews();
startNavigation();

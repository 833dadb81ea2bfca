// Decides what dropped files are, from their names and from where they land.
import { loadProblems } from "./catalogue.js";
import { part } from "./dom.js";
import { droppedFiles, readDoc } from "./files.js";
import { openDraft } from "./navigation.js";
import { scoreOutputs, scoreProgram, testNamed } from "./scoring.js";
import { shownProblem, shownScore, state } from "./store.js";
import { runTask } from "./task.js";

/** @typedef {import("./files.js").NamedFile} NamedFile */

/**
 * @param {import("./store.js").Box} box
 * @param {NamedFile} chosen
 */
export const openFile = (box, chosen) =>
  runTask(`open ${box}`, async () => {
    openDraft(box, await readDoc(chosen), chosen.path);
  });

/** @param {NamedFile} chosen */
const isProgram = ({ path }) =>
  [...state.server.extensions, ".zip"].some((ending) => path.toLowerCase().endsWith(ending));

/**
 * A file that lands outside the boxes corrects a score of outputs, if its name means a test or if it
 * lands on the picture of a scored test.
 * @param {NamedFile} chosen
 * @param {boolean} isOnPicture
 * @param {string} seed
 */
function placeLooseFile(chosen, isOnPicture, seed) {
  const { problem, output, test, practice } = state.place;
  const shownTest =
    isOnPicture && output === "scored" && !chosen.path.endsWith(".in") && (test ?? practice);
  runTask("open output", async (step) => {
    const named =
      shownScore()?.leftOut && ((await testNamed(step, problem, chosen.path)) ?? shownTest);
    if (named) scoreOutputs([{ ...chosen, path: `${named}.out` }], seed);
    else if (/\.out$/i.test(chosen.path)) openDraft("output", await readDoc(chosen), chosen.path);
    else openFile("input", chosen);
  });
}

/**
 * @param {DragEvent} event
 * @param {string} seed for outputs that start a new score
 */
export async function drop(event, seed) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  const path = event.composedPath();
  const within = (/** @type {string} */ id) => path.includes(part(id));
  const files = await droppedFiles(event.dataTransfer);
  if (files.length === 0 || !(await loadProblems())) return;
  const [first] = files;
  const isSingle = files.length === 1 && !first.path.includes("/");
  // Where no program is run, a folder with a source in it is still a folder of outputs.
  const canRun = state.server.languages.length > 0;
  if (shownProblem()?.own || ((canRun || isSingle) && files.some(isProgram))) scoreProgram(files);
  else if (!isSingle || within("grade-panel")) scoreOutputs(files, seed);
  else if (within("check-panel")) openFile("output", first);
  else if (within("input-panel")) openFile("input", first);
  else placeLooseFile(first, within("picture-panel"), seed);
}

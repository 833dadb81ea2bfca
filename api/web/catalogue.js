// Loads what the server knows of its problems.
import { state, update } from "./store.js";
import { runTask, setError } from "./task.js";

/** @type {Promise<void> | undefined} */
let loading;

/** Whether the list of problems is there. If it failed before, this tries again. */
export async function loadProblems() {
  if (state.problems.length === 0) {
    await (loading ??= runTask("page", async (step) => {
      // The dialog for a token depends on what /health says, so that reply comes first.
      update({ server: JSON.parse(await step("Loading", "health")) });
      update({ problems: JSON.parse(await step("Loading", "problems")) });
    }));
    loading = undefined;
  }
  return state.problems.length > 0;
}

/**
 * @param {string} problem
 * @param {import("./store.js").Facts} more
 */
const learn = (problem, more) =>
  update({ facts: { ...state.facts, [problem]: { ...state.facts[problem], ...more } } });

/**
 * The lists of tests and of practice inputs. Without them, only the profiles can be chosen.
 * @param {string} problem
 */
export function loadFacts(problem) {
  if (state.facts[problem]?.scoring) return;
  runTask("facts", async (step) => {
    const [scoring, practice] = await Promise.all([
      step("Loading", `${problem}/tests`),
      step("Loading", `${problem}/practice`),
    ]);
    learn(problem, { scoring: JSON.parse(scoring), practice: JSON.parse(practice) });
  });
}

export async function loadStatement() {
  if (!(await loadProblems())) return;
  const { problem } = state.place;
  if (state.facts[problem]?.statement) return;
  await runTask(
    "statement",
    async (step) =>
      learn(problem, { statement: await step("Loading", `${problem}/statement?format=html`) }),
    (fault) =>
      fault.type === "/errors/not-found"
        ? learn(problem, { statement: "<p>This problem has no statement here.</p>" })
        : setError("statement", fault),
  );
}

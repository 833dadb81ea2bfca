// Keeps the address in step with the page: #siege, #siege?test=7&seed=1 or #siege?profile=edge&seed=3.
import { chooseProblem, generate, resume } from "./actions.js";
import { state, watch, workOf } from "./store.js";

function writeAddress() {
  const { source } = workOf().input;
  const query = source ? `?${new URLSearchParams(source)}` : "";
  if (state.problems.length > 0)
    history.replaceState({ visited: true }, "", `#${state.problem}${query}`);
}

/** An address that was visited before, as by Reload or Back, brings back the work and replaces none. */
async function followAddress() {
  const [problem, query] = location.hash.slice(1).split("?");
  const { test, profile, seed = "1" } = Object.fromEntries(new URLSearchParams(query));
  const fresh = !history.state?.visited;
  chooseProblem(problem);
  writeAddress();
  await (fresh && (test || profile)
    ? generate(test ? { test, seed } : { profile, seed })
    : resume());
}

export function startAddress() {
  addEventListener("hashchange", followAddress);
  followAddress();
  watch(
    ({ input }) => [state.problems.length > 0 && (input.source ?? state.problem)],
    (known) => known && writeAddress(),
  );
}

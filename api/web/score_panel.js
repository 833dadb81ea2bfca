// Draws the panel in which a student gets a score, with the ways that this server offers.
import { button, byId, el, part } from "./dom.js";
import { describeScore } from "./score.js";
import { laneOf } from "./scoring.js";
import { shownFacts, shownProblem, shownScore, state, watch } from "./store.js";
import { cancel } from "./task.js";

const RUN_IT_YOURSELF =
  "download the inputs, run your program on each, save the output for 1.in as 1.out, and choose the outputs.";

/**
 * @param {import("./store.js").Server} server
 * @param {boolean} isOwn whether the problem is a teacher's own, which has no scoring of outputs
 */
function howToScore({ languages, student_tries: tries }, isOwn) {
  const otherwise = isOwn ? "compare your program's output with the samples." : RUN_IT_YOURSELF;
  if (languages.length === 0) return `This server runs no programs. Instead, ${otherwise}`;
  if (!tries) return `This server runs programs only for the teacher. Students can ${otherwise}`;
  return `Choose or drop your source files, their folder or a zip, in ${languages.join(", ")}.`;
}

export function showScorePanel() {
  const lane = () => laneOf(state.place.problem);
  watch(
    () => [state.server, shownProblem()],
    (server, problem) => {
      part("program-buttons").hidden = server.languages.length === 0;
      part("grade-hint").textContent = problem ? howToScore(server, Boolean(problem.own)) : "";
    },
  );
  watch(
    () => [shownFacts().scoring],
    (scoring) => (byId("inputs-download", HTMLButtonElement).disabled = !scoring),
  );
  watch(
    () => [shownScore(), shownProblem()],
    (score, problem) => {
      part("grade-clear").hidden = !score;
      part("grade").replaceChildren(...(score && problem ? describeScore(score) : []));
    },
  );
  watch(
    () => [Boolean(shownScore() && (state.busy[lane()] || state.errors[lane()]))],
    (isEarlier) => (part("grade-earlier").hidden = !isEarlier),
  );
  const words = el("span");
  const stop = button("Stop", () => cancel(lane()));
  part("grade-progress").append(el("progress", { "aria-label": "Scoring" }), " ", stop, " ", words);
  watch(
    () => [state.busy[lane()]],
    (doing) => {
      part("grade-progress").hidden = !doing;
      words.textContent = doing ?? "";
    },
  );
}

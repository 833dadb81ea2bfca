// A bar for each minute's damage. It is a slider underneath, so it takes clicks, drags and keys.
import { el, grouped } from "../dom.js";

/**
 * @param {number[]} damages by minute
 * @param {(minute: number) => void} choose
 * @param {AbortSignal} closed
 */
export function timeline(damages, choose, closed) {
  const canvas = el("canvas", { "aria-hidden": "true" });
  const slider = el("input", {
    type: "range",
    min: "0",
    max: `${damages.length - 1}`,
    "aria-label": "Minute, on a timeline of the damage",
  });
  const most = damages.reduce((a, b) => Math.max(a, b), 1);
  let flagged = -1;

  function paint() {
    const context = canvas.getContext("2d");
    if (!context) return;
    const width = (canvas.width = canvas.clientWidth * devicePixelRatio);
    const height = (canvas.height = canvas.clientHeight * devicePixelRatio);
    const slot = width / damages.length;
    /** @type {(minute: number, share: number, colour: string, least: number) => void} */
    const bar = (minute, share, colour, least) => {
      const across = Math.max(0.85 * slot, least * devicePixelRatio);
      context.fillStyle = getComputedStyle(canvas).getPropertyValue(`--${colour}`);
      context.fillRect(
        (minute + 0.5) * slot - across / 2,
        height * (1 - share),
        across,
        height * share,
      );
    };
    bar(slider.valueAsNumber, 1, "line", 3);
    if (flagged >= 0) bar(flagged, 1, "bad", 3);
    damages.forEach((damage, minute) => bar(minute, 0.03 + (0.85 * damage) / most, "accent", 1));
    slider.style.marginInline = `${50 / damages.length}%`;
  }

  slider.addEventListener("input", () => choose(slider.valueAsNumber));
  canvas.addEventListener("click", ({ offsetX }) =>
    choose(Math.floor((offsetX / canvas.clientWidth) * damages.length)),
  );
  const observer = new ResizeObserver(paint);
  observer.observe(canvas);
  closed.addEventListener("abort", () => observer.disconnect());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", paint, { signal: closed });
  const labels = ["Minute 0", `Damage, up to ${grouped(most)}`, `Minute ${damages.length - 1}`];
  return {
    element: el(
      "div",
      { class: "timeline" },
      canvas,
      slider,
      el("p", { class: "hint" }, ...labels.map((words) => el("span", {}, words))),
    ),
    /** @param {number} minute */
    point(minute) {
      slider.value = `${minute}`;
      paint();
    },
    /** @param {number} minute or -1 for none */
    flag(minute) {
      flagged = minute;
      paint();
    },
  };
}

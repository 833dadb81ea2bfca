// The address alone says what is shown:
//   #siege                        the sample
//   #siege?test=7&seed=1          a scored test, or ?profile=edge&seed=3, or ?practice=p3
//   #siege?input=k3x9             one of the student's own texts
//   …&output=7hq2, …&output=scored  one of their own outputs, or the one that was scored

/** The seed of the tests that a student's try runs on. */
export const PUBLIC_SEED = "public";

/** @typedef {{ test?: string, profile?: string, seed?: string, practice?: string, input?: string }} Origin */
/** @typedef {Origin & { problem: string, output?: string }} Place */

/**
 * Keeps one way of naming an input.
 * @param {Origin} given
 * @returns {Origin}
 */
function originOf({ input, practice, test, profile, seed: givenSeed }) {
  const seed = givenSeed || "1";
  if (input) return { input };
  if (practice) return { practice };
  if (test) return { test, seed };
  return profile ? { profile, seed } : {};
}

/**
 * @param {string} hash
 * @returns {Place}
 */
export function placeOf(hash) {
  const [problem, query] = hash.slice(1).split("?");
  const { output, ...given } = Object.fromEntries(new URLSearchParams(query));
  return { problem: problem.toLowerCase(), ...originOf(given), ...(output && { output }) };
}

/** @param {Place} place */
export function hashOf({ problem, ...rest }) {
  const query = `${new URLSearchParams(Object.entries(rest).filter(([, value]) => value !== undefined))}`;
  return `#${problem}${query && `?${query}`}`;
}

/**
 * The same for two places that show the same input.
 * @param {Place} place
 */
export const inputKey = (place) =>
  place.input ? place.input : hashOf({ ...place, output: undefined });

/**
 * Another input of the same problem. The student's own output stays, and a scored one does not.
 * @param {Place} place
 * @param {Origin} origin
 * @returns {Place}
 */
export const withInput = ({ problem, output }, origin) => ({
  problem,
  ...origin,
  output: output === "scored" ? undefined : output,
});

/**
 * The place that shows this draft in its box.
 * @param {Place} place
 * @param {import("./store.js").Box} box
 * @param {string} id
 * @returns {Place}
 */
export const withDraft = (place, box, id) =>
  box === "input" ? withInput(place, { input: id }) : { ...place, output: id };

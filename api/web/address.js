// The address alone says what is shown:
//   #siege                        the sample
//   #siege?test=7&seed=1          a scored test, or ?profile=edge&seed=3, or ?practice=p3
//   #siege?input=2                one of the student's own texts
//   …&output=4, …&output=scored   one of their own outputs, or the scored submission's

/** @typedef {{ test?: string, profile?: string, seed?: string, practice?: string, input?: string }} Origin */
/** @typedef {Origin & { problem: string, output?: string }} Place */

/**
 * @param {string} hash
 * @returns {Place}
 */
export function placeOf(hash) {
  const [problem, query] = hash.slice(1).split("?");
  const {
    test,
    profile,
    seed = "1",
    practice,
    input,
    output,
  } = Object.fromEntries(new URLSearchParams(query));
  const origin = input
    ? { input }
    : practice
      ? { practice }
      : test
        ? { test, seed }
        : profile
          ? { profile, seed }
          : {};
  return { problem: problem.toLowerCase(), ...origin, ...(output && { output }) };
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

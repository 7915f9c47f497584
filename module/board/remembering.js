import { areSame } from "./changes.js";

/** A function that works again only when it is given something else than the last time.
 * @template {unknown[]} A, T @param {(...args: A) => T} workOut @returns {(...args: A) => T} */
export function remembering(workOut) {
  /** @type {{args: A, result: T} | undefined} */
  let last;
  return (...args) => {
    if (!last || !areSame(last.args, args)) last = { args, result: workOut(...args) };
    return last.result;
  };
}

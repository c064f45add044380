// Checks names against the roster, and parts them into messages.

import { LONGEST_NAME } from "../../limits.js";

export const MOST_MEMBERS = 512;
const MOST_A_MESSAGE = 100;
/** Of a line's 4,096, the rest is for the key and the other fields. */
const BYTES_A_MESSAGE = 3600;

/** @param {string} name */
export const isTooLong = (name) => [...name].length > LONGEST_NAME;

/** Without the number that the relay gives a second child of that name. @param {string} name */
const plainName = (name) => name.replace(/ \(\d+\)$/, "").toLowerCase();

/**
 * Whether each is a member already. One Ann on the roster accounts for only one Ann in the list.
 * @param {string[]} names @param {string[]} roster
 */
export function alreadyMembers(names, roster) {
  const left = roster.map((name) => name.toLowerCase());
  const take = (/** @type {number} */ at) => at >= 0 && left.splice(at, 1).length > 0;
  const exact = names.map((name) => take(left.indexOf(name.toLowerCase())));
  return names.map(
    (name, at) => exact[at] || take(left.map(plainName).indexOf(name.toLowerCase())),
  );
}

/** Each fits one `add_members`. @param {string[]} names */
export function inBatches(names) {
  /** @type {string[][]} */
  const batches = [];
  let bytes = Infinity;
  for (const name of names) {
    const size = new TextEncoder().encode(`${JSON.stringify(name)},`).length;
    if (bytes + size > BYTES_A_MESSAGE || batches.at(-1)?.length === MOST_A_MESSAGE) {
      batches.push([]);
      bytes = 0;
    }
    batches[batches.length - 1].push(name);
    bytes += size;
  }
  return batches;
}

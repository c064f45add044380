// What is chosen when a tournament is opened, and can be changed later.

import { element } from "../../ui/dom.js";
import { choice, range } from "../../ui/fields.js";
import { durationText } from "./wording.js";
import { LONGEST_TITLE } from "../../limits.js";
import { tr } from "../../text/translate.js";

const MAX_ROUNDS = 20;
const WAITS = [60, 120, 180, 300, 600, 900, 1800];
const WAITS_OVER_DAYS = [1, 2, 3, 7, 14].map((days) => days * 86_400);
const PAUSES = [10, 30, 60, 120, 300, 600];
const BY_HAND = -1;

/** @param {number[]} usual @param {number} chosen */
const including = (usual, chosen) =>
  [...new Set([...usual, chosen])].sort((one, other) => one - other);

/** @param {string} value */
export const titleField = (value, placeholder = "") =>
  element("input", {
    name: "title",
    maxlength: LONGEST_TITLE,
    autocomplete: "off",
    value,
    placeholder,
  });

/** @param {number} chosen */
export const roundsField = (chosen, least = 1) => choice(range(least, MAX_ROUNDS), String, chosen);

/** In seconds. @param {number} chosen */
export const waitField = (chosen, overDays = false) =>
  choice(
    [...including(overDays ? WAITS_OVER_DAYS : WAITS, chosen).filter(Boolean), 0],
    (wait) => (wait ? tr("Loses after {}", durationText(wait)) : tr("Is waited for")),
    chosen,
  );

/** @param {{ automatic?: boolean, pause_s?: number }} chosen */
export function paceField({ automatic, pause_s = 0 }) {
  const chosen = automatic ? pause_s : BY_HAND;
  /** @param {number} pause */
  const label = (pause) => {
    if (pause === BY_HAND) return tr("When I start them");
    return pause ? tr("Automatic, after {}", durationText(pause)) : tr("Automatic");
  };
  return choice(including([BY_HAND, ...PAUSES], chosen), label, chosen);
}

/** @param {HTMLSelectElement} field */
export const paceOf = ({ value }) =>
  Number(value) === BY_HAND ? { automatic: false } : { automatic: true, pause_s: Number(value) };

// Which settings go together.

/** @import { Opening, Rule, Settings } from "../net/protocol.js" */
import { tr } from "../text/translate.js";

/** @typedef {{ name: string, settings: Pick<Settings, "rule" | "opening"> & Partial<Settings> }} Preset */

/** @returns {Preset[]} */
export const presets = () => [
  { name: tr("Simple"), settings: { rule: "freestyle", opening: "none" } },
  {
    name: tr("Gomoku championship"),
    settings: { rule: "standard", opening: "swap2", size: 15, seats: 2 },
  },
  {
    name: tr("Renju championship"),
    settings: { rule: "renju", opening: "taraguchi10", size: 15, seats: 2 },
  },
];

const FOR_RENJU = ["taraguchi10", "soosyrv8", "yamaguchi", "rif"];
const FOR_ANY_RULE = ["none", "swap2"];
const FROM_THE_CENTRE = [...FOR_RENJU, "pro", "long_pro"];

/** @param {Opening} opening @param {Rule} rule */
export const suitsRule = (opening, rule) =>
  FOR_ANY_RULE.includes(opening) || FOR_RENJU.includes(opening) === (rule === "renju");

/** @param {Opening} opening @param {number} size */
export const fitsBoard = (opening, size) =>
  !FROM_THE_CENTRE.includes(opening) || (size % 2 === 1 && size >= 9);

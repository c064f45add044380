// What the opening rules, and the 26 openings of three stones, are called.

/** @import { Opening, State } from "../net/protocol.js" */
import { tr } from "./translate.js";

/** In the order that a form lists them. @returns {Record<Opening, [name: string, meaning: string]>} */
export const openings = () => ({
  none: [tr("No opening rule"), tr("Black moves first, anywhere.")],
  taraguchi10: [tr("Taraguchi-10"), tr("A swap after each of five stones, or ten fifth moves.")],
  soosyrv8: [tr("Soosyrv-8"), tr("Two swaps, and White asks for 1 to 8 fifth moves.")],
  yamaguchi: [tr("Yamaguchi"), tr("The opener says how many fifth moves; then a swap.")],
  rif: ["RIF", tr("A swap after three stones, then two fifth moves.")],
  swap2: ["Swap2", tr("One places three stones; the other picks a side, or adds two.")],
  swap: [tr("Swap"), tr("One places three stones; the other picks a side.")],
  swap_first: [tr("Swap after one"), tr("One places a stone; the other picks a side.")],
  pro: ["Pro", tr("Black starts in the centre, then plays outside 5×5.")],
  long_pro: ["Long Pro", tr("Black starts in the centre, then plays outside 7×7.")],
});

/** The direct and the indirect openings, each from number 1. @returns {Record<string, string[] | undefined>} */
// prettier-ignore
const families = () => ({
  D: [
    tr("Kansei"), tr("Keigetsu"), tr("Sosei"), tr("Kagetsu"), tr("Zangetsu"), tr("Ugetsu"),
    tr("Kinsei"), tr("Shogetsu"), tr("Kyugetsu"), tr("Shingetsu"), tr("Zuisei"), tr("Sangetsu"),
    tr("Yusei"),
  ],
  I: [
    tr("Chosei"), tr("Kyogetsu"), tr("Kosei"), tr("Suigetsu"), tr("Ryusei"), tr("Ungetsu"),
    tr("Hogetsu"), tr("Rangetsu"), tr("Gingetsu"), tr("Myojo"), tr("Shagetsu"), tr("Meigetsu"),
    tr("Suisei"),
  ],
});

/** Such as `D4 Kagetsu`; empty if the game's first stones have no name. @param {State} state */
export function openingName({ named_opening: code = "" }) {
  const name = families()[code[0]]?.[Number(code.slice(1)) - 1];
  return name ? `${code} ${name}` : "";
}

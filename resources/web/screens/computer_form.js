/** @import { Navigation, Opener, Rule } from "../net/protocol.js" */
/** @import { Preset } from "./presets.js" */
import { box, button, fill } from "../ui/dom.js";
import { choice, levelField } from "../ui/fields.js";
import { presets } from "./presets.js";
import { prefer, preferences } from "../storage.js";
import { rules } from "../text/names.js";
import { tr } from "../text/translate.js";

/** The presets, and then the other rules with no opening rule. @returns {Preset[]} */
const games = () => [
  ...presets(),
  .../** @type {Rule[]} */ (["standard", "renju", "caro"]).map(
    (rule) =>
      /** @type {Preset} */ ({ name: rules()[rule][0], settings: { rule, opening: "none" } }),
  ),
];

/** One button for a game against the computer, with its choices beside it. @param {Navigation} navigation */
export function computerForm(navigation) {
  const { opener, rule, opening = "none" } = preferences.againstComputer;
  const offered = games();
  const game = choice(
    [...offered.keys()],
    (index) => offered[index].name,
    offered.findIndex(({ settings }) => settings.rule === rule && settings.opening === opening),
  );
  game.setAttribute("aria-label", tr("Rule"));
  const side = choice(/** @type {Opener[]} */ (["creator", "other", "random"]), String, opener);
  const level = levelField();
  const read = () => ({
    ...offered[game.selectedIndex].settings,
    opener: /** @type {Opener} */ (side.value),
  });
  const nameSides = () => {
    // After a swap, whoever starts may have either colour.
    const swaps = read().opening !== "none";
    const names = swaps ? [tr("Go first"), tr("Go second")] : [tr("Black"), tr("White")];
    [...names, tr("Random")].forEach((name, index) => fill(side.options[index], name));
    side.setAttribute("aria-label", swaps ? tr("Who starts") : tr("Your colour"));
  };
  nameSides();
  const choices = box("row", game, side);
  choices.addEventListener("change", () => {
    prefer({ againstComputer: read() });
    nameSides();
  });
  const play = () =>
    navigation.enter({
      intent: "create",
      settings: { ...read(), computers: 1, level: Number(level.value) },
    });
  return box("stack card", box("row", button(tr("Play the computer"), play), level), choices);
}

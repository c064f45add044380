/** @import { Navigation, Opener, Rule } from "../net/protocol.js" */
import { box, button } from "../ui/dom.js";
import { choice, levelField, ruleField } from "../ui/fields.js";
import { prefer, preferences } from "../storage.js";
import { tr } from "../text/translate.js";

/** One button for a game against the computer, with its choices beside it. @param {Navigation} navigation */
export function computerForm(navigation) {
  const colours = { creator: tr("Black"), other: tr("White"), random: tr("Random") };
  const colour = choice(
    /** @type {Opener[]} */ (Object.keys(colours)),
    (opener) => colours[opener],
    preferences.againstComputer.opener,
  );
  colour.setAttribute("aria-label", tr("Your colour"));
  const rule = ruleField(preferences.againstComputer.rule);
  rule.setAttribute("aria-label", tr("Rule"));
  const level = levelField();
  const read = () => ({
    opener: /** @type {Opener} */ (colour.value),
    rule: /** @type {Rule} */ (rule.value),
  });
  const choices = box("row", colour, rule, level);
  choices.addEventListener("change", () => prefer({ againstComputer: read() }));
  const play = () =>
    navigation.enter({
      intent: "create",
      settings: { ...read(), computers: 1, level: Number(level.value) },
    });
  return box("stack card", button(tr("Play the computer"), play), choices);
}

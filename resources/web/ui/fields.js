/** @import { Rule } from "../net/protocol.js" */
import { element } from "./dom.js";
import { rules } from "../text/names.js";
import { LONGEST_NAME } from "../limits.js";
import { prefer, preferences } from "../storage.js";
import { tr } from "../text/translate.js";

/** @param {string} placeholder */
export const nameField = (placeholder, value = preferences.name) =>
  element("input", {
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    placeholder,
    "aria-label": tr("Your name"),
    value,
  });

/** @param {string} placeholder */
export const codeField = (placeholder) =>
  element("input", {
    name: "code",
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
    placeholder,
  });

/** Why no room can have this code, if none can. @param {string} code */
export const codeProblem = (code) =>
  /^(?:[\w-]|[^\0-\x7f]){1,24}$/u.test(code) && !/\s/.test(code) && /[^\p{C}]/u.test(code)
    ? ""
    : tr("A room code has 1 to 24 letters, digits or dashes.");

/**
 * @template {string | number} Value
 * @param {Value[]} values @param {(value: Value) => string} label @param {Value | undefined} chosen
 */
export const choice = (values, label, chosen) =>
  element(
    "select",
    {},
    ...values.map((value) =>
      element("option", { value, selected: value === chosen }, label(value)),
    ),
  );

/** @param {number} from @param {number} to */
export const range = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** @param {string | undefined} chosen */
export const ruleField = (chosen, offered = /** @type {Rule[]} */ (Object.keys(rules()))) =>
  choice(offered, (name) => rules()[name][0], /** @type {Rule | undefined} */ (chosen));

export function levelField() {
  const field = choice(range(1, 8), (level) => tr("Level {}", level), preferences.level);
  field.addEventListener("change", () => prefer({ level: Number(field.value) }));
  field.setAttribute("aria-label", tr("Strength"));
  return field;
}

import { element } from "./dom.js";
import { prefer, preferences } from "../storage.js";
import { tr } from "../text/translate.js";

/** @param {string} placeholder */
export const nameField = (placeholder, value = preferences.name) =>
  element("input", {
    maxlength: 32,
    autocomplete: "nickname",
    placeholder,
    "aria-label": tr("Your name"),
    value,
  });

/** @param {string} placeholder */
export const codeField = (placeholder) =>
  element("input", {
    maxlength: 24,
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
    placeholder,
  });

/** Normalised as the relay does it, since proxies route by it and storage is keyed by it. @param {string} typed */
export const roomCode = (typed) =>
  typed
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .trim()
    .replace(/[a-z]/g, (letter) => letter.toUpperCase());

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

export function levelField() {
  const field = choice(range(1, 8), (level) => tr("Level {}", level), preferences.level);
  field.addEventListener("change", () => prefer({ level: Number(field.value) }));
  field.setAttribute("aria-label", tr("Strength"));
  return field;
}

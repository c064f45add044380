import { prefer, preferences } from "../storage.js";

/** @type {Map<string, string>} */
let catalogue = new Map();

/** What is shown. The preference may differ, since another tab can change it. */
const isChinese = () => catalogue.size > 0;

export async function loadLanguage() {
  // The relay serves the desktop's own catalogue, cut down to what the page says.
  const source = /^zh/.test(preferences.language || navigator.language)
    ? await fetch(new URL("zh_CN.po", import.meta.url)).then(
        (file) => (file.ok ? file.text() : ""),
        () => "",
      )
    : "";
  const entries = [...source.matchAll(/^msgid (".+")\nmsgstr (".+")$/gm)];
  catalogue = new Map(entries.map((entry) => [JSON.parse(entry[1]), JSON.parse(entry[2])]));
  document.documentElement.lang = source ? "zh-CN" : "en";
}

/** A language is named in itself, for those who cannot read the current one. */
export const otherLanguage = () => (isChinese() ? "English" : "中文");

export async function switchLanguage() {
  prefer({ language: isChinese() ? "en" : "zh_CN" });
  await loadLanguage();
}

/**
 * Translates, and fills in `{}` or `{0}`.
 * @param {string} text @param {(string | number)[]} values
 */
export function tr(text, ...values) {
  let next = 0;
  const fillIn = (/** @type {string} */ place, /** @type {string} */ index) =>
    String(values[index ? Number(index) : next++] ?? place);
  return (catalogue.get(text) ?? text).replace(/\{(\d*)\}/g, fillIn);
}

import { prefer, preferences } from "../storage.js";

/** @type {Map<string, string>} */
let catalogue = new Map();

/** What is shown. The preference may differ, since another tab can change it. */
const isChinese = () => catalogue.size > 0;

/** The prefixes of the catalogues that are in use. */
const parts = new Set([""]);

/** The relay serves the desktop's own catalogue, cut down to what the page says. @param {string} part */
async function fetchEntries(part) {
  const source = await fetch(new URL(`${part}zh_CN.po`, import.meta.url)).then(
    (file) => (file.ok ? file.text() : ""),
    () => "",
  );
  return [...source.matchAll(/^msgid (".+")\nmsgstr (".+")$/gm)].map(
    (entry) => /** @type {[string, string]} */ ([JSON.parse(entry[1]), JSON.parse(entry[2])]),
  );
}

export async function loadLanguage() {
  const wanted = /^zh/.test(preferences.language || navigator.language) ? [...parts] : [];
  catalogue = new Map((await Promise.all(wanted.map(fetchEntries))).flat());
  document.documentElement.lang = isChinese() ? "zh-CN" : "en";
}

/** Adds what only that part's screens say. @param {string} part */
export async function loadWords(part) {
  parts.add(`${part}.`);
  // Two parts may load at once, so the catalogue is read only afterwards.
  const entries = isChinese() ? await fetchEntries(`${part}.`) : [];
  if (isChinese()) catalogue = new Map([...catalogue, ...entries]);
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

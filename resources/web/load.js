import { loadWords } from "./text/translate.js";

/**
 * Wrap each `import()` in this. If the module cannot be had, loader.js says so and reloads the page:
 * a browser never asks for a failed module again, and after an upgrade it is gone.
 * @template Module @param {Promise<Module>} importing @returns {Promise<Module | undefined>}
 */
export const load = (importing) =>
  importing.catch(() => void dispatchEvent(new Event("loadfailure")));

/** @type {Record<string, Promise<unknown>>} */
const assets = {};

/** @param {string} part @returns {Promise<unknown>} */
const loadStyles = (part) =>
  new Promise((onload, onerror) => {
    const href = new URL(`${part}.css`, import.meta.url);
    const link = { rel: "stylesheet", href, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });

/**
 * A part's modules need styles and words that a first view lacks. Page.cmake lists the parts.
 * @param {string} part @returns {<Module>(importing: Promise<Module>) => Promise<Module>}
 */
const withAssetsOf = (part) => async (importing) => {
  assets[part] ??= Promise.all([loadStyles(part), loadWords(part)]);
  return (await Promise.all([importing, assets[part]]))[0];
};

/** For screens/club and screens/tournament. */
export const withClubAssets = withAssetsOf("clubs");
/** For screens/learn. */
export const withLearnAssets = withAssetsOf("learn");
/** For screens/homework, which needs those of screens/learn too. */
export const withHomeworkAssets = withAssetsOf("homework");

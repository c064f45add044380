import { loadClubWords } from "./text/translate.js";

/**
 * Wrap each `import()` in this. If the module cannot be had, loader.js says so and reloads the page:
 * a browser never asks for a failed module again, and after an upgrade it is gone.
 * @template Module @param {Promise<Module>} importing @returns {Promise<Module | undefined>}
 */
export const load = (importing) =>
  importing.catch(() => void dispatchEvent(new Event("loadfailure")));

/** @type {Promise<unknown> | undefined} */
let clubAssets;

/** @returns {Promise<unknown>} */
const loadClubStyles = () =>
  new Promise((onload, onerror) => {
    const link = {
      rel: "stylesheet",
      href: new URL("clubs.css", import.meta.url),
      onload,
      onerror,
    };
    document.head.append(Object.assign(document.createElement("link"), link));
  });

/**
 * A module of screens/club or screens/tournament needs styles and words that a first view lacks.
 * @template Module @param {Promise<Module>} importing
 */
export async function withClubAssets(importing) {
  clubAssets ??= Promise.all([loadClubStyles(), loadClubWords()]);
  return (await Promise.all([importing, clubAssets]))[0];
}

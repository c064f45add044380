// Reads codes and links as people type, paste and forward them.

/** As a Chinese keyboard's characters are meant. @param {string} typed */
const halfWidth = (typed) =>
  typed
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/。/g, ".")
    .replace(/、/g, ",");

/** Normalised as the relay does it, since proxies route by it and storage is keyed by it. @param {string} typed */
export const roomCode = (typed) =>
  halfWidth(typed)
    .trim()
    .replace(/[a-z]/g, (letter) => letter.toUpperCase());

/** Of a tournament, a club or a card: typed in groups, with any keyboard's dashes. @param {string} typed */
export const clubCode = (typed) => roomCode(typed).replace(/[^\p{L}\p{N}]|ー/gu, "");

/** @param {string} text */
const withoutEnding = (text) => halfWidth(text).replace(/[\s.,;:!?)\]>"']+$/, "");

/** A link that was part of a sentence may have brought its punctuation along. @param {string} query */
export const linkFields = (query) =>
  new Map(
    [...new URLSearchParams(query)].map(([name, value]) => [
      withoutEnding(name),
      withoutEnding(value).trim(),
    ]),
  );

/** One of our links, also without its scheme or inside a sentence. @param {string} typed @param {string} page */
export function linkIn(typed, page) {
  const [, start, field, value] =
    /([!-~]*?)([?#](?:room|game|key|tournament|club|card)=)\s*((?:[^\s\p{P}\p{Cf}<>]|[-_%&]|\.\w)+)/u.exec(
      halfWidth(typed),
    ) ?? [];
  if (!value) return undefined;
  const [whole] = /https?:\/\/.*/i.exec(start) ?? [];
  const [bare] = /[\w-]+(\.[\w-]+)+(:\d+)?\/.*/.exec(start) ?? [];
  try {
    return new URL(field + value, new URL(whole ?? (bare ? `//${bare}` : page), page));
  } catch {
    return undefined;
  }
}

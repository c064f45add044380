// The player's name and games, on every relay behind this address.

/** @import { GameSummary } from "./protocol.js" */
import { ask, askEveryRelay } from "./requests.js";
import { isPlayable } from "./compatibility.js";
import { existingKey, prefer, preferences } from "../storage.js";

let renames = 0;

/** Gives a refusal if some relay has not heard. It is then tried again later. @param {string} name */
export async function rename(name) {
  const key = existingKey();
  const ours = ++renames;
  prefer({ name, nameUnsent: Boolean(key) });
  if (!key) return;
  const { refusal } = await askEveryRelay("rename", { key, name });
  if (!refusal && ours === renames && name === preferences.name) prefer({ nameUnsent: false });
  return refusal;
}

/** One page from each relay. Also takes over a name that another device gave. @param {number} page */
export async function fetchMine(page) {
  const key = existingKey();
  if (!key) return { answers: [] };
  if (preferences.nameUnsent) await rename(preferences.name);
  const before = renames;
  const result = await askEveryRelay("mine", { key, page });
  const name = result.answers.find((answer) => answer.name)?.name;
  const current = key === existingKey() && before === renames && !preferences.nameUnsent;
  if (name && current) prefer({ name });
  return result;
}

/** Leaves out repeats, and what we cannot show. @param {GameSummary[]} games */
export function distinct(games) {
  const known = games.filter((game) => isPlayable(game.settings));
  return [...new Map(known.map((game) => [game.game || game.room, game])).values()];
}

/** @param {string} game */
export const fetchGame = (game) => ask("game", { game, key: existingKey() || undefined }, game[0]);

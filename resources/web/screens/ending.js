// For someone who returns to a seat or a room that has gone: the game that they last saw there.

/** @import { Navigation, Plan, View } from "../net/protocol.js" */
/** @import { Session } from "../net/session.js" */
import { fetchGame } from "../net/player.js";
import { ask } from "../net/requests.js";
import { explain } from "./entry.js";
import { gameScreen } from "./game.js";
import { existingKey, releasedResultIn, visitTo } from "../storage.js";

// Allows for a list that was a little old, and for a device's clock that is a little fast.
const SLACK_MS = 60_000;

/** A game may have begun and ended while we were away, so that we never saw its id. @param {string} room */
async function unseenGame(room) {
  const key = existingKey();
  const since = (visitTo("localStorage", room).seen ?? Date.now()) - SLACK_MS;
  const mine = key ? await ask("mine", { key }, [...room][0]) : undefined;
  if (mine?.type !== "mine") return undefined;
  return mine.games.find((game) => game.room === room && (game.finished ?? 0) * 1000 >= since)
    ?.game;
}

/** @param {Session} session @returns {Promise<View & { finished?: number } | undefined>} */
async function lastGame({ room, entrance }) {
  if (!entrance.wasHere) return undefined;
  const id = visitTo("localStorage", room).game || (await unseenGame(room));
  const answer = id ? await fetchGame(id) : undefined;
  if (answer?.type !== "game") return releasedResultIn(room);
  return { ...answer, state: { ...answer.state, game: id }, seat: answer.seat ?? null };
}

/** @param {Session} session @param {Navigation} navigation @param {(plan: Plan) => void} reenter */
export async function endingScreen(session, navigation, reenter) {
  const game = await lastGame(session);
  if (!game) return undefined;
  const { settings } = game.state;
  const { why, ways } = explain(session, navigation, (plan) => reenter({ ...plan, settings }));
  return gameScreen(game, navigation, why, ways);
}

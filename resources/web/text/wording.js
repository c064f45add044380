// What is happening in a room, in words.

/** @import { Player, Point, Result, RoomEvent, View } from "../net/protocol.js" */
import { barrierAt, indexOfPoint } from "../turn.js";
import { colourName, dotted, halves, moveName, rules, shortName } from "./names.js";
import { colourText, decisionText } from "./opening_wording.js";
import { tr } from "./translate.js";

/** @param {View} view @param {number} seat */
function withColour({ state }, seat) {
  const colour = state.colours[seat];
  return colour
    ? tr("{} ({})", shortName(state, seat), colourName(colour))
    : shortName(state, seat);
}

/** @param {View} view @param {number} turn */
function turnText(view, turn) {
  const { state } = view;
  const yours = turn === view.seat;
  const name = shortName(state, turn);
  const step = state.ask?.opening?.step;
  if (step === "number")
    return yours ? tr("Your turn: declare a number") : tr("{} to declare a number", name);
  if (step === "proposals")
    return yours ? tr("Your turn: propose fifth moves") : tr("{} to propose fifth moves", name);
  if (step === "selection")
    return yours ? tr("Your turn: keep one fifth move") : tr("{} to keep one fifth move", name);
  if (!state.ask?.stone)
    return yours ? tr("Your turn: choose your colour") : tr("{} to choose", name);
  const colour = colourName(state.ask.stone);
  const number = state.moves.length + 1;
  if (!step) return yours ? tr("Your turn ({})", colour) : tr("{} to move", withColour(view, turn));
  return yours
    ? tr("Your turn: place opening stone {} ({})", number, colour)
    : tr("{} to place opening stone {} ({})", name, number, colour);
}

/** @param {View} view @param {number} seat @param {string} reason */
function knockedOutText(view, seat, reason) {
  const you = seat === view.seat;
  const name = shortName(view.state, seat);
  if (reason === "time") return you ? tr("You ran out of time.") : tr("{} ran out of time.", name);
  if (reason === "abandoned")
    return you ? tr("You did not come back in time.") : tr("{} did not come back.", name);
  return you ? tr("You resigned.") : tr("{} resigned.", name);
}

/** @param {View} view @param {string} reason */
function noWinnerText({ state }, reason) {
  if (reason === "first_stone_undone")
    return tr("No result: the classic client cannot take back the first stone.");
  // An organiser who enters a result stops the game so.
  if (reason === "abandoned" && state.policy?.tournament)
    return tr("Stopped. The tournament has the result.");
  if (reason === "abandoned") return tr("No result: the game was abandoned.");
  if (reason === "out_of_step")
    return tr("No result: the classic client's board went out of step.");
  if (reason !== "draw") return tr("The game is over.");
  const { black = [], white = [] } = state.settings.position ?? {};
  if ([...black, ...white, ...state.moves].filter(Boolean).length === state.settings.size ** 2)
    return tr("Draw: the board is full.");
  const passes = state.moves.slice(-2).filter((move) => !move).length;
  return passes === 2 ? tr("Draw: both players passed.") : tr("Draw by agreement.");
}

/** @param {View} view @param {Result} result */
function resultText(view, { winner, reason }) {
  if (winner === null) return noWinnerText(view, reason);
  const you = winner === view.seat;
  const name = withColour(view, winner);
  if (reason === "five")
    return you ? tr("You win with five in a row!") : tr("{} wins with five in a row.", name);
  const wins = you ? tr("You win!") : tr("{} wins.", name);
  if (!["resign", "time", "abandoned"].includes(reason)) return wins;
  const { order = [], retired = [] } = view.state;
  const loser = order.find((seat) => seat !== winner && !retired.includes(seat)) ?? winner;
  return tr("{} {}", knockedOutText(view, loser, reason), wins);
}

/** @param {View["state"]} state */
export const hasScore = (state) => state.players.some((each) => each && each.wins + each.draws > 0);

/** @param {Player} player */
export const scoreText = ({ wins, draws }) => halves(wins + draws / 2);

/** @param {View["state"]} state @param {Player} player @param {number} seat */
export function absence(state, { presence }, seat) {
  if (presence === "left") return tr("left");
  if (presence !== "connected") return state.settings.days ? tr("away") : tr("disconnected");
  return state.retired?.includes(seat) ? tr("out") : "";
}

/** Such as `Black · you · score 1½`. @param {View} view @param {Player} player @param {number} seat */
export function playerDetails(view, player, seat) {
  const { state } = view;
  return dotted(
    colourText(state, seat),
    seat === view.seat && tr("you"),
    player.kind === "bot" && tr("bot"),
    hasScore(state) && tr("score {}", scoreText(player)),
    absence(state, player, seat),
  );
}

/** Empty unless a game cannot start because someone is away. @param {View} view */
function awaitedText({ state }) {
  const absent = state.players.findIndex(
    (player) => player?.presence === "disconnected" || player?.presence === "overdue",
  );
  if (absent < 0 || state.settings.days) return "";
  return tr("Waiting for {} to come back…", shortName(state, absent));
}

/** For a full room that waits for its creator. @param {View} view */
function readyText({ state, seat }) {
  if (seat !== state.creator)
    return tr("Waiting for {} to start the game…", shortName(state, state.creator));
  return tr("{} is here. Start a new game?", shortName(state, seat === 0 ? 1 : 0));
}

/** For a room whose seats are reserved. @param {View} view */
function reservedText({ state }) {
  const absent = state.players.flatMap((player, seat) =>
    player?.presence === "connected" ? [] : seat,
  );
  if (absent.length > 1) return tr("Waiting for both players…");
  return state.players[absent[0]]
    ? tr("Waiting for {}…", shortName(state, absent[0]))
    : tr("Waiting for an opponent…");
}

/** @param {View} view */
export function statusText(view) {
  const { result, turn, players } = view.state;
  if (result) return resultText(view, result);
  if (turn !== null) return turnText(view, turn);
  if (view.state.policy?.club) return reservedText(view);
  if (players.every(Boolean)) return awaitedText(view) || readyText(view);
  if (players.length === 2) return tr("Waiting for an opponent…");
  return players.filter(Boolean).length === 2
    ? tr("Waiting for a third player…")
    : tr("Waiting for two more players…");
}

/** @param {View} view @param {{ seat: number, cause?: string }} left */
function departureText({ state, seat }, left) {
  if (left.cause !== "removed")
    return state.players[left.seat]
      ? tr("{} left.", shortName(state, left.seat))
      : tr("A player left.");
  return seat === state.creator
    ? tr("You removed a player.")
    : tr("{} removed a player.", shortName(state, state.creator));
}

/** @param {View} view */
export function offerText({ state, seat }) {
  if (!state.offer) return "";
  const present = state.players.filter((player) => player && player.presence !== "left");
  if (state.offer.kind === "rematch" && state.offer.agreed?.length === present.length)
    return awaitedText({ state, seat });
  const name = shortName(state, state.offer.from);
  const [ours, theirs] = {
    draw: [tr("You offered a draw."), tr("{} offers a draw.", name)],
    undo: [tr("You asked to take a move back."), tr("{} asks to take a move back.", name)],
    rematch: [tr("You offered a rematch."), tr("{} offers a rematch.", name)],
  }[state.offer.kind];
  if (state.offer.from === seat) return ours;
  const agreed = seat !== null && state.offer.agreed?.includes(seat);
  return agreed ? tr("{} {}", theirs, tr("You have agreed.")) : theirs;
}

/** Why a point is closed, if it is. @param {View["state"]} state @param {Point} point */
export function barrierText(state, point) {
  const barrier = barrierAt(state, point);
  if (!barrier) return "";
  if (barrier === "zone") return tr("The opening rule does not allow a stone there.");
  if (barrier === "not_proposed") return tr("That point is not one of the proposed fifth moves.");
  const foul = state.fouls?.[indexOfPoint(state.ask?.forbidden, point)];
  const reasons = {
    overline: tr("Forbidden: Black may not make six or more in a row."),
    double_four: tr("Forbidden: Black may not make two fours at once."),
    double_three: tr("Forbidden: Black may not make two open threes at once."),
  };
  return (foul && reasons[foul]) || rules().renju[1];
}

/** @param {View} view @param {RoomEvent} event */
export function playedText({ state }, event) {
  if (event.type !== "moved" || event.x === null || event.y === null) return "";
  return tr(
    "{} played {}.",
    shortName(state, event.seat),
    moveName([event.x, event.y], state.settings.size),
  );
}

/** What an event means, unless the board or the status shows it. @param {View} view @param {RoomEvent} event */
export function newsText(view, event) {
  const name = "seat" in event ? shortName(view.state, event.seat) : "";
  const ours = "seat" in event && event.seat === view.seat;
  switch (event.type) {
    case "joined":
      return ours ? "" : tr("{} joined.", name);
    case "left":
      return departureText(view, event);
    case "disconnected":
      if (ours || view.state.settings.days) return "";
      if (Math.floor(event.grace_ms / 1000) === 1)
        return tr("{} is disconnected, and has 1 second to come back.", name);
      return tr(
        "{} is disconnected, and has {} seconds to come back.",
        name,
        Math.floor(event.grace_ms / 1000),
      );
    case "reconnected":
      if (ours) return "";
      if (event.was) return tr("{} is now called {}.", event.was, event.name ?? name);
      if (event.name) return tr("{} joined.", name);
      // Opening a finished game's review reconnects, though nobody has been away.
      return view.state.status === "over" ? "" : tr("{} is back.", name);
    case "overdue":
      return view.state.status === "playing" ? tr("{} did not come back.", name) : "";
    case "taken_over":
      return tr("A computer has taken the empty seat.");
    case "moved":
      if (event.x !== null) return "";
      return ours ? tr("You passed.") : tr("{} passed.", name);
    case "chosen":
      return decisionText(view, event);
    case "undone":
      return ours ? tr("You took a move back.") : tr("{} took a move back.", name);
    case "retired":
      return tr(
        "{} {}",
        knockedOutText(view, event.seat, event.reason),
        tr("The other two play on."),
      );
    case "declined":
      if (!event.withdrawn) return ours ? tr("You declined.") : tr("{} declined.", name);
      return ours ? tr("You called the offer off.") : tr("{} called the offer off.", name);
    case "lapsed":
      return tr("The offer has lapsed.");
    case "chat_set":
      return event.on ? tr("Chat is on.") : tr("Chat is off in this room.");
    default:
      return "";
  }
}

// The steps of an opening, in words.

/** @import { Decision, OpeningAsk, Option, State, View } from "../net/protocol.js" */
import { colourName, dotted, pointsText, optionName, shortName } from "./names.js";
import { openingName } from "./openings.js";
import { tr } from "./translate.js";

const NAMED_STONES = 3;

/** @param {number} count */
const fifthMoves = (count) => (count === 1 ? tr("one fifth move") : tr("{} fifth moves", count));

/** @param {OpeningAsk} ask @param {number} ply */
function stoneWanted({ zone, count }, ply) {
  const stone = count > 1 ? tr("stone {} of {}", ply + 1, ply + count) : tr("stone {}", ply + 1);
  if (!zone) return tr("Place {} anywhere", stone);
  if (zone.side === 1) return tr("Place {} on the centre point", stone);
  return zone.outside
    ? tr("Place {0} outside the central {1}×{1}", stone, zone.side)
    : tr("Place {0} within the central {1}×{1}", stone, zone.side);
}

/** @param {OpeningAsk} ask */
function afterStone({ then, zone }) {
  if (!then) return tr("nobody may swap after it");
  if (then === "choice" && zone?.side === 1) return tr("your opponent will get to choose a side");
  if (then === "choice") return tr("keep it even, as your opponent then chooses a side");
  if (then === "number") return tr("you then declare how many fifth moves Black must propose");
  return tr("Black then proposes fifth moves, and you keep one");
}

/** @param {OpeningAsk} ask @param {number} ply */
function afterChoice({ count }, ply) {
  const blackIsNext = ply % 2 === 0;
  if (count === 0) return blackIsNext ? tr("Black moves next") : tr("White moves next");
  return blackIsNext
    ? tr("Black then proposes {}, and White keeps one", fifthMoves(count))
    : tr("White moves next, and Black then proposes {}", fifthMoves(count));
}

/** @param {OpeningAsk} ask @param {number} ply @param {Option[]} options */
function choiceWanted(ask, ply, options = []) {
  const text = tr("{}; {}.", tr("Choose a side"), afterChoice(ask, ply));
  if (options.includes("place_two"))
    return tr("{} {}", text, tr("Or place two more, and your opponent chooses."));
  if (options.includes("offer_ten"))
    return tr("{} {}", text, tr("Or stay Black and propose ten, with no further swap."));
  return text;
}

/** @param {State} state @param {OpeningAsk} ask */
function ownStepText(state, ask) {
  const ply = state.moves.length;
  switch (ask.step) {
    case "stone":
      return tr("{}; {}.", stoneWanted(ask, ply), afterStone(ask));
    case "choice":
      return choiceWanted(ask, ply, state.ask?.options);
    case "number":
      return tr(
        "Declare how many fifth moves Black must propose, from 1 to {}; a higher number favours White, and your opponent then chooses a side.",
        ask.count,
      );
    case "proposals":
      return ask.count === 1
        ? tr("Mark Black's fifth move and send it; your opponent must keep it.")
        : tr(
            "Mark {} fifth moves for Black, no two symmetric; your opponent then keeps one.",
            ask.count,
          );
    case "selection":
      return ask.count === 1
        ? tr("Keep Black's only fifth move; you then play stone 6.")
        : tr("Keep the fifth move that is worst for Black; you then play stone 6.");
  }
}

/** What the opening rule wants now, and what follows. @param {View} view */
export function openingText({ state, seat }) {
  const ask = state.ask?.opening;
  if (state.turn === null || !ask) return "";
  if (state.turn === seat) return ownStepText(state, ask);
  if (ask.step === "proposals" || ask.step === "selection")
    return tr("Black proposes {}, and White keeps one.", fifthMoves(ask.count));
  return state.colours[state.turn] ? "" : tr("The colours may still be swapped.");
}

/**
 * Also while it may still be swapped, since the stones then no longer show who holds which.
 * @param {State} state @param {number} seat
 */
export function heldColour({ colours, decisions = [] }, seat) {
  const last = decisions.filter(({ option }) => option).pop();
  if (colours[seat] || !last || last.option === "place_two") return colours[seat];
  return (last.seat === seat) === (last.option === "black") ? "black" : "white";
}

/** @param {State} state @param {number} seat */
export function colourText(state, seat) {
  const colour = heldColour(state, seat);
  if (!colour) return "";
  const isSettled = state.colours[seat] || state.status === "over";
  return isSettled ? colourName(colour) : tr("{} for now", colourName(colour));
}

/** As news. @param {View} view @param {Decision} decision */
export function decisionText(view, { seat, option, count, points }) {
  const ours = seat === view.seat;
  const name = shortName(view.state, seat);
  if (count) {
    const declared = fifthMoves(count);
    return ours ? tr("You declare {}.", declared) : tr("{} declares {}.", name, declared);
  }
  if (points) {
    const proposed = pointsText(points, view.state.settings.size);
    return ours ? tr("You propose {}.", proposed) : tr("{} proposes {}.", name, proposed);
  }
  if (!option) return "";
  return {
    black: ours ? tr("You take Black.") : tr("{} takes Black.", name),
    white: ours ? tr("You take White.") : tr("{} takes White.", name),
    place_two: ours
      ? tr("You will place two more stones.")
      : tr("{} will place two more stones.", name),
    offer_ten: ours
      ? tr("You will propose ten fifth moves.")
      : tr("{} will propose ten fifth moves.", name),
  }[option];
}

/** What a score sheet notes after that many moves. @param {State} state @param {number} moves */
export function notesText(state, moves) {
  const { order = [], decisions = [], settings } = state;
  let openerIsBlack = true;
  const notes = decisions.map(({ seat, option, count, points = [] }) => {
    if (count) return tr("Fifth moves declared: {}", count);
    if (!option) return tr("Proposed: {}", pointsText(points, settings.size));
    // The proposals themselves say it.
    if (option === "offer_ten" && decisions.some((other) => other.points)) return "";
    if (option !== "black" && option !== "white") return optionName(option);
    const before = openerIsBlack;
    openerIsBlack = (seat === order[0]) === (option === "black");
    return openerIsBlack === before ? tr("Colours kept") : tr("Colours swapped");
  });
  return dotted(
    moves === NAMED_STONES && openingName(state),
    ...notes.filter((_, index) => decisions[index].ply === moves),
  );
}

/** @import { GameSummary, Navigation, Screen } from "../net/protocol.js" */
import { distinct, fetchMine } from "../net/player.js";
import { box, button, element, errorLine, fill } from "../ui/dom.js";
import { gameEntry } from "../ui/game_entry.js";
import { dateText, dotted } from "../text/names.js";
import { tr } from "../text/translate.js";

/** @param {GameSummary} game @param {Navigation} navigation */
function entry(game, navigation) {
  const outcomes = { won: tr("You won"), lost: tr("You lost"), drawn: tr("Drawn"), none: "" };
  const status = dotted(
    outcomes[game.outcome ?? "none"] || tr("No result"),
    game.ply === 1 ? tr("1 move") : tr("{} moves", game.ply),
    dateText(game.finished ?? 0),
  );
  const open = () => navigation.go(`?game=${encodeURIComponent(game.game ?? "")}`);
  return gameEntry(game, status, game.outcome === "won", open);
}

/** The player's finished games, newest first, a page at a time. @param {Navigation} navigation @returns {Screen} */
export function myGames(navigation) {
  const list = box("stack");
  const foot = box("stack");
  /** @type {GameSummary[]} */
  let games = [];
  let page = 0;

  async function loadMore() {
    fill(foot, element("small", {}, tr("Connecting…")));
    const { answers, refusal } = await fetchMine(page);
    games = distinct([...games, ...answers.flatMap((answer) => answer.games)]);
    games.sort((one, other) => (other.finished ?? 0) - (one.finished ?? 0));
    // A relay's next page may hold games newer than another's, so the older ones wait for it.
    const unfinished = answers.filter((answer) => answer.more_games);
    const oldest = Math.max(0, ...unfinished.map((answer) => answer.games.at(-1)?.finished ?? 0));
    const shown = games.filter((game) => (game.finished ?? 0) >= oldest);
    fill(list, ...shown.map((game) => entry(game, navigation)));
    if (!refusal) page += 1;
    fill(
      foot,
      refusal && errorLine(tr(refusal.message)),
      (refusal || unfinished.length > 0) &&
        button(refusal ? tr("Try again") : tr("Older games"), () => void loadMore()),
      !refusal &&
        games.length === 0 &&
        element("small", {}, tr("Every game that you play will be kept here.")),
    );
  }

  void loadMore();
  const title = element("h1", {}, tr("My games"));
  const header = element("header", { class: "bar" }, title, button(tr("Back"), navigation.back));
  return { element: box("stack home", header, list, foot) };
}

/** @import { State } from "../net/protocol.js" */
/** @import { MaybeControl } from "./button_row.js" */
import { element, fill } from "./dom.js";
import { copy, linkDialog, linkTo } from "./link_dialog.js";
import { isoDate } from "../text/names.js";
import { tr } from "../text/translate.js";

/** @typedef {State & { finished?: number }} Finished In seconds since 1970, if known. */

/** A tournament that stands alone is its own club, and is open to all. @param {State["policy"]} owner */
const isInClub = (owner) => owner?.club !== owner?.tournament;

/** The relay dates a record in UTC. Whole properties are matched, since a name may look like one. @param {string} sgf @param {string} date */
const redated = (sgf, date) =>
  sgf.replace(/([A-Z]+)\[(?:\\[^]|[^\]\\])*\]/g, (all, name) =>
    name === "DT" ? `DT[${date}]` : all,
  );

/** A real link, since some browsers inside apps save nothing else. @param {Finished} state */
function saveLink({ game, sgf = "", room, seq, policy, finished = Date.now() / 1000 }) {
  const offset = -new Date(finished * 1000).getTimezoneOffset();
  const date = isoDate(finished);
  // The first release's games have no address, and a link cannot carry the key that a club's need.
  const href =
    game && !isInClub(policy)
      ? `game/${encodeURIComponent(game)}.sgf?utc_offset=${offset}`
      : URL.createObjectURL(new Blob([redated(sgf, date)], { type: "application/x-go-sgf" }));
  const download = `gomoku-${date}-${game ? game.slice(0, 6) : `${room}-${seq}`}.sgf`;
  return element("a", { class: "button", href, download }, tr("Save as SGF"));
}

/** @param {Finished} state @param {string} page */
async function shareGame(state, page) {
  if (!state.game) return saveLink(state).click();
  const link = linkTo(`?game=${encodeURIComponent(state.game)}`, page);
  const note = element("p", { role: "status" });
  const copied = await copy(linkDialog(tr("This game's link"), link, saveLink(state), note));
  if (isInClub(state.policy))
    return fill(
      note,
      tr("Only the club's members can see the game, unless its tournament is published."),
    );
  note.textContent = copied
    ? tr("The link is copied. Anyone who has it can see the game.")
    : tr("Anyone who has this link can see the game.");
}

/** For a finished game. @param {Finished} state @param {string} page @returns {MaybeControl} */
export const shareControl = (state, page) =>
  state.result &&
  state.moves.length > 0 && {
    id: "share",
    label: state.game ? tr("Share or save") : tr("Save as SGF"),
    press: () => void shareGame(state, page),
  };

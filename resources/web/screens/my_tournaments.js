/** @import { ClubSummary, TournamentSummary } from "../net/clubs.js" */
/** @import { Navigation } from "../net/protocol.js" */
import { askEveryRelay } from "../net/requests.js";
import { box, element, entryButton, fill } from "../ui/dom.js";
import { existingKey } from "../storage.js";
import { dotted } from "../text/names.js";
import { tr } from "../text/translate.js";

const REFRESH_MS = 10_000;
const MOST_SHOWN = 3;
const RECENT_S = 86_400;

/** One that was opened and forgotten must not stay on home. @param {TournamentSummary} tournament */
function isCurrent({ status, entered, organiser, created }) {
  if (status === "playing" && entered) return true;
  return status !== "over" && (entered || organiser) && Date.now() / 1000 - created < RECENT_S;
}

/** @param {TournamentSummary} tournament @param {Navigation} navigation */
function entry({ code, title, round, rounds, has_board }, navigation) {
  const open = () => navigation.go(`?tournament=${code}`);
  const stage = round ? tr("Round {} of {}", round, rounds) : tr("Not started");
  const status = dotted(stage, has_board && tr("Your board is ready"));
  const text = box("who", element("b", {}, title), element("small", {}, status));
  return entryButton(open, { lit: has_board, data: { tournament: code } }, text);
}

/** @param {ClubSummary} club @param {Navigation} navigation */
function homeworkEntry({ code, title, homework = 0 }, navigation) {
  const open = () => navigation.go(`?club=${code}&homework`);
  const status = dotted(tr("{} to do", homework), title);
  const text = box("who", element("b", {}, tr("Homework")), element("small", {}, status));
  return entryButton(open, { data: { club: code } }, text);
}

/** Home's way back to the tournaments that we play in or run, and to homework. @param {Navigation} navigation */
export function myTournaments(navigation) {
  const list = box("stack");
  async function refresh() {
    const key = existingKey();
    if (!key) return;
    const { answers, refusal } = await askEveryRelay("my_clubs", { key });
    const current = answers
      .flatMap((answer) => answer.tournaments)
      .filter(isCurrent)
      .sort((one, other) => Number(other.has_board ?? 0) - Number(one.has_board ?? 0))
      .slice(0, MOST_SHOWN);
    const clubs = answers.flatMap((answer) => answer.clubs).filter((club) => club.homework);
    const homework = clubs.slice(0, MOST_SHOWN).map((each) => homeworkEntry(each, navigation));
    if (!refusal) fill(list, ...current.map((each) => entry(each, navigation)), ...homework);
    // Most players are in none, and need not ask again.
    if (list.hasChildNodes()) setTimeout(() => list.isConnected && refresh(), REFRESH_MS);
  }
  void refresh();
  return list;
}

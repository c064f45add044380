/** @import { ClubSummary, MyClubs } from "../../net/clubs.js" */
/** @import { Navigation, Screen } from "../../net/protocol.js" */
import { askEveryRelay } from "../../net/requests.js";
import { box, button, element, entryButton, fill, setTitle } from "../../ui/dom.js";
import { codeForm } from "./code_form.js";
import { askForNewClub } from "./new_club.js";
import { tournamentEntry } from "./tournament_entry.js";
import { existingKey } from "../../storage.js";
import { dotted } from "../../text/names.js";
import { tr } from "../../text/translate.js";

const REFRESH_MS = 10_000;

/** @param {ClubSummary} club @param {Navigation} navigation */
function clubEntry({ code, title, organiser, name, challenges = 0 }, navigation) {
  const open = () => navigation.go(`?club=${code}`);
  const waiting =
    challenges === 1
      ? tr("1 challenge waits for you")
      : tr("{} challenges wait for you", challenges);
  return entryButton(
    open,
    { lit: challenges > 0, data: { club: code } },
    box(
      "who",
      element("b", {}, title),
      element("small", {}, dotted(organiser && tr("Organiser"), name)),
      challenges > 0 && element("small", { class: "ours" }, waiting),
    ),
  );
}

/** @template {{ code: string }} Item @param {Item[]} items */
const distinct = (items) => [...new Map(items.map((item) => [item.code, item])).values()];

/** @param {MyClubs[]} answers @param {Navigation} navigation */
function entries(answers, navigation) {
  const clubs = distinct(answers.flatMap((answer) => answer.clubs));
  const tournaments = distinct(answers.flatMap((answer) => answer.tournaments)).sort(
    (one, other) =>
      Number(one.status === "over") - Number(other.status === "over") ||
      other.created - one.created,
  );
  return [
    clubs.length > 0 && element("h2", {}, tr("My clubs")),
    ...clubs.map((club) => clubEntry(club, navigation)),
    tournaments.length > 0 && element("h2", {}, tr("My tournaments")),
    ...tournaments.map((tournament) => tournamentEntry(tournament, navigation)),
  ];
}

/** The ways into tournaments and clubs, and ours on every relay. @param {Navigation} navigation @returns {Screen} */
export function myClubs(navigation) {
  const list = box("stack");
  const note = element("p", { role: "status" });
  const closed = new AbortController();

  async function refresh() {
    const key = existingKey();
    const { answers, refusal } = key ? await askEveryRelay("my_clubs", { key }) : { answers: [] };
    if (!refusal || !list.hasChildNodes()) fill(list, ...entries(answers, navigation));
    const isEmpty = !list.hasChildNodes();
    fill(
      note,
      refusal && element("span", { class: "warning" }, tr(refusal.message)),
      !refusal &&
        isEmpty &&
        element("small", {}, tr("Those that you join or open will be listed here.")),
    );
  }

  const refreshIfSeen = () => document.hidden || void refresh();
  const timer = setInterval(refreshIfSeen, REFRESH_MS);
  document.addEventListener("visibilitychange", refreshIfSeen, { signal: closed.signal });
  void refresh();
  const title = element("h1", {}, tr("Tournaments and clubs"));
  setTitle(tr("Tournaments and clubs"));
  return {
    close() {
      clearInterval(timer);
      closed.abort();
    },
    element: box(
      "stack home club-start",
      element(
        "header",
        { class: "bar" },
        title,
        button(tr("Home"), () => navigation.go("")),
      ),
      codeForm(navigation),
      box(
        "row",
        button(tr("New tournament"), () => navigation.go("?tournament")),
        button(tr("New club"), () => askForNewClub(navigation)),
      ),
      list,
      note,
    ),
  };
}

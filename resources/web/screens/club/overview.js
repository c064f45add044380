/** @import { Club, Member, Tournaments } from "../../net/clubs.js" */
/** @import { ClubScreen } from "./club_screen.js" */
import { askFirst } from "../../ui/dialog.js";
import { box, button, element, entryButton, fill } from "../../ui/dom.js";
import { askForNames } from "./add_members.js";
import { showChat } from "./chat_dialog.js";
import { showClubSettings } from "./club_settings.js";
import { showOrganisers } from "./organisers.js";
import { printCards } from "./print_cards.js";
import { ratingText, Roster } from "./roster.js";
import { toast } from "./toast.js";
import { tournamentEntry } from "./tournament_entry.js";
import { dotted } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/** A club's members and tournaments: side by side, or on a phone as tabs. */
export class Overview {
  #tools = box("club-tools");
  #own = box("row club-own");
  #tabs = box("row club-tabs");
  #homework = box("row");
  #members = box("stack club-members");
  #tournaments = box("stack club-tournaments");
  #columns = box("club-columns", this.#members, this.#tournaments);
  element = box(
    "stack club-overview",
    this.#own,
    this.#homework,
    this.#tools,
    this.#tabs,
    this.#columns,
  );
  #screen;
  #roster;
  /** @type {Member[] | undefined} */
  #everyone;

  /** @param {ClubScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    this.#roster = new Roster(screen);
    this.#columns.dataset.tab = history.state?.clubTab ?? "members";
    screen.connection.follow("roster", { club: screen.code }, (answer) => {
      if (answer.type !== "error") this.#everyone = answer.members;
      screen.draw();
    });
  }

  /** @param {Club} club @param {Tournaments | undefined} list */
  draw(club, list) {
    const membersTitle = tr("Members ({})", club.members);
    fill(this.#own, ...this.#ownButtons(club));
    fill(this.#homework, this.#homeworkButton(club));
    fill(this.#tools, ...(club.organiser ? this.#toolButtons(club) : []));
    fill(
      this.#tabs,
      this.#tab("members", membersTitle),
      this.#tab("tournaments", tr("Tournaments")),
    );
    if (this.#everyone) this.#roster.draw(club, this.#everyone);
    const advice = tr(
      "Start with Add names: paste your class list, and print a card for each child.",
    );
    fill(
      this.#members,
      element("h2", {}, membersTitle),
      club.members > 0 ? this.#roster.element : element("p", {}, advice),
    );
    fill(
      this.#tournaments,
      element("h2", {}, tr("Tournaments")),
      ...(list?.tournaments ?? []).map((each) => tournamentEntry(each, this.#screen.navigation)),
      list?.tournaments.length === 0 && element("small", {}, tr("No tournaments yet.")),
    );
  }

  /** @param {string} id @param {string} label */
  #tab(id, label) {
    const isChosen = this.#columns.dataset.tab === id;
    const choose = () => {
      this.#columns.dataset.tab = id;
      history.replaceState({ ...history.state, clubTab: id }, "");
      this.#screen.draw();
    };
    const tab = button(label, choose, isChosen ? "selected" : "quiet");
    tab.setAttribute("aria-pressed", String(isChosen));
    return tab;
  }

  /** @param {Club} club */
  #homeworkButton({ code, homework }) {
    const open = () => this.#screen.navigation.go(`?club=${code}&homework`);
    const label = dotted(tr("Homework"), homework ? tr("{} to do", homework) : "");
    return button(label, open, homework ? "selected" : "");
  }

  /** @param {Club} club */
  #toolButtons({ code, members, chat, no_chat }) {
    const { navigation } = this.#screen;
    const isEmpty = members === 0;
    const newTournament = () => navigation.go(`?club=${code}&new_tournament`);
    return [
      button(tr("New tournament"), newTournament, isEmpty ? "" : "primary"),
      button(tr("Add names"), () => askForNames(code), isEmpty ? "primary" : ""),
      button(tr("Print cards"), () => printCards(code), "", !isEmpty),
      button(chat && !no_chat ? tr("Chat: on") : tr("Chat: off"), () => showChat(code)),
      button(tr("Organisers"), () => showOrganisers(code)),
      button(tr("Club settings"), () => showClubSettings(code, navigation)),
    ];
  }

  /** @param {Club} club */
  #ownButtons({ code, you, organiser }) {
    if (!you) return [];
    const { navigation } = this.#screen;
    const page = entryButton(
      () => navigation.go(`?club=${code}&member=${you.member}`),
      { data: { member: you.member } },
      box("who", element("b", {}, you.name), element("small", {}, tr("My games and rating"))),
      element("span", { class: "club-rating" }, ratingText(you)),
    );
    const signOut = async () => {
      if (!(await this.#screen.command("sign_out", {})) || organiser) return;
      toast(tr("You have signed out."));
      navigation.go("?club", { replace: true });
    };
    const ask = () =>
      askFirst(
        tr("Sign out on this device?"),
        tr("Sign out"),
        () => void signOut(),
        tr("Your games and rating stay. To come back, scan your card or type its code."),
      );
    return [page, button(tr("Sign out"), ask, "quiet")];
  }
}

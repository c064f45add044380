/** @import { Club, Member } from "../../net/clubs.js" */
/** @import { ClubScreen } from "./club_screen.js" */
import { box, button, element, fill } from "../../ui/dom.js";
import { LongList } from "../../ui/long_list.js";
import { askToChallenge } from "./challenge_dialog.js";
import { manageMember } from "./member_dialog.js";
import { dotted } from "../../text/names.js";
import { tr } from "../../text/translate.js";

const FEWEST_TO_SEARCH = 13;

/** @param {Member} member */
export const ratingText = ({ rating, provisional }) => `${rating}${provisional ? "?" : ""}`;

/** @param {Member} member @param {Club} club */
export const presenceText = ({ member, room, online, linked, silenced, bot }, club) =>
  dotted(
    member === club.you?.member && tr("You"),
    bot && tr("Bot"),
    room ? tr("In a game") : online && tr("Online"),
    club.organiser && !linked && tr("Card not used yet"),
    silenced && tr("Silenced"),
  );

/** @param {Member} member @param {ClubScreen} screen */
export function watchButton({ room }, screen) {
  const made = button(tr("Watch"), () => screen.navigation.enter({ intent: "watch", room }));
  made.dataset.room = room;
  return made;
}

/** A child who has lost a game still comes before all who have played none. @param {Member} member */
const rank = ({ games, rating }) => (games > 0 ? rating : 0);

/** The members, by rating. */
export class Roster {
  #screen;
  #search = element("input", { type: "search", placeholder: tr("Find a member") });
  #onlyOnline = button("", () => this.#toggleOnline(), "quiet");
  #filters = box("row", this.#search, this.#onlyOnline);
  #list = new LongList(box("stack club-roster"));
  #none = element("small");
  element = box("stack", this.#filters, this.#list.element, this.#none);
  #redraw = () => {};

  /** @param {ClubScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    this.#filters.hidden = true;
    this.#onlyOnline.setAttribute("aria-pressed", "false");
    this.#search.setAttribute("aria-label", this.#search.placeholder);
    this.#search.addEventListener("input", () => this.#redraw());
  }

  /** @param {Club} club @param {Member[]} members */
  draw(club, members) {
    this.#redraw = () => this.draw(club, members);
    const isFiltered = members.length >= FEWEST_TO_SEARCH;
    const sought = isFiltered ? this.#search.value.trim().toLowerCase() : "";
    const onlyOnline = isFiltered && this.#onlyOnline.className === "selected";
    const order = new Intl.Collator(document.documentElement.lang, { numeric: true });
    const shown = members
      .filter(({ name, online }) => name.toLowerCase().includes(sought) && (online || !onlyOnline))
      .sort((one, other) => rank(other) - rank(one) || order.compare(one.name, other.name));
    const none = members.length > 0 ? tr("Nobody matches.") : tr("No members yet.");
    this.#filters.hidden = !isFiltered;
    fill(this.#onlyOnline, tr("{} online", members.filter(({ online }) => online).length));
    this.#list.show(
      shown.map((member) => ({ member, organiser: club.organiser, you: club.you?.member })),
      ({ member }) => this.#entry(member, club),
    );
    fill(this.#none, none);
    this.#none.hidden = shown.length > 0;
  }

  #toggleOnline() {
    const isOn = this.#onlyOnline.className !== "selected";
    this.#onlyOnline.className = isOn ? "selected" : "quiet";
    this.#onlyOnline.setAttribute("aria-pressed", String(isOn));
    this.#redraw();
  }

  /** @param {Member} member @param {Club} club */
  #entry(member, club) {
    const { navigation } = this.#screen;
    const { member: id, name, online, room } = member;
    const isOther = id !== club.you?.member;
    const presence = presenceText(member, club);
    const open = button("", () => navigation.go(`?club=${club.code}&member=${id}`), "club-member");
    open.append(
      element("span", { class: `club-dot${room ? " playing" : online ? " online" : ""}` }),
      box("who", element("b", {}, name), presence && element("small", {}, presence)),
    );
    const challenge = () => askToChallenge(club.code, member, navigation);
    const mayChallenge = club.you && isOther && online && !room;
    return element(
      "div",
      { class: `player club-row${isOther ? "" : " own"}`, "data-member": id },
      open,
      isOther && room && watchButton(member, this.#screen),
      mayChallenge && button(tr("Challenge"), challenge),
      element("span", { class: "club-rating" }, ratingText(member)),
      club.organiser && button(tr("Manage"), () => manageMember(club.code, id), "quiet"),
    );
  }
}

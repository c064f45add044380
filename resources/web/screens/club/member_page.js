/** @import { Club, MemberGame, MemberPage as Page } from "../../net/clubs.js" */
/** @import { Refusal } from "../../net/protocol.js" */
/** @import { ClubScreen } from "./club_screen.js" */
import { box, button, element, errorLine, fill } from "../../ui/dom.js";
import { askToChallenge } from "./challenge_dialog.js";
import { manageMember } from "./member_dialog.js";
import { ratingGraph } from "./rating_graph.js";
import { presenceText, ratingText, watchButton } from "./roster.js";
import { dateText, dotted } from "../../text/names.js";
import { tr } from "../../text/translate.js";

const FIRST_RATING = 1500;

/** @param {string | number} value @param {string} label */
const figure = (value, label) =>
  box("club-figure", element("b", {}, String(value)), element("small", {}, label));

/** One member's rating, results and games. */
export class MemberPage {
  element = box("club-columns");
  /** Empty until it is known. */
  name = "";
  #summary = box("stack");
  #games = box("stack club-games");
  #screen;
  #id;
  /** @type {Page | Refusal | undefined} */
  #page;
  #pagesWanted = 0;
  #stop = () => {};

  /** @param {ClubScreen} screen @param {number} id */
  constructor(screen, id) {
    this.#screen = screen;
    this.#id = id;
    this.#followMore();
  }

  /** @param {Club} club */
  draw(club) {
    const page = this.#page;
    if (!page) return;
    if (page.type === "error") return fill(this.element, errorLine(tr(page.message)));
    const hasOlder = page.pages > this.#pagesWanted;
    const first = hasOlder ? undefined : FIRST_RATING;
    fill(this.#summary, ...this.#summaryOf(page, club));
    fill(
      this.#games,
      element("h2", {}, tr("Games")),
      ...page.results.map((game, at) => this.#entry(game, page.results[at + 1]?.rating ?? first)),
      page.results.length === 0 && element("small", {}, tr("No rated games yet.")),
      hasOlder && button(tr("Older games"), () => this.#followMore()),
    );
    fill(this.element, this.#summary, this.#games);
  }

  #followMore() {
    const { connection, code } = this.#screen;
    /** @param {Page | Refusal} page */
    const hear = (page) => {
      this.#page = page;
      this.name = page.type === "error" ? "" : page.name;
      this.#screen.draw();
    };
    this.#stop();
    this.#stop = connection.follow(
      "member",
      { club: code, member: this.#id },
      hear,
      ++this.#pagesWanted,
    );
  }

  /** @param {Page} page @param {Club} club */
  #summaryOf(page, club) {
    const { navigation } = this.#screen;
    const isOther = page.member !== club.you?.member;
    const challenge = () =>
      this.#page?.type === "member" && askToChallenge(club.code, this.#page, navigation);
    const removed = () => navigation.go(`?club=${club.code}`, { replace: true });
    return [
      element("p", { class: page.online ? "ours" : "" }, presenceText(page, club)),
      box(
        "club-figures",
        figure(ratingText(page), tr("Rating")),
        figure(page.wins, tr("Wins")),
        figure(page.draws, tr("Draws")),
        figure(page.losses, tr("Losses")),
      ),
      box(
        "row",
        isOther && page.room && watchButton(page, this.#screen),
        club.you && isOther && button(tr("Challenge"), challenge, "primary"),
        club.organiser && button(tr("Manage"), () => manageMember(club.code, page.member, removed)),
      ),
      page.history.length > 0 &&
        ratingGraph([{ ...page.history[0], rating: FIRST_RATING }, ...page.history]),
      page.provisional &&
        element("small", {}, tr("The ? means that this rating needs more games to be sure.")),
    ];
  }

  /** @param {MemberGame} result @param {number | undefined} before The rating. */
  #entry({ name, points, finished, rating, game, title }, before) {
    const [look, outcome] =
      points === 1 ? ["won", tr("Won")] : points === 0 ? ["lost", tr("Lost")] : ["", tr("Drawn")];
    const change = rating - (before ?? rating);
    const open = () => this.#screen.navigation.go(`?game=${encodeURIComponent(game ?? "")}`);
    const entry = game ? button("", open, "player entry") : box("player entry");
    const occasion = dotted(dateText(finished), title, !game && tr("On a real board"));
    entry.dataset.game = game ?? "";
    entry.append(
      element("span", { class: `club-outcome ${look}` }, outcome),
      box("who", element("b", {}, name || tr("Removed player")), element("small", {}, occasion)),
      box(
        "club-rating",
        element("span", {}, String(rating)),
        change !== 0 && element("small", {}, `${change > 0 ? "+" : "−"}${Math.abs(change)}`),
      ),
    );
    return entry;
  }
}

/** @import { Club, ClubAnswers, Tournaments } from "../../net/clubs.js" */
/** @import { Navigation, Refusal } from "../../net/protocol.js" */
import { ClubConnection } from "../../net/club_connection.js";
import { box, button, element, errorLine, fill, setTitle } from "../../ui/dom.js";
import { offlineNotice } from "../../ui/offline_notice.js";
import { Agenda } from "./agenda.js";
import { codeForm } from "./code_form.js";
import { MemberPage } from "./member_page.js";
import { Overview } from "./overview.js";
import { otherLanguage, tr } from "../../text/translate.js";

/** A club, or one member's page, beneath what matters now. */
export class ClubScreen {
  element = box("stack home club-screen");
  code;
  navigation;
  connection;
  #header = element("header", { class: "bar" });
  #problem = errorLine();
  #agenda = new Agenda(this);
  #notice;
  #view;
  /** @type {Club | Refusal | undefined} */
  #club;
  /** @type {Tournaments | undefined} */
  #tournaments;
  /** @type {HTMLElement | undefined} */
  #codeForm;

  /** @param {string} code @param {number} member 0 for the club itself. @param {Navigation} navigation */
  constructor(code, member, navigation) {
    this.code = code;
    this.navigation = navigation;
    this.connection = new ClubConnection(code);
    this.#notice = offlineNotice(this.connection);
    this.connection.follow("club", { club: code }, (answer) => this.#hearClub(answer));
    this.connection.follow("tournaments", { club: code }, (answer) => {
      if (answer.type !== "error") this.#hearTournaments(answer);
    });
    this.#view = member ? new MemberPage(this, member) : new Overview(this);
    this.draw();
  }

  close() {
    this.connection.close();
  }

  /**
   * Gives nothing if it is refused, which the screen then says, or if the screen has been left.
   * @template {keyof ClubAnswers} Type @param {Type} type @param {object} fields
   */
  async command(type, fields) {
    fill(this.#problem);
    const answer = await this.connection.ask(type, { club: this.code, ...fields });
    if (this.connection.isClosed) return;
    if (answer.type !== "error") return answer;
    fill(this.#problem, tr(answer.message));
    this.#problem.scrollIntoView({ block: "center" });
  }

  draw() {
    const club = this.#club;
    const top = [this.#header, this.#notice];
    if (club?.type !== "club") {
      this.#drawHeader(club ? tr("Club") : tr("Connecting…"), "");
      const why = club && errorLine(tr(club.message));
      return fill(
        this.element,
        ...top,
        why,
        club && (this.#codeForm ??= codeForm(this.navigation)),
      );
    }
    const view = this.#view;
    this.#agenda.draw(club, view instanceof Overview ? (this.#tournaments?.tournaments ?? []) : []);
    view.draw(club, this.#tournaments);
    if (view instanceof Overview) this.#drawHeader(club.title, "");
    else this.#drawHeader(view.name || club.title, view.name && club.title);
    fill(
      this.element,
      ...top,
      this.#problem,
      this.#agenda.urgent,
      this.#agenda.element,
      view.element,
    );
  }

  /** @param {string} title @param {string} subtitle */
  #drawHeader(title, subtitle) {
    const { navigation } = this;
    const { waiting } = this.#agenda;
    const isOverview = this.#view instanceof Overview;
    const up = () => (isOverview ? navigation.go("?club") : navigation.back(`?club=${this.code}`));
    fill(
      this.#header,
      box("who", element("h1", {}, title), subtitle && element("small", {}, subtitle)),
      isOverview && button(otherLanguage(), navigation.switchLanguage, "quiet"),
      button(tr("Back"), up),
    );
    setTitle(waiting ? `(${waiting}) ${title}` : title);
  }

  /** @param {Club | Refusal} answer */
  #hearClub(answer) {
    if (answer.type === "club" && answer.standalone)
      return this.navigation.go(`?tournament=${this.code}`, { replace: true });
    this.#club = answer;
    this.draw();
  }

  /** @param {Tournaments} answer */
  #hearTournaments(answer) {
    const before = this.#tournaments?.tournaments;
    const called = answer.tournaments.find(
      ({ code, has_board }) => has_board && before?.some((it) => it.code === code && !it.has_board),
    );
    this.#tournaments = answer;
    this.draw();
    // A child who waits here for the round would otherwise forfeit it.
    const isOrganiser = this.#club?.type === "club" && this.#club.organiser;
    if (called && !isOrganiser) this.navigation.go(`?tournament=${called.code}`);
  }
}

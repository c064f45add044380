/** @import { Context, Part } from "./context.js" */
import { ButtonRow } from "../../ui/button_row.js";
import { box, button, element, fill } from "../../ui/dom.js";
import { playersText, stageText } from "../club/tournament_summary.js";
import { BoardCall } from "./board_call.js";
import { ClubCall, leavesMemberFree } from "./club_call.js";
import { invitation, showInvitation, takesEntries } from "./invitation.js";
import { showMenu } from "./menu.js";
import { OrganiserBar } from "./organiser_bar.js";
import { OwnEntry } from "./own_entry.js";
import { Pairings } from "./pairings.js";
import { Standings } from "./standings.js";
import { Wall } from "./wall.js";
import { detailsText, nextText } from "./wording.js";
import { dotted } from "../../text/names.js";
import { tr } from "../../text/translate.js";

const TICK_MS = 500;

/** @typedef {"standings" | "cross" | "pairings" | "wall"} Tab */

/** A tournament, for its players, its organisers and whoever looks on. */
export class TournamentPage {
  #heading = box("who");
  #next = element("p", { class: "tour-next" });
  #tabs = new ButtonRow("row tour-tabs");
  #holder = box("tour-view");
  /** @type {{ tab: Tab, part: Part } | undefined} */
  #view;
  #ticks = setInterval(() => this.#drawTimes(), TICK_MS);
  #context;
  #tab;
  #round;
  #call;
  /** @type {ClubCall | undefined} */
  #clubCall;
  #own;
  #organiser;
  #invitation;

  /** @param {Context} context @param {Map<string, string>} query */
  constructor(context, query) {
    const { navigation, tournament } = context;
    this.#context = context;
    this.#tab = query.get("tab");
    this.#round = Number(query.get("round")) || undefined;
    this.#call = new BoardCall(navigation);
    this.#own = new OwnEntry(context);
    this.#organiser = new OrganiserBar(context, () => this.#choose("pairings"));
    this.#invitation = box(
      "stack tour-card",
      box(
        "row",
        button(tr("Invite"), () => showInvitation(context.tournament)),
        button(tr("Projector"), () => navigation.go(`?tournament=${tournament.code}&projector`)),
      ),
      invitation(tournament),
    );
    this.element = box(
      "tour",
      element(
        "header",
        {},
        this.#heading,
        button(tr("Menu"), () => showMenu(context)),
        button(tr("Back"), navigation.back),
      ),
      box("stack tour-side", this.#own.element, this.#organiser.element, this.#invitation),
      box("stack tour-main", this.#next, this.#tabs.element, this.#holder),
    );
  }

  close() {
    clearInterval(this.#ticks);
    this.#call.close();
    this.#clubCall?.close();
    this.#view?.part.close();
  }

  draw() {
    const { tournament, connection, navigation } = this.#context;
    const { title, players, round, draft, organiser, standalone, club_title } = tournament;
    fill(
      this.#heading,
      element("h1", {}, title),
      element(
        "small",
        {},
        dotted(stageText(tournament), playersText(players), !standalone && club_title),
      ),
    );
    this.#invitation.hidden = !takesEntries(tournament);
    // On a phone it would push the rest out of sight.
    this.#invitation.classList.toggle("tour-wide-only", round > 0 || !organiser || Boolean(draft));
    this.#drawTabs();
    this.#drawTimes();
    this.#organiser.draw();
    this.#call.hear(tournament);
    if (leavesMemberFree(tournament))
      this.#clubCall ??= new ClubCall(connection, tournament.club, navigation);
  }

  #drawTimes() {
    const { tournament, received } = this.#context;
    const isOn = tournament.status === "playing" && !tournament.entered && !tournament.organiser;
    fill(this.#next, dotted(detailsText(tournament), isOn && nextText(tournament, received)));
    this.#own.draw();
    this.#organiser.drawStatus();
  }

  /** The address keeps it, for a reload and for Back from a game. @param {Tab} tab @param {number} [round] */
  #choose(tab, round) {
    const address = `?tournament=${this.#context.tournament.code}&tab=${tab}`;
    history.replaceState(history.state, "", address + (round ? `&round=${round}` : ""));
    this.#tab = tab;
    this.#round = round;
    this.#drawTabs();
    this.#tabs.element.scrollIntoView({ block: "nearest" });
  }

  #drawTabs() {
    const { round, draft, organiser } = this.#context.tournament;
    /** @type {[Tab, string, unknown][]} */
    const all = [
      ["standings", round ? tr("Standings") : tr("Entries"), true],
      ["cross", tr("Cross-table"), round],
      ["pairings", tr("Pairings"), round || (draft && organiser)],
      ["wall", tr("Wall"), round],
    ];
    const tabs = all.filter(([, , exists]) => exists);
    const [tab] = tabs.find(([id]) => id === this.#tab) ?? tabs[0];
    this.#tabs.element.hidden = tabs.length < 2;
    this.#tabs.show(
      ...tabs.map(([id, label]) => ({
        id,
        label,
        pressed: id === tab,
        look: id === tab ? "selected" : "quiet",
        quick: true,
        press: () => this.#choose(id),
      })),
    );
    if (this.#view?.tab !== tab) {
      this.#view?.part.close();
      this.#view = { tab, part: this.#make(tab) };
      this.#holder.replaceChildren(this.#view.part.element);
    }
    if (this.#view.part instanceof Pairings) this.#view.part.chosenRound = this.#round;
    this.#view.part.draw();
  }

  /** @param {Tab} tab @returns {Part} */
  #make(tab) {
    if (tab === "wall") return new Wall(this.#context);
    if (tab === "pairings") return new Pairings(this.#context, (round) => this.#choose(tab, round));
    return new Standings(this.#context, tab === "cross");
  }
}

/** @import { Context, Part } from "./context.js" */
import { ButtonRow } from "../../ui/button_row.js";
import { box, element, fill } from "../../ui/dom.js";
import { playersText, stageText } from "../club/tournament_summary.js";
import { invitation, takesEntries } from "./invitation.js";
import { startControl } from "./organiser_bar.js";
import { Pairings } from "./pairings.js";
import { Standings } from "./standings.js";
import { Wall } from "./wall.js";
import { nextText } from "./wording.js";
import { dotted } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/** @typedef {"pairings" | "wall" | "standings"} View */

const TICK_MS = 500;
const PAGE_MS = 10_000;
const MOST_TILES = 24;
// With more, the boards need the whole width.
const MOST_PLAYERS_WITH_LEADERS = 32;
// A tile's height to its width: the board, and two names.
const TILE_SHAPE = 1.26;

/** The width at which that many tiles fill the space best. @param {number} count @param {HTMLElement} space */
function tileWidth(count, { clientWidth, clientHeight }) {
  const widths = Array.from({ length: count }, (_, index) => {
    const columns = index + 1;
    return Math.min(clientWidth / columns, clientHeight / Math.ceil(count / columns) / TILE_SHAPE);
  });
  return Math.floor(Math.max(0, ...widths)) - 1;
}

/** A tournament for a room to read. It turns its own pages, and takes nobody to a board. */
export class Projector {
  #title = element("h1");
  #status = element("p");
  #stage = box("tour-stage");
  #aside = box("tour-leaders");
  /** The top of the standings, beside the wall. @type {Standings | undefined} */
  #leaders;
  #controls = new ButtonRow("row tour-controls");
  /** Unset while they take turns. @type {View | undefined} */
  #pinned;
  /** @type {{ view: View, part: Part } | undefined} */
  #shown;
  #round = -1;
  #pageShown = Date.now();
  #ticks = setInterval(() => this.#tick(), TICK_MS);
  #context;
  #invitation;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#invitation = invitation(context.tournament);
    this.element = box(
      "tour-projector",
      element("header", {}, this.#title, this.#status),
      this.#invitation,
      this.#stage,
      this.#aside,
      this.#controls.element,
    );
  }

  close() {
    clearInterval(this.#ticks);
    this.#shown?.part.close();
    this.#leaders?.close();
    if (document.fullscreenElement) void document.exitFullscreen();
  }

  draw() {
    const { tournament } = this.#context;
    const views = this.#views;
    const stays =
      this.#round === tournament.round && this.#shown && views.includes(this.#shown.view);
    this.#round = tournament.round;
    if (stays) this.#shown?.part.draw();
    else this.#show(views[0]);
    this.element.classList.toggle("waiting", !tournament.round);
    fill(this.#title, tournament.title);
    this.#drawControls();
    this.#tick();
  }

  /** Those that take turns now. @returns {View[]} */
  get #views() {
    const { round, unfinished } = this.#context.tournament;
    if (round && this.#pinned) return [this.#pinned];
    return unfinished ? ["pairings", "wall", "standings"] : ["standings"];
  }

  /** @param {View} view */
  #show(view) {
    const context = this.#context;
    this.#pageShown = Date.now();
    this.#stage.scrollTop = 0;
    this.#showLeaders(view);
    if (view !== this.#shown?.view) {
      this.#shown?.part.close();
      const make = {
        pairings: () => new Pairings(context),
        wall: () => new Wall(context),
        standings: () => new Standings(context, false),
      };
      this.#shown = { view, part: make[view]() };
      this.#stage.replaceChildren(this.#shown.part.element);
    }
    this.#shown.part.draw();
    this.#layOut();
  }

  /** @param {View} view */
  #showLeaders(view) {
    const { round, players } = this.#context.tournament;
    this.#aside.hidden = view !== "wall" || round < 2 || players > MOST_PLAYERS_WITH_LEADERS;
    if (this.#aside.hidden) {
      this.#leaders?.close();
      this.#leaders = undefined;
    } else if (!this.#leaders) {
      this.#leaders = new Standings(this.#context, false);
      this.#aside.replaceChildren(this.#leaders.element);
    }
  }

  #layOut() {
    const { tournament } = this.#context;
    this.#invitation.hidden = !takesEntries(tournament) || this.#shown?.view === "wall";
    const tiles = this.#stage.querySelectorAll(".tour-tile").length || tournament.players >> 1;
    const width = tileWidth(Math.min(tiles, MOST_TILES), this.#stage);
    this.#stage.style.setProperty("--tile", `${width}px`);
  }

  #tick() {
    const { tournament, received } = this.#context;
    const { round, status, players, unfinished, next_round_in_ms } = tournament;
    const isNews = status !== "over" && (Boolean(unfinished) || next_round_in_ms !== undefined);
    fill(
      this.#status,
      round
        ? dotted(stageText(tournament), isNews && nextText(tournament, received))
        : playersText(players),
    );
    this.#layOut();
    if (Date.now() - this.#pageShown >= PAGE_MS) this.#turnPage();
  }

  /** To the first row that is cut off, or else to the next view. */
  #turnPage() {
    const stage = this.#stage;
    const { top, bottom } = stage.getBoundingClientRect();
    const next = [...stage.querySelectorAll("tbody tr, .tour-pairing, .tour-tile")]
      .map((row) => row.getBoundingClientRect())
      .find((row) => row.bottom > bottom + 1);
    const views = this.#views;
    if (!next)
      return this.#show(
        views[(views.indexOf(this.#shown?.view ?? "standings") + 1) % views.length],
      );
    stage.scrollTop += next.top - top - (stage.querySelector("thead")?.offsetHeight ?? 0);
    this.#pageShown = Date.now();
  }

  #drawControls() {
    const { tournament, navigation } = this.#context;
    /** @param {View | undefined} view @param {string} label */
    const pin = (view, label) => {
      const press = () => {
        this.#pinned = view;
        this.draw();
      };
      const pressed = view === this.#pinned;
      const look = pressed ? "selected" : "quiet";
      return tournament.round > 0 && { id: view ?? "all", label, pressed, look, press };
    };
    const toggleFullScreen = () =>
      void (document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen());
    const leave = () => navigation.back(`?tournament=${tournament.code}`);
    this.#controls.show(
      { id: "back", label: tr("Back"), look: "quiet", press: leave },
      document.fullscreenEnabled && {
        id: "full",
        label: tr("Full screen"),
        look: "quiet",
        press: toggleFullScreen,
      },
      pin(undefined, tr("In turn")),
      pin("pairings", tr("Pairings")),
      pin("wall", tr("Wall")),
      pin("standings", tr("Standings")),
      startControl(this.#context),
    );
  }
}

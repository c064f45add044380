/** @import { Command, Plan, State } from "./protocol.js" */
import {
  existingKey,
  keepToken,
  noteVisit,
  playerKey,
  preferences,
  randomId,
  tokenFor,
  visitTo,
} from "../storage.js";

/** The refusals which mean that a seat, or its room, no longer exists. */
export const GONE = ["no_such_room", "room_closed", "bad_token"];

/** Which command gets us into a room, and what is stored so that we can return. */
export class Entrance {
  /** We have a seat, so only `resume` is sent: it cannot put us in a stranger's room. */
  hasSeat;
  /** We opened a link, in a new tab, to a room where we sit; or the relay said that we do. */
  again;
  /** We have been in this room before, seated or watching. */
  wasHere;
  /** We are waiting to be paired. */
  pairing;
  /** We play without the key. */
  second;
  /** The link's room was not open, so we opened it. */
  openedByLink = false;
  /** For a second player, who does not have the player's name. */
  secondName = "";
  room;
  /** @type {Plan} */
  #plan;
  #token;
  #attempt = randomId();

  /** @param {Plan} plan */
  constructor(plan) {
    const { intent, room = "" } = plan;
    const tab = visitTo("sessionStorage", room);
    const returning = intent === "link" || intent === "resume";
    const usesToken = returning || (intent === "join" && !plan.second);
    this.#plan = plan;
    this.room = room;
    this.second = Boolean(plan.second || (usesToken && tab.secondToken));
    this.#token = usesToken ? tab.secondToken || tokenFor(room) : "";
    const seated = returning && Boolean(visitTo("localStorage", room).seated);
    this.hasSeat = intent === "resume" || seated || this.#token !== "";
    this.wasHere =
      this.hasSeat || (intent === "watch" && Boolean(visitTo("localStorage", room).seen));
    this.again = intent === "link" && seated && !tab.seated;
    this.pairing = room ? returning && Boolean(tab.pairing) : intent === "play";
  }

  /** @returns {Command} */
  command() {
    const { intent, settings } = this.#plan;
    const room = this.room || undefined;
    const name = this.second ? this.secondName : preferences.name;
    if (intent === "watch") return { type: "watch", room, name, key: existingKey() || undefined };
    const key = this.second ? undefined : playerKey();
    if (this.hasSeat) {
      const token = this.#token || undefined;
      return { type: "resume", room, key, token, share: true, new_name: name };
    }
    if (intent !== "create") return { type: "join", room, key, name };
    return { type: "create", room, key, name, settings, attempt: room ? undefined : this.#attempt };
  }

  /** What to send instead, if anything, after a refusal. @param {string} code @returns {Command | undefined} */
  alternative(code) {
    const { intent, settings } = this.#plan;
    if (this.pairing && this.room && GONE.includes(code)) {
      this.forget();
      this.room = "";
      this.#plan = { intent: "play" };
      return this.command();
    }
    if (intent === "join" && this.hasSeat && GONE.includes(code)) {
      // Join was asked for, so a dead token must not keep us out.
      this.forget();
      this.wasHere = false;
      return this.command();
    }
    if (this.hasSeat || (intent !== "link" && intent !== "play")) return undefined;
    if (code !== "no_such_room" && code !== "room_exists") return undefined;
    this.openedByLink = intent === "link" && code === "no_such_room";
    return code === "room_exists"
      ? this.command()
      : { ...this.command(), type: "create", settings };
  }

  /** @param {{ room: string, token: string, again?: boolean }} seated */
  sit({ room, token, again }) {
    this.room = room;
    this.#token = token;
    this.hasSeat = true;
    this.again ||= Boolean(again);
    this.#plan = { intent: "resume", room };
  }

  /** Stores what a reload or a later visit needs. @param {State} state @param {number | null} seat */
  remember(state, seat) {
    const { room } = state;
    const { club, tournament } = state.policy ?? {};
    const game = state.game || state.last_game;
    this.room = room;
    this.wasHere = true;
    noteVisit("localStorage", room, { game, seen: Date.now(), club, tournament });
    if (seat === null) return;
    if (state.status !== "waiting") this.pairing = this.again = false;
    const secondToken = this.second ? this.#token : "";
    noteVisit("sessionStorage", room, { seated: true, pairing: this.pairing, secondToken });
    if (this.second) return;
    if (state.players[seat]?.has_key) this.#token = "";
    keepToken(room, this.#token);
    noteVisit("localStorage", room, { seated: true });
  }

  forget() {
    noteVisit("sessionStorage", this.room, {
      seated: false,
      pairing: false,
      secondToken: "",
      unsent: [],
    });
    if (!this.second) {
      keepToken(this.room, "");
      noteVisit("localStorage", this.room, { seated: false });
    }
    this.#token = "";
    this.hasSeat = this.second = false;
  }
}

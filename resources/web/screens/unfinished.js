/** @import { GameSummary, Plan, Refusal } from "../net/protocol.js" */
import { distinct, fetchMine } from "../net/player.js";
import { ask } from "../net/requests.js";
import { box, button, element, fill } from "../ui/dom.js";
import { gameEntry } from "../ui/game_entry.js";
import { keepToken, roomsWithTokens } from "../storage.js";
import { clockText, dotted } from "../text/names.js";
import { tr } from "../text/translate.js";

// The relay limits look-ups.
const REFRESH_MS = 10_000;

/** @param {GameSummary} game */
function statusOf({ status, my_turn, left_ms }) {
  if (status === "waiting") return tr("Not started");
  const left = left_ms !== undefined && tr("{} left", clockText(left_ms));
  return dotted(my_turn ? tr("Your turn") : tr("Their turn"), left);
}

/** Our turns first, and then the least time left. @param {GameSummary} one @param {GameSummary} other */
const byUrgency = (one, other) =>
  Number(other.my_turn ?? 0) - Number(one.my_turn ?? 0) ||
  (one.left_ms ?? Number.MAX_VALUE) - (other.left_ms ?? Number.MAX_VALUE);

/** @returns {Promise<{ games: GameSummary[], refusal?: Refusal }>} */
async function fetchUnfinished() {
  /** @type {GameSummary[]} */
  const games = [];
  for (let page = 0; ; page += 1) {
    const { answers, refusal } = await fetchMine(page);
    games.push(...answers.flatMap((answer) => answer.rooms));
    if (refusal || !answers.some((answer) => answer.more_rooms)) return { games, refusal };
  }
}

/** The player's unfinished games, kept current while the page is visible. */
export class Unfinished {
  element = box("stack");
  /** Leads to the first game where it is our turn, since on a phone the list is out of sight. */
  shortcut = box("shortcut");
  /** @type {GameSummary[]} */
  #games = [];
  /** Rooms where only a token holds our seat, so that `mine` does not list them. @type {string[]} */
  #byToken = [];
  #warning = "";
  #busy = false;
  #closed = new AbortController();
  #refreshes = setInterval(() => void this.#refresh(), REFRESH_MS);
  #enter;
  #refreshed;

  /** @param {(plan: Plan) => void} enter @param {() => void} refreshed */
  constructor(enter, refreshed) {
    this.#enter = enter;
    this.#refreshed = refreshed;
    const { signal } = this.#closed;
    document.addEventListener("visibilitychange", () => void this.#refresh(), { signal });
    void this.#refresh();
    for (const room of roomsWithTokens()) void this.#checkToken(room);
  }

  close() {
    clearInterval(this.#refreshes);
    this.#closed.abort();
  }

  /** @param {string} room */
  async #checkToken(room) {
    const answer = await ask("watch", {}, room);
    if (answer.type === "error" && answer.code === "no_such_room") return keepToken(room, "");
    if (answer.type === "state" && answer.status === "over") return;
    this.#byToken.push(room);
    this.#draw();
  }

  async #refresh() {
    if (document.hidden || this.#busy) return;
    this.#busy = true;
    const { games, refusal } = await fetchUnfinished();
    this.#busy = false;
    // After a failure, what we knew is better than nothing.
    this.#games = distinct(refusal ? [...this.#games, ...games] : games);
    this.#games.sort(byUrgency);
    // The first release's relay does not know the command.
    const worthSaying = refusal && refusal.code !== "bad_message" && !document.hidden;
    this.#warning = worthSaying ? tr(refusal.message) : "";
    this.#draw();
  }

  #draw() {
    if (this.#closed.signal.aborted) return;
    const resume = (/** @type {string} */ room) => () => this.#enter({ intent: "resume", room });
    const turns = this.#games.filter((game) => game.my_turn).length;
    document.title = `${turns ? `(${turns}) ${tr("Your turn")} – ` : ""}${tr("Gomoku")}`;
    fill(
      this.shortcut,
      turns > 0 &&
        button(`${tr("Your turn")} (${turns})`, () => resume(this.#games[0].room)(), "selected"),
    );
    fill(
      this.element,
      ...this.#games.map((game) =>
        gameEntry(game, statusOf(game), Boolean(game.my_turn), resume(game.room)),
      ),
      ...this.#byToken.map((room) => button(tr("Continue: {}", room), resume(room), "selected")),
      this.#warning
        ? element("small", { class: "warning" }, this.#warning)
        : this.#games.length + this.#byToken.length === 0 &&
            element("small", {}, tr("None right now.")),
    );
    this.#refreshed();
  }
}

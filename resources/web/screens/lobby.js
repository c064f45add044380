/** @import { Plan, RoomList, RoomSummary } from "../net/protocol.js" */
import { box, button, element, fill } from "../ui/dom.js";
import { smallBoard } from "../ui/small_board.js";
import { dotted, listedName, summary } from "../text/names.js";
import { Socket } from "../net/socket.js";
import { isPlayable } from "../net/compatibility.js";
import { tr } from "../text/translate.js";

const REFRESH_MS = 3000;

/** The relay's public rooms, kept current. */
export class Lobby {
  element = box("stack", element("small", {}, tr("Connecting…")));
  #page = 0;
  #refreshes = setInterval(() => this.#ask(), REFRESH_MS);
  /** @type {Socket | undefined} */
  #socket;
  #enter;

  /** @param {(plan: Plan) => void} enter */
  constructor(enter) {
    this.#enter = enter;
    this.#ask();
  }

  close() {
    clearInterval(this.#refreshes);
    this.#socket?.close();
  }

  #ask(turn = 0) {
    if (document.hidden) return;
    let answered = false;
    const command = { type: "list", page: Math.max(0, this.#page + turn) };
    if (this.#socket) return this.#socket.send(command);
    this.#socket = new Socket(
      "",
      command,
      (message) => {
        answered = true;
        if (message.type === "rooms") this.#draw(message);
      },
      () => {
        this.#socket = undefined;
        // The relay drops a hidden tab that idles. Only a connection that fails is worth a warning.
        if (answered || document.hidden) return;
        fill(
          this.element,
          element("small", { class: "warning" }, tr("Cannot reach {}.", location.host)),
        );
      },
    );
  }

  /** @param {RoomList} list */
  #draw({ rooms, page, pages }) {
    this.#page = page;
    rooms = rooms.filter((room) => isPlayable(room.settings));
    fill(
      this.element,
      ...rooms.map((room) => this.#entry(room)),
      rooms.length === 0 && element("small", {}, tr("No public rooms right now.")),
      pages > 1 &&
        box(
          "row",
          button(tr("Previous"), () => this.#ask(-1), "", page > 0),
          element("small", {}, tr("Page {} of {}", page + 1, pages)),
          button(tr("Next"), () => this.#ask(1), "", page + 1 < pages),
        ),
    );
  }

  /** @param {RoomSummary} summarised */
  #entry({ room, status, settings, names, kinds, board, spectators }) {
    const waiting = status === "waiting";
    const players = names.flatMap((name, index) => [
      index > 0 && "–",
      element("b", {}, listedName(name)),
      kinds?.[index] === "bot" && element("small", {}, tr("bot")),
    ]);
    return box(
      "player",
      board && smallBoard(board, settings.size),
      box(
        "who",
        box("names", ...players),
        element(
          "small",
          {},
          dotted(room, waiting ? tr("waiting {}/{}", names.length, settings.seats) : tr("playing")),
        ),
        element(
          "small",
          {},
          dotted(summary(settings), spectators > 0 && tr("{} watching", spectators)),
        ),
      ),
      waiting && button(tr("Join"), () => this.#enter({ intent: "join", room }), "primary"),
      button(tr("Watch"), () => this.#enter({ intent: "watch", room })),
    );
  }
}

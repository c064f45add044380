// Chooses the screen by the address, and keeps the address true to the screen.

/** @import { Plan } from "./net/protocol.js" */
import { entryScreen } from "./screens/entry.js";
import { roomCode } from "./ui/fields.js";
import { home } from "./screens/home.js";
import { Room } from "./screens/room/room.js";
import { Session } from "./net/session.js";
import { loadLanguage, switchLanguage } from "./text/translate.js";

/** @typedef {{ element: HTMLElement, close?(): void }} Screen */

/** @type {Session | undefined} */
let session;
/** @type {Screen | undefined} */
let screen;

/** @param {Screen} next */
function show(next) {
  screen?.close?.();
  screen = next;
  document.querySelector("main")?.replaceChildren(next.element);
}

const outside = {
  goHome() {
    history.pushState(null, "", location.pathname);
    follow();
  },
  async switchLanguage() {
    await switchLanguage();
    show({ element: document.createElement("div") });
    draw([]);
  },
};

/** @type {Session["listener"]} */
function draw(news) {
  if (!session) return show(home(enterFromHome, outside.switchLanguage));
  const { state, seat } = session;
  if (!state) return show({ element: entryScreen(session, outside.goHome) });
  const address = `?room=${encodeURIComponent(state.room)}${seat === null ? "&watch" : ""}`;
  if (location.search !== address) history.replaceState(null, "", address);
  // A room that is opened anew under the same code may have another board.
  const room =
    screen instanceof Room && screen.size === state.settings.size
      ? screen
      : new Room(session, state, outside);
  if (room !== screen) show(room);
  room.update(state, news);
}

/** @param {Plan | undefined} plan */
function enter(plan) {
  session?.end();
  document.querySelector("dialog")?.close();
  session = plan && new Session(plan);
  if (session) session.listener = draw;
  draw([]);
}

/** @param {Plan} plan */
function enterFromHome(plan) {
  history.pushState(null, "", location.pathname);
  enter(plan);
}

function follow() {
  const query = new URLSearchParams(location.search);
  const room = roomCode(query.get("room") ?? "");
  enter(room ? { intent: query.has("watch") ? "watch" : "play", room } : undefined);
}

addEventListener("popstate", follow);
void loadLanguage().then(follow);

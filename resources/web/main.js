// Chooses the screen by the address. Each screen is loaded when it is first needed.

/** @import { Navigation, Plan, Screen } from "./net/protocol.js" */
/** @import { Session } from "./net/session.js" */
import { load, withClubAssets, withHomeworkAssets, withLearnAssets } from "./load.js";
import { closeOverlays, followHistory } from "./ui/overlays.js";
import { onPlayerChange } from "./storage.js";
import { linkFields, roomCode } from "./text/links.js";
import { loadLanguage, switchLanguage, tr } from "./text/translate.js";

/** @type {Screen | undefined} */
let screen;
let screensAskedFor = 0;

/** @template Module @param {Promise<Module>} loading @param {(module: Module) => Screen} make */
async function show(loading, make) {
  const ours = ++screensAskedFor;
  screen?.close?.();
  screen = undefined;
  void closeOverlays();
  const main = document.querySelector("main");
  main?.setAttribute("tabindex", "-1");
  // The old screen stays in sight until the new one has loaded, but takes no second tap.
  main?.toggleAttribute("inert", true);
  const module = await load(loading);
  if (ours !== screensAskedFor) return;
  if (!module) return main?.replaceChildren();
  document.title = tr("Gomoku");
  screen = make(module);
  main?.replaceChildren(screen.element);
  main?.toggleAttribute("inert", false);
  main?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @param {Plan | Session} plan */
const showRoom = (plan) =>
  show(import("./screens/session_screen.js"), (it) => new it.SessionScreen(plan, navigation));

const clubs = () => withClubAssets(import("./screens/club/index.js"));
const tournaments = () => withClubAssets(import("./screens/tournament/index.js"));
const learning = () => withLearnAssets(import("./screens/learn/index.js"));
const homework = () => withHomeworkAssets(withLearnAssets(import("./screens/homework/index.js")));

/** A link that is copied out of a sentence may bring its punctuation along. @param {string} name */
const secret = (name) =>
  new URLSearchParams(location.hash.slice(1)).get(name)?.replace(/[^\w~-]+$/, "");

function follow(notice = "") {
  const [key, card] = [secret("key"), secret("card")];
  if (key !== undefined) {
    // The key is a secret, so it leaves the address and the tab's history at once.
    const next = location.search;
    history.replaceState(null, "", location.pathname);
    return show(import("./screens/link_device.js"), (it) => it.linkDevice(key, next, navigation));
  }
  if (card !== undefined) {
    history.replaceState(null, "", `${location.pathname}?club`);
    return show(clubs(), (it) => it.cardScreen(card, navigation));
  }
  const query = linkFields(location.search);
  const room = roomCode(query.get("room") ?? "");
  if (room && query.has("watch")) return showRoom({ intent: "watch", room });
  // Back to a room that we have since left must not take a new seat there.
  if (room) return showRoom({ intent: history.state?.seatedIn === room ? "resume" : "link", room });
  if (query.get("game") || ["learn", "lesson", "puzzle", "board"].some((name) => query.has(name)))
    return show(learning(), (it) => it.learningScreen(query, navigation));
  if (query.has("homework")) return show(homework(), (it) => it.homeworkScreen(query, navigation));
  if (query.has("tournament") || query.has("new_tournament"))
    return show(tournaments(), (it) => it.tournamentScreen(query, navigation));
  if (query.has("club")) return show(clubs(), (it) => it.clubScreen(query, navigation));
  if (query.has("games"))
    return show(import("./screens/my_games.js"), (it) => it.myGames(navigation));
  if (query.has("player"))
    return show(import("./screens/player.js"), (it) => it.player(navigation));
  return show(import("./screens/home.js"), (it) => it.home(navigation, notice));
}

const namedFields = () => [...document.querySelectorAll("input")].filter(({ name }) => name);

const nextEntry = () => ({ hasPrevious: true, previous: location.search });

/** @type {Navigation} */
const navigation = {
  async go(query, { replace, notice } = {}) {
    await closeOverlays();
    if (replace) history.replaceState(history.state, "", location.pathname + query);
    else history.pushState(nextEntry(), "", location.pathname + query);
    void follow(notice);
  },
  async back(parent = "") {
    await closeOverlays();
    if (history.state?.hasPrevious) history.back();
    // Replaced, or the parent's own Back would lead here again.
    else navigation.go(parent, { replace: parent !== "" });
  },
  async enter(plan, { replace } = {}) {
    await closeOverlays();
    if (replace) history.replaceState(history.state, "", location.pathname);
    else history.pushState(nextEntry(), "", location.pathname);
    void showRoom(plan);
  },
  async switchLanguage() {
    await switchLanguage();
    const typed = new Map(namedFields().map(({ name, value }) => [name, value]));
    if (screen?.redraw) screen.redraw();
    else await follow();
    for (const field of namedFields()) field.value = typed.get(field.name) ?? field.value;
  },
};

addEventListener("popstate", () => followHistory() || void follow());
onPlayerChange(() => location.replace(location.pathname));
void loadLanguage().then(() => follow());

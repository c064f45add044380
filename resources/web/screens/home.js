/** @import { Navigation, Screen } from "../net/protocol.js" */
import { rename } from "../net/player.js";
import { box, button, element, keepingFocus, labelled } from "../ui/dom.js";
import { nameField } from "../ui/fields.js";
import { computerForm } from "./computer_form.js";
import { joinForm } from "./join_form.js";
import { Lobby } from "./lobby.js";
import { myTournaments } from "./my_tournaments.js";
import { askForNewRoom } from "./new_room.js";
import { Unfinished } from "./unfinished.js";
import { existingKey, prefer, preferences } from "../storage.js";
import { otherLanguage, tr } from "../text/translate.js";

/** For a newcomer, until it is opened or dismissed. A key is made by the first game. @param {Navigation} navigation */
function lessonOffer(navigation) {
  if (preferences.lessonOffered || existingKey()) return false;
  const dismiss = () => {
    prefer({ lessonOffered: true });
    keepingFocus(offer.parentElement, () => offer.remove());
  };
  const close = button("×", dismiss, "sign quiet");
  close.setAttribute("aria-label", tr("Not now"));
  const open = () => navigation.go("?lesson");
  const offer = box("row", button(tr("New here? Learn in five minutes"), open, "selected"), close);
  return offer;
}

/** @param {Navigation} navigation @param {string} notice @returns {Screen} */
export function home(navigation, notice) {
  const { enter } = navigation;
  const name = nameField(tr("Guest"));
  name.addEventListener("input", () => prefer({ name: name.value.trim(), nameUnsent: true }));
  name.addEventListener("change", () => void rename(name.value.trim()));
  const lobby = new Lobby(enter);
  const unfinished = new Unfinished(enter, () => {
    if (document.activeElement !== name) name.value = preferences.name;
  });
  return {
    close() {
      lobby.close();
      unfinished.close();
    },
    element: box(
      "stack home",
      element(
        "header",
        {},
        element("img", { src: "icon.svg", alt: "", width: 52, height: 52 }),
        box(
          "who",
          element("h1", {}, tr("Gomoku")),
          element("small", {}, tr("Five in a row, with anyone, anywhere.")),
          unfinished.shortcut,
        ),
        button(otherLanguage(), navigation.switchLanguage, "quiet"),
      ),
      element("p", { class: "ours", role: "status" }, notice),
      lessonOffer(navigation),
      myTournaments(navigation),
      box(
        "row",
        labelled(tr("Your name"), name),
        button(tr("Player"), () => navigation.go("?player")),
      ),
      button(tr("New room"), () => askForNewRoom(navigation), "primary"),
      button(tr("Play whoever comes next"), () => enter({ intent: "play" })),
      joinForm(navigation),
      computerForm(navigation),
      box(
        "places",
        button(tr("Learn"), () => navigation.go("?learn")),
        button(tr("My games"), () => navigation.go("?games")),
        button(tr("Tournaments and clubs"), () => navigation.go("?club")),
      ),
      element("h2", {}, tr("Unfinished games")),
      unfinished.element,
      element("h2", {}, tr("Lobby")),
      lobby.element,
    ),
  };
}

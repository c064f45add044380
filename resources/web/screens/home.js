/** @import { Plan } from "../net/protocol.js" */
import { box, button, element, form, labelled, submitButton } from "../ui/dom.js";
import { codeField, levelField, nameField, roomCode } from "../ui/fields.js";
import { Lobby } from "./lobby.js";
import { askForNewRoom } from "./new_room.js";
import { latestRoom, preferences } from "../storage.js";
import { otherLanguage, tr } from "../text/translate.js";

/** @param {(plan: Plan) => void} enter @param {() => void} switchLanguage */
export function home(enter, switchLanguage) {
  document.title = tr("Gomoku");
  const lobby = new Lobby(enter);
  const unfinished = latestRoom();
  const code = codeField(tr("Room code"));
  code.required = true;
  code.setAttribute("aria-label", tr("Room code"));
  const enterByCode = (/** @type {Plan["intent"]} */ intent) => () =>
    code.reportValidity() && enter({ intent, room: roomCode(code.value) });
  const playComputer = () =>
    enter({ intent: "create", settings: { computers: 1, level: preferences.level } });
  return {
    close: () => lobby.close(),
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
        ),
        button(otherLanguage(), switchLanguage, "quiet"),
      ),
      labelled(tr("Your name"), nameField(tr("Guest"))),
      unfinished &&
        button(
          tr("Continue: {}", unfinished),
          () => enter({ intent: "join", room: unfinished }),
          "selected",
        ),
      button(tr("New room"), () => askForNewRoom(enter), "primary"),
      button(tr("Play whoever comes next"), () => enter({ intent: "play" })),
      box("row", button(tr("Play the computer"), playComputer), levelField()),
      form(
        enterByCode("play"),
        box("row", code, submitButton(tr("Join")), button(tr("Watch"), enterByCode("watch"))),
      ),
      element("h2", {}, tr("Lobby")),
      lobby.element,
    ),
  };
}

/** @import { Plan, Rule, Settings } from "../net/protocol.js" */
import { box, button, dialog, element, fill, form, labelled, submitButton } from "../ui/dom.js";
import { choice, codeField, levelField, range, roomCode } from "../ui/fields.js";
import { clockText, daysText, rules } from "../text/names.js";
import { prefer, preferences } from "../storage.js";
import { tr } from "../text/translate.js";

const MINUTES = [0, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90, 120].map((minutes) => minutes * 60_000);
const SECONDS = [0, 1, 2, 3, 5, 10, 15, 20, 30, 60].map((seconds) => seconds * 1000);

/** Asks for a room's settings. The relay says whether they go together. @param {(plan: Plan) => void} enter */
export function askForNewRoom(enter) {
  const last = preferences.settings;
  const rule = choice(
    /** @type {Rule[]} */ (Object.keys(rules())),
    (name) => rules()[name][0],
    last.rule,
  );
  const meaning = element("small");
  const size = choice(range(5, 22), (lines) => `${lines}×${lines}`, last.size ?? 15);
  const seats = choice([2, 3], String, last.seats);
  const computers = choice(
    [0, 1, 2],
    (count) => (count ? String(count) : tr("None")),
    last.computers,
  );
  const level = labelled(tr("Strength"), levelField());
  const opening = choice(
    ["none", "swap2"],
    (name) => (name === "none" ? tr("Free") : "Swap2"),
    last.opening,
  );
  const initial = choice(
    MINUTES,
    (time) => (time ? clockText(time) : tr("No clock")),
    last.clock?.initial_ms,
  );
  const added = choice(SECONDS, (time) => `+${clockText(time)}`, last.clock?.increment_ms);
  const increment = labelled(tr("Added a move"), added);
  const days = choice(range(0, 14), (count) => (count ? daysText(count) : tr("Off")), last.days);
  const computersRow = labelled(tr("Computers"), computers);
  const clockRow = labelled(tr("Time each"), initial);
  const overDays = () => days.value !== "0";
  const code = codeField(tr("Make one up for me"));
  const listed = choice([0, 1], (on) => (on ? tr("Public") : tr("Private")), Number(last.public));
  const chat = choice([1, 0], (on) => (on ? tr("On") : tr("Off")), Number(last.chat));

  /** @returns {Settings} */
  const read = () => ({
    rule: /** @type {Rule} */ (rule.value),
    size: Number(size.value),
    seats: Number(seats.value),
    computers: overDays() ? 0 : Number(computers.value),
    level: preferences.level,
    opening: opening.value === "swap2" ? "swap2" : "none",
    clock:
      initial.value === "0" || overDays()
        ? null
        : { initial_ms: Number(initial.value), increment_ms: Number(added.value) },
    days: Number(days.value) || undefined,
    public: listed.value === "1",
    chat: chat.value === "1",
  });
  const refresh = () => {
    const settings = read();
    fill(meaning, rules()[settings.rule][1]);
    level.hidden = !settings.computers;
    increment.hidden = !settings.clock;
    computersRow.hidden = clockRow.hidden = overDays();
  };
  const open = () => {
    prefer({ settings: read() });
    card.close();
    enter({ intent: "create", room: roomCode(code.value), settings: read() });
  };
  const fields = box(
    "stack settings",
    labelled(tr("Rule"), rule),
    meaning,
    labelled(tr("Board"), size),
    labelled(tr("Players"), seats),
    computersRow,
    level,
    labelled(tr("Opening"), opening),
    labelled(tr("Over days"), days),
    clockRow,
    increment,
    labelled(tr("Room code"), code),
    labelled(tr("Lobby"), listed),
    labelled(tr("Chat"), chat),
    box(
      "row",
      button(tr("Back"), () => card.close()),
      submitButton(tr("Open the room")),
    ),
  );
  seats.addEventListener("change", () => (size.value = seats.value === "3" ? "19" : "15"));
  fields.addEventListener("change", refresh);
  refresh();
  const card = dialog(tr("New room"), form(open, fields));
}

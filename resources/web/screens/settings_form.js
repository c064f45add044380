/** @import { Opener, Opening, Rule, Settings } from "../net/protocol.js" */
/** @import { Preset } from "./presets.js" */
import { ButtonRow } from "../ui/button_row.js";
import { box, element, fill, labelled } from "../ui/dom.js";
import { choice, codeField, levelField, range, ruleField } from "../ui/fields.js";
import { fitsBoard, presets, suitsRule } from "./presets.js";
import { SIZES } from "../limits.js";
import { clockText, daysText, rules } from "../text/names.js";
import { openings } from "../text/openings.js";
import { preferences } from "../storage.js";
import { tr } from "../text/translate.js";

const MINUTES = [0, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90, 120].map((minutes) => minutes * 60_000);
const SECONDS = [0, 1, 2, 3, 5, 10, 15, 20, 30, 60].map((seconds) => seconds * 1000);
const RULES_FOR_TWO = ["renju", "caro"];

/**
 * Bars some options, and leaves one that is barred.
 * @param {HTMLSelectElement} field @param {(value: string) => boolean} barred
 */
function bar(field, barred, instead = field.options[0].value) {
  for (const option of field.options) option.disabled = option.hidden = barred(option.value);
  if (barred(field.value)) field.value = instead;
}

/** A room's settings. It offers only those that go together. @param {Partial<Settings>} last */
export function settingsForm(last = preferences.settings) {
  const rule = ruleField(last.rule);
  const meaning = element("small");
  const size = choice(
    range(SIZES.least, SIZES.most),
    (lines) => `${lines}×${lines}`,
    last.size ?? 15,
  );
  const seats = choice([2, 3], String, last.seats);
  const computers = choice(
    [0, 1, 2],
    (count) => (count ? String(count) : tr("None")),
    last.computers,
  );
  const level = labelled(tr("Strength"), levelField());
  const opening = choice(
    /** @type {Opening[]} */ (Object.keys(openings())),
    (name) => openings()[name][0],
    last.opening,
  );
  const openingMeaning = element("small");
  const presetRow = new ButtonRow("presets");
  const openers = { creator: tr("Me"), other: tr("My opponent"), random: tr("Random") };
  const opener = choice(
    /** @type {Opener[]} */ (Object.keys(openers)),
    (name) => openers[name],
    last.opener,
  );
  const initial = choice(
    MINUTES,
    (time) => (time ? clockText(time) : tr("No clock")),
    last.clock?.initial_ms,
  );
  const added = choice(SECONDS, (time) => `+${clockText(time)}`, last.clock?.increment_ms);
  const increment = labelled(tr("Added a move"), added);
  const days = choice(range(0, 14), (count) => (count ? daysText(count) : tr("Off")), last.days);
  const openingRow = labelled(tr("Opening"), opening);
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
    opening: /** @type {Opening} */ (opening.value),
    opener: /** @type {Opener} */ (opener.value),
    clock:
      initial.value === "0" || overDays()
        ? null
        : { initial_ms: Number(initial.value), increment_ms: Number(added.value) },
    days: Number(days.value) || undefined,
    public: listed.value === "1",
    chat: chat.value === "1",
  });
  /** @param {Preset} preset */
  const presetControl = ({ name, settings }) => {
    const fields = Object.entries({ rule, opening, size, seats }).flatMap(([key, field]) =>
      key in settings
        ? [{ field, value: String(settings[/** @type {keyof Settings} */ (key)]) }]
        : [],
    );
    const pressed = fields.every(({ field, value }) => field.value === value);
    const press = () => {
      for (const { field, value } of fields) field.value = value;
      // As after any other edit, an attempt that is under way is dropped.
      rule.dispatchEvent(new Event("input", { bubbles: true }));
      refresh();
    };
    return { id: name, label: name, look: pressed ? "selected" : "", pressed, quick: true, press };
  };
  const refresh = () => {
    const three = seats.value === "3";
    bar(rule, (name) => three && RULES_FOR_TWO.includes(name));
    bar(
      opening,
      (name) =>
        (three && name !== "none") || !suitsRule(/** @type {Opening} */ (name), read().rule),
    );
    bar(size, (lines) => !fitsBoard(read().opening, Number(lines)), "15");
    bar(computers, (count) => Number(count) >= Number(seats.value));
    const settings = read();
    fill(meaning, rules()[settings.rule][1]);
    fill(openingMeaning, openings()[settings.opening][1]);
    presetRow.show(...presets().map(presetControl));
    openingRow.hidden = openingMeaning.hidden = three;
    level.hidden = !settings.computers;
    increment.hidden = !settings.clock;
    computersRow.hidden = clockRow.hidden = overDays();
  };
  const seatsRow = labelled(tr("Players"), seats);
  const openerRow = labelled(tr("Who starts"), opener);
  const roomRows = [
    computersRow,
    level,
    labelled(tr("Room code"), code),
    labelled(tr("Lobby"), listed),
    labelled(tr("Chat"), chat),
  ];
  const fields = box(
    "stack settings",
    presetRow.element,
    seatsRow,
    labelled(tr("Rule"), rule),
    meaning,
    openingRow,
    openingMeaning,
    labelled(tr("Board"), size),
    openerRow,
    labelled(tr("Over days"), days),
    clockRow,
    increment,
    ...roomRows,
  );
  // The board follows the number of players only until one is chosen.
  const usualSize = () => (seats.value === "3" ? "19" : "15");
  let sizeIsChosen = size.value !== usualSize();
  size.addEventListener("change", () => (sizeIsChosen = true));
  seats.addEventListener("change", () => sizeIsChosen || (size.value = usualSize()));
  fields.addEventListener("change", refresh);
  refresh();
  return { fields, code, read, openerRow, roomRows: [seatsRow, ...roomRows] };
}

/** For a game between two people in a club or a tournament, which decides the rest. */
export function matchSettingsForm({ opener = false, last = preferences.settings } = {}) {
  const size = last.seats === 3 ? undefined : last.size;
  const form = settingsForm({ ...last, size, seats: 2, computers: 0, public: false, chat: true });
  for (const row of form.roomRows) row.remove();
  if (!opener) form.openerRow.remove();
  return { fields: form.fields, read: form.read };
}

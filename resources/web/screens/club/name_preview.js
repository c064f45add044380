import { box, element, fill } from "../../ui/dom.js";
import { alreadyMembers, isTooLong } from "./new_names.js";
import { tidy } from "./pasted_table.js";
import { LONGEST_NAME } from "../../limits.js";
import { tr } from "../../text/translate.js";

/** The names that are about to be added. Each can be corrected, or left out. */
export class NamePreview {
  element = box("stack club-preview");
  #rows;
  #roster;

  /** @param {string[]} names @param {string[]} roster @param {() => void} changed */
  constructor(names, roster, changed) {
    const known = alreadyMembers(names, roster);
    this.#roster = roster;
    this.#rows = names.map((name, at) => {
      const label = tr("Add {}", name);
      const tick = element("input", { type: "checkbox", checked: !known[at], "aria-label": label });
      const field = element("input", { value: name, "aria-label": tr("Name {}", at + 1) });
      const note = element("small");
      field.addEventListener("input", () => (tick.checked = true));
      const row = box("club-new-name", element("label", {}, tick), field, note);
      return { row, tick, field, note };
    });
    this.element.append(...this.#rows.map(({ row }) => row));
    this.element.addEventListener("input", () => (this.#annotate(), changed()));
    this.#annotate();
  }

  get names() {
    return this.#chosen().map(({ field }) => tidy(field.value));
  }

  /** Whether all can be added. If not, the first that cannot gets the focus. */
  check() {
    const wrong = this.#chosen().find(({ field }) => isTooLong(tidy(field.value)));
    wrong?.field.focus();
    return !wrong;
  }

  /** The first of `names` are members now. @param {number} count */
  dropAdded(count) {
    const added = this.#chosen().slice(0, count);
    for (const { row } of added) row.remove();
    this.#roster = [...this.#roster, ...added.map(({ field }) => tidy(field.value))];
    this.#rows = this.#rows.filter((row) => !added.includes(row));
  }

  #chosen() {
    return this.#rows.filter(({ tick, field }) => tick.checked && tidy(field.value));
  }

  #annotate() {
    const members = new Set(this.#roster.map((name) => name.toLowerCase()));
    const taken = new Set(members);
    for (const { tick, field, note } of this.#rows) {
      const name = tidy(field.value).toLowerCase();
      const isWrong = tick.checked && isTooLong(tidy(field.value));
      const notes = [
        isWrong && tr("Too long: a name has at most {} characters.", LONGEST_NAME),
        !tick.checked && members.has(name) && tr("Here already. Tick it if this is someone else."),
        tick.checked && taken.has(name) && tr("Same name as another, so it gets a number."),
      ];
      fill(note, notes.find(Boolean));
      note.className = isWrong ? "warning" : "";
      field.setAttribute("aria-invalid", String(isWrong));
      if (tick.checked && name) taken.add(name);
    }
  }
}

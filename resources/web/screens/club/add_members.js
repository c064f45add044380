/** @import { Member } from "../../net/clubs.js" */
import { box, button, element, fill, labelled } from "../../ui/dom.js";
import { choice } from "../../ui/fields.js";
import { ClubDialog } from "./club_dialog.js";
import { NamePreview } from "./name_preview.js";
import { inBatches, MOST_MEMBERS } from "./new_names.js";
import { readNames } from "./pasted_names.js";
import { printCards } from "./print_cards.js";
import { randomId } from "../../storage.js";
import { tr } from "../../text/translate.js";

/** @param {string[]} texts @param {number} most */
const firstOf = (texts, most) => texts.slice(0, most).join(", ") + (texts.length > most ? "…" : "");

/** By club. A stray tap outside the dialog must not lose a class that was typed in. @type {Map<string, string>} */
const drafts = new Map();

/** Takes pasted names, shows them to be corrected, adds them, and offers their cards. */
class AddMembers {
  dialog;
  #code;
  #pasted = element("textarea", {
    class: "club-pasted",
    rows: 8,
    spellcheck: "false",
    "aria-label": tr("Names"),
  });
  /** @type {string[] | undefined} */
  #roster;
  /** @type {Member[]} */
  #added = [];
  /** What the relay has not confirmed. It is sent again just as it is. @type {{ names: string[], attempt: string }[]} */
  #batches = [];
  #isSending = false;

  /** @param {string} code The club's. */
  constructor(code) {
    this.#code = code;
    this.dialog = new ClubDialog(code, tr("Add names"));
    this.#pasted.value = drafts.get(code) ?? "";
    this.#pasted.addEventListener("input", () => drafts.set(code, this.#pasted.value));
    this.dialog.follow("roster", {}, ({ members }) => {
      const isFirst = !this.#roster;
      this.#roster = members.map(({ name }) => name);
      if (isFirst) this.#askForText();
    });
  }

  #askForText() {
    const advice = tr(
      "Type a name on each line, or paste from a spreadsheet. Headers, numbers and other columns are left out.",
    );
    fill(this.dialog.body, element("small", {}, advice), this.#pasted);
    this.dialog.report();
    this.dialog.setButtons(button(tr("Check the names"), () => this.#read(), "primary"));
    this.#pasted.focus();
  }

  #read() {
    const { dialog } = this;
    const { readings, leftOut } = readNames(this.#pasted.value);
    if (readings.length === 0) return dialog.report(tr("There are no names in this text."));
    const reading = choice([...readings.keys()], (at) => firstOf(readings[at].names, 3), 0);
    const list = box("stack");
    const skipped = element("small", {}, tr("Left out: {}", firstOf(leftOut, 6)));
    const show = () => {
      // A whole workbook would freeze the page, and is refused all the same.
      const names = readings[Number(reading.value)].names.slice(0, 2 * MOST_MEMBERS);
      const preview = new NamePreview(names, this.#roster ?? [], () => this.#offer(preview));
      list.replaceChildren(preview.element);
      skipped.hidden = leftOut.length === 0 || reading.value !== "0";
      this.#offer(preview);
    };
    reading.addEventListener("change", show);
    dialog.body.replaceChildren(skipped, list);
    if (readings.length > 1) dialog.body.prepend(labelled(tr("Column"), reading));
    show();
  }

  /** @param {NamePreview} preview */
  #offer(preview, problem = "") {
    const count = preview.names.length;
    const label = count === 1 ? tr("Add 1 name") : tr("Add {} names", count);
    this.dialog.report(problem);
    this.dialog.body.inert = false;
    this.dialog.buttons.replaceChildren(
      button(tr("Back"), () => this.#askForText()),
      button(label, () => this.#add(preview), "primary", count > 0),
    );
  }

  /** @param {NamePreview} preview */
  #add(preview) {
    const places = MOST_MEMBERS - (this.#roster?.length ?? 0);
    if (!preview.check()) return this.dialog.report(tr("Shorten the marked names first."));
    if (preview.names.length > places)
      return this.dialog.report(tr("There is room for only {} more.", places));
    this.#batches = inBatches(preview.names).map((names) => ({ names, attempt: randomId() }));
    void this.#send(preview);
  }

  /** @param {NamePreview} preview */
  async #send(preview) {
    const { dialog } = this;
    if (this.#isSending) return;
    this.#isSending = dialog.body.inert = true;
    dialog.report();
    dialog.setButtons(button(tr("Adding…"), () => {}, "", false));
    let refusal;
    while (this.#batches.length > 0 && !refusal) {
      const [batch] = this.#batches;
      const answer = await dialog.connection.ask("add_members", { club: this.#code, ...batch });
      if (answer.type === "error") refusal = answer;
      else {
        this.#batches.shift();
        this.#added.push(...answer.members);
        preview.dropAdded(batch.names.length);
      }
    }
    this.#isSending = false;
    if (!refusal) return this.#finish();
    if (refusal.code !== "unreachable") return this.#offer(preview, tr(refusal.message));
    dialog.report(tr(refusal.message));
    dialog.setButtons(button(tr("Try again"), () => void this.#send(preview), "primary"));
  }

  #finish() {
    const { dialog } = this;
    const ids = this.#added.map(({ member }) => member);
    const names = this.#added.map(({ name }) => name);
    const print = () => {
      dialog.close();
      printCards(this.#code, ids);
    };
    const done = ids.length === 1 ? tr("1 name added.") : tr("{} names added.", ids.length);
    drafts.delete(this.#code);
    dialog.body.inert = false;
    fill(
      dialog.body,
      element("p", { class: "ours", role: "status" }, done),
      element("small", {}, firstOf(names, 40)),
      element("p", {}, tr("Each has a card, which signs a phone or a computer in as them.")),
    );
    dialog.setButtons(button(tr("Print cards"), print, "primary"));
  }
}

/** @param {string} code The club's. */
export const askForNames = (code) => new AddMembers(code).dialog;

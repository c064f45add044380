/** @import { Added, Preview } from "../../net/homework.js" */
/** @import { Learn, Refused } from "../../net/learning.js" */
/** @import { Navigation } from "../../net/protocol.js" */
import { ClubConnection } from "../../net/club_connection.js";
import { LearningConnection } from "../../net/learning_connection.js";
import { askFirst } from "../../ui/dialog.js";
import { box, button, element, fill } from "../../ui/dom.js";
import { offlineNotice } from "../../ui/offline_notice.js";
import { Frame, homeworkAddress, previewEntry, restoreScroll } from "./frame.js";
import { askForFile, askForThemes, MOST_PUZZLES } from "./source_dialogs.js";
import { askForTitle, draftGoneText } from "./title_dialog.js";
import { upload } from "./upload.js";
import { randomId } from "../../storage.js";
import { dotted } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/** What came of adding, with each unsound problem by name. @param {Added} answer @param {number} first */
function report({ added, rejected, warnings, problems, total }, first) {
  const last = first + total - 1;
  return [
    element(
      "b",
      {},
      dotted(tr("Added: {}", added), rejected.length > 0 && tr("Left out: {}", rejected.length)),
    ),
    total < problems &&
      element("p", {}, tr("Checked problems {} to {} of {}.", first, last, problems)),
    ...rejected.map(({ number, name, text }) =>
      element(
        "p",
        { class: "homework-rejected" },
        element("b", {}, dotted(tr("Problem {}", number), name)),
        element("span", { class: "warning" }, text),
      ),
    ),
    ...warnings.map((text) => element("p", { class: "warning" }, text)),
  ];
}

/** Gathers puzzles, and sets them. The relay keeps the draft, so a reload loses nothing. */
export class DraftScreen {
  /** @type {Preview[] | undefined} */
  #puzzles;
  /** @type {Learn | undefined} */
  #offer;
  #isAdding = false;
  /** Until the next preview, an empty draft is our own doing. */
  #hasTakenOut = false;
  #previews = 0;
  #status = element("div", { class: "stack homework-report", role: "status" });
  #club;
  #navigation;
  #clubs;
  #learning;
  #frame;

  /** @param {string} club @param {Navigation} navigation */
  constructor(club, navigation) {
    this.#club = club;
    this.#navigation = navigation;
    this.#clubs = new ClubConnection(club);
    this.#learning = new LearningConnection(club);
    this.#frame = new Frame(tr("New homework"), this.#leave, offlineNotice(this.#learning));
    this.element = this.#frame.element;
    this.#report(history.state?.checked);
    // Another organiser may be adding to it too.
    this.#clubs.follow("homework", { club }, () => void this.#preview(), 1);
    void this.#learning.ask("learn", {}).then((answer) => {
      if (answer.type === "refused") return fill(this.#frame.problem, answer.message);
      this.#offer = answer;
      this.#draw();
    });
  }

  close() {
    this.#clubs.close();
    this.#learning.close();
  }

  #leave = () => this.#navigation.back(homeworkAddress(this.#club));

  async #preview() {
    const ours = ++this.#previews;
    const answer = await this.#learning.ask("homework_preview", { club: this.#club });
    if (ours !== this.#previews) return;
    const before = this.#puzzles;
    this.#puzzles = answer.type === "refused" ? undefined : answer.puzzles;
    if (answer.type === "refused") return this.#frame.refuse(answer.message);
    if (!before) fill(this.#frame.problem);
    if (before?.length && answer.puzzles.length === 0 && !this.#isAdding) {
      this.#report();
      if (!this.#hasTakenOut) fill(this.#status, draftGoneText());
    }
    this.#hasTakenOut = false;
    this.#draw();
  }

  /** It outlasts a look at a puzzle, and a reload. @param {[Added, number]} [checked] */
  #report(checked) {
    history.replaceState({ ...history.state, checked }, "");
    fill(this.#status, ...(checked ? report(...checked) : []));
  }

  /** @param {Promise<Added | Refused>} adding */
  async #add(adding, first = 1) {
    this.#isAdding = true;
    fill(this.#frame.problem);
    fill(this.#status, tr("Checking…"));
    this.#draw();
    const unreadable = {
      type: /** @type {const} */ ("refused"),
      message: tr("That file cannot be read."),
    };
    const answer = await adding.catch(() => unreadable);
    this.#isAdding = false;
    if (answer.type === "refused")
      fill(this.#status, element("p", { class: "warning" }, answer.message));
    else this.#report([answer, first]);
    await this.#preview();
  }

  /** @param {File} file @param {{ first: number }} fields */
  #addFile = (file, fields) => {
    /** @param {Added} answer */
    const progress = ({ received, checked, total }) =>
      fill(
        this.#status,
        total
          ? tr("Checking problem {} of {}…", checked + 1, total)
          : received < file.size
            ? tr("Sending…")
            : tr("Checking…"),
        element(
          "progress",
          total ? { max: total, value: checked } : { max: file.size, value: received },
        ),
      );
    void this.#add(
      upload(this.#learning, file, { club: this.#club, ...fields }, progress),
      fields.first,
    );
  };

  /** @param {object} fields */
  #addShipped = (fields) =>
    void this.#add(
      this.#learning.ask("add_puzzles", { club: this.#club, ...fields, attempt: randomId() }),
    );

  /** @param {string[]} puzzles */
  async #drop(puzzles) {
    this.#hasTakenOut = true;
    const answer = await this.#clubs.ask("drop_puzzles", { club: this.#club, puzzles });
    fill(this.#frame.problem, answer.type === "error" && tr(answer.message));
  }

  get #space() {
    return MOST_PUZZLES - (this.#puzzles?.length ?? 0);
  }

  #draw() {
    const [puzzles, offer] = [this.#puzzles, this.#offer];
    if (!puzzles || !offer) return;
    const mayAdd = !this.#isAdding && this.#space > 0;
    const edit = () => this.#navigation.go(homeworkAddress(this.#club, "editor"));
    const set = () =>
      askForTitle(this.#clubs, this.#club, () => {
        this.close();
        this.#report();
        this.#leave();
      });
    const dropAll = () => void this.#drop((this.#puzzles ?? []).map(({ id }) => id));
    fill(
      this.#frame.body,
      element("small", {}, tr("Add up to 50 puzzles. Members see nothing until you set them.")),
      box(
        "homework-sources",
        button(
          tr("By theme"),
          () => askForThemes(offer, this.#space, this.#addShipped),
          "",
          mayAdd,
        ),
        button(
          tr("From a file"),
          () => askForFile(this.#space, this.#addFile),
          "",
          mayAdd && offer.analysis,
        ),
        button(tr("Your own position"), edit, "", mayAdd && offer.analysis),
      ),
      !offer.analysis && element("small", {}, tr("This relay's host has turned analysis off.")),
      this.#status,
      ...puzzles.map((puzzle, index) => this.#row(puzzle, index)),
      puzzles.length > 0 &&
        box(
          "row homework-foot",
          button(
            tr("Clear"),
            () => askFirst(tr("Take every puzzle out of the draft?"), tr("Clear"), dropAll),
            "quiet",
          ),
          button(tr("Set this homework ({})", puzzles.length), set, "primary", !this.#isAdding),
        ),
    );
    restoreScroll();
  }

  /** @param {Preview} puzzle @param {number} index */
  #row(puzzle, index) {
    const drop = button("×", () => void this.#drop([puzzle.id]), "sign quiet");
    drop.setAttribute("aria-label", tr("Take out puzzle {}", index + 1));
    return box("row homework-row", previewEntry(puzzle, index, this.#navigation), drop);
  }
}

// What the screens of homework share.

/** @import { Preview } from "../../net/homework.js" */
/** @import { Navigation } from "../../net/protocol.js" */
/** @import { Child } from "../../ui/dom.js" */
import { box, button, element, errorLine, fill, setTitle } from "../../ui/dom.js";
import { smallBoard } from "../../ui/small_board.js";
import { boardAddress } from "../learn/setup.js";
import { dateText, dotted, rules } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/** @param {string} club @param {string | number} part */
export const homeworkAddress = (club, part = "") => `?club=${club}&homework${part && `=${part}`}`;

/** @param {string | undefined} due */
export const dueText = (due) => due && tr("Due {}", dateText(Date.parse(`${due}T12:00`) / 1000));

/** A page with a title, a way back, and a place for what goes wrong. */
export class Frame {
  body = box("stack");
  problem = errorLine();
  #title = element("h1");

  /** @param {string} title @param {() => void} back @param {HTMLElement} notice The connection's. */
  constructor(title, back, notice) {
    const header = element("header", { class: "bar" }, this.#title, button(tr("Back"), back));
    this.element = box("stack home homework", header, notice, this.problem, this.body);
    this.retitle(title);
  }

  /** @param {string} title */
  retitle(title) {
    fill(this.#title, title);
    setTitle(title);
  }

  /** In place of all else. @param {string} message */
  refuse(message) {
    fill(this.body);
    fill(this.problem, message);
  }
}

/** For a list of previews that is drawn again, after a look at one of them. */
export function restoreScroll() {
  const { scrolled, ...rest } = history.state ?? {};
  if (scrolled === undefined) return;
  history.replaceState(rest, "");
  scrollTo(0, scrolled);
}

/** @param {Preview} puzzle */
function setupOf({ size, rule, to_move, position }) {
  const [black, white] = ["b", "w"].map((letter) =>
    [...position].flatMap((each, at) =>
      each === letter ? [/** @type {[number, number]} */ ([at % size, Math.floor(at / size)])] : [],
    ),
  );
  return { size, rule, to_move, black, white };
}

/**
 * A tap opens it on the study board.
 * @param {Preview} puzzle @param {number} index @param {Navigation} navigation @param {Child[]} more
 */
export function previewEntry(puzzle, index, navigation, ...more) {
  const { id, name, task, theme, difficulty, rule } = puzzle;
  const open = () => {
    history.replaceState({ ...history.state, scrolled: scrollY }, "");
    navigation.go(boardAddress(setupOf(puzzle), "analyse"));
  };
  const entry = button("", open, "player entry homework-puzzle");
  entry.dataset.puzzle = id;
  entry.append(
    smallBoard(puzzle.position, puzzle.size),
    box(
      "who",
      element("b", {}, `${index + 1}. ${name ?? theme.label}`),
      element("small", {}, task),
      element("small", {}, dotted(name && theme.label, difficulty.label, rules()[rule][0])),
      ...more,
    ),
  );
  return entry;
}

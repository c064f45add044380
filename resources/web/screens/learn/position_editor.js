/** @import { Setup } from "../../net/learning.js" */
/** @import { Colour, Navigation, Point, Rule } from "../../net/protocol.js" */
/** @import { MaybeControl } from "../../ui/button_row.js" */
import { control } from "../../ui/button_row.js";
import { askFirst } from "../../ui/dialog.js";
import { announce, box, element } from "../../ui/dom.js";
import { choice, range, ruleField } from "../../ui/fields.js";
import { leaveControl } from "../game.js";
import { Diagram, stateOf } from "./diagram.js";
import { opponentOf } from "./setup.js";
import { sentence, StudyLayout } from "./study_layout.js";
import { SIZES } from "../../limits.js";
import { colourName, dotted, moveName } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/**
 * What a position is being set up for.
 * @typedef {object} EditorPurpose
 * @property {string} title
 * @property {(setup: Setup) => void} changed To keep it through a reload.
 * @property {(setup: Setup) => MaybeControl[]} onward At most two ways on with it.
 */

/** Keeps the stones about the centre. Some may then be off the board. @param {Setup} setup @param {number} size @returns {Setup} */
function resized(setup, size) {
  const by = (size >> 1) - (setup.size >> 1);
  const [black, white] = [setup.black, setup.white].map((stones) =>
    stones.map(([x, y]) => /** @type {Point} */ ([x + by, y + by])),
  );
  return { ...setup, size, black, white };
}

/** @param {Setup} setup */
const fits = ({ black, white, size }) =>
  [...black, ...white].flat().every((line) => line >= 0 && line < size);

/** A screen for setting up stones, who is to move, the rule and the size. It needs no relay. */
export class PositionEditor {
  /** @type {"alternate" | "black" | "white" | "erase"} */
  #tool = "alternate";
  #problem = "";
  #size;
  #turn;
  #diagram;
  #layout;
  #purpose;
  #navigation;

  /** @param {Setup} setup @param {EditorPurpose} purpose @param {Navigation} navigation */
  constructor(setup, purpose, navigation) {
    this.setup = setup;
    this.#purpose = purpose;
    this.#navigation = navigation;
    const rule = ruleField(setup.rule);
    const sizes = range(SIZES.least, SIZES.most);
    const size = (this.#size = choice(sizes, (lines) => `${lines}×${lines}`, setup.size));
    const colours = /** @type {Colour[]} */ (["black", "white"]);
    const turn = (this.#turn = choice(colours, (it) => tr("{} to move", colourName(it)), "black"));
    rule.setAttribute("aria-label", tr("Rule"));
    size.setAttribute("aria-label", tr("Board size"));
    turn.setAttribute("aria-label", tr("To move"));
    rule.addEventListener("change", () => this.#change({ rule: /** @type {Rule} */ (rule.value) }));
    size.addEventListener("change", () => this.#change(resized(this.setup, Number(size.value))));
    turn.addEventListener("change", () => this.#change({ to_move: colours[turn.selectedIndex] }));
    this.#diagram = new Diagram(
      setup.size,
      (point) => this.#tap(point),
      () => this.#draw(),
    );
    const strip = box("strip", turn, rule, size);
    this.#layout = new StudyLayout("editor", this.#diagram.element, element("p"), strip);
    this.#layout.setHeading(purpose.title, "", navigation);
    this.element = this.#layout.element;
    this.#draw();
  }

  /** Says why the position will not do, until it is changed. @param {string} problem */
  refuse(problem) {
    this.#problem = problem;
    this.#draw();
  }

  /** What a tap places. */
  get #colour() {
    if (this.#tool === "erase") return undefined;
    return this.#tool === "alternate" ? this.setup.to_move : this.#tool;
  }

  /** A tap on a stone takes it off, unless the other colour is in hand. @param {Point} point */
  #tap(point) {
    const { setup } = this;
    const alternates = this.#tool === "alternate";
    const isHere = (/** @type {Point} */ stone) => stone.join() === point.join();
    const was = setup.black.some(isHere) ? "black" : setup.white.some(isHere) && "white";
    const colour = was && (alternates || was === this.#colour) ? undefined : this.#colour;
    const of = (/** @type {"black" | "white"} */ side) => [
      ...setup[side].filter((stone) => !isHere(stone)),
      ...(side === colour ? [point] : []),
    ];
    const to_move = alternates ? was || opponentOf(setup.to_move) : setup.to_move;
    announce(dotted(moveName(point, setup.size), colour ? colourName(colour) : tr("Erase")));
    this.#change({ black: of("black"), white: of("white"), to_move });
  }

  /** @param {Partial<Setup>} changes */
  #change(changes) {
    this.setup = { ...this.setup, ...changes };
    this.#problem = "";
    this.#purpose.changed(this.setup);
    this.#draw();
  }

  #draw() {
    const { setup } = this;
    const layout = this.#layout;
    this.#diagram.draw(stateOf(setup), { ours: this.#colour, oneTap: true });
    this.#turn.value = setup.to_move;
    // A smaller board must not lose stones.
    for (const option of this.#size.options)
      option.disabled = !fits(resized(setup, Number(option.value)));
    layout.say(
      "",
      sentence(this.#problem, "warning") ||
        sentence(tr("Tap a point to place a stone, or a stone to take it off."), "advice"),
    );
    const tools = /** @type {const} */ ([
      ["alternate", tr("Alternate")],
      ["black", tr("Black")],
      ["white", tr("White")],
      ["erase", tr("Erase")],
    ]);
    layout.actions.show(
      ...tools.map(([tool, label]) => {
        const pressed = tool === this.#tool;
        const press = () => {
          this.#tool = tool;
          this.#draw();
        };
        return control(tool, label, press, {
          pressed,
          look: pressed ? "selected" : "",
          quick: true,
        });
      }),
    );
    const clear = () => this.#change({ black: [], white: [], to_move: "black" });
    layout.toolbar.show(
      leaveControl(this.#navigation),
      control("clear", tr("Clear"), () => askFirst(tr("Clear the board"), tr("Clear"), clear), {
        disabled: setup.black.length + setup.white.length === 0,
      }),
      ...this.#purpose.onward(setup),
    );
  }
}

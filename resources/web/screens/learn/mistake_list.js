/** @import { GameReview } from "./game_review.js" */
import { box, button, element, fill } from "../../ui/dom.js";
import { Panel } from "../../ui/panel.js";
import { appraisalTitle } from "./exploration_view.js";
import { colourName } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/** A review's flawed moves: beside the board where there is space, and otherwise over it. */
export class MistakeList {
  #list = box("list mistakes");
  #show;

  /** @param {(moves: number) => void} show @param {() => void} changed */
  constructor(show, changed) {
    this.#show = show;
    this.panel = new Panel("moves-panel", tr("Mistakes"), changed, this.#list);
  }

  /** @param {GameReview} review @param {number} size @param {number} shown */
  draw(review, size, shown) {
    const entries = review.flawed.map((move) => {
      const appraisal = review.moves[move - 1];
      const open = () => {
        this.#show(move);
        this.panel.close();
      };
      const entry = button("", open, move === shown ? "selected" : "");
      entry.append(
        element("span", { class: `chip ${appraisal.colour}` }),
        element("span", { class: "unseen" }, colourName(appraisal.colour)),
        box(
          "who",
          element("b", {}, `${move}. ${appraisalTitle(appraisal, size)}`),
          element("small", {}, appraisal.flaw?.text),
        ),
      );
      return entry;
    });
    const none = review.progressText || tr("The review has found no mistake.");
    fill(this.#list, ...entries, entries.length === 0 && element("small", {}, none));
    this.panel.element.hidden = !review.hasGraph;
    this.panel.showButtons();
  }
}

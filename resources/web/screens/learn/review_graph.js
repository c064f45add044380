/** @import { GameReview } from "./game_review.js" */
import { element, fill } from "../../ui/dom.js";
import { stepWithKeys } from "../../ui/move_list.js";
import { svg } from "../../ui/svg.js";
import { tr } from "../../text/translate.js";

/** A finger that lands this near a flaw's mark means that move. */
const SNAP_PX = 10;

/** Black's chances through a game. A tap, a drag or the arrow keys go to a move. */
export class ReviewGraph {
  /** A finger is on it, so the move is not settled. */
  isDragged = false;
  #picture = svg("svg", { preserveAspectRatio: "none", "aria-hidden": "true" });
  #progress = element("small");
  #shown = 0;
  element = element(
    "div",
    { class: "graph", role: "slider", tabindex: 0, "aria-label": tr("Black's chances") },
    this.#picture,
    this.#progress,
  );
  #review;
  #total;

  /** @param {GameReview} review @param {number} total The game's moves. @param {(moves: number) => void} show */
  constructor(review, total, show) {
    this.#review = review;
    this.#total = total;
    const graph = this.element;
    this.#picture.setAttribute("viewBox", `0 0 ${total} 1`);
    graph.setAttribute("aria-valuemin", "1");
    graph.setAttribute("aria-valuemax", String(total));
    stepWithKeys(graph, (step) => show(this.#shown + step));
    graph.addEventListener("pointerdown", (event) => {
      graph.setPointerCapture(event.pointerId);
      this.isDragged = true;
      show(this.#moveAt(event, SNAP_PX));
    });
    graph.addEventListener("pointermove", (event) => {
      const move = this.isDragged ? this.#moveAt(event, SNAP_PX / 2) : this.#shown;
      if (move !== this.#shown) show(move);
    });
    graph.addEventListener("lostpointercapture", () => {
      this.isDragged = false;
      show(this.#shown);
    });
  }

  /** @param {number} shown */
  draw(shown) {
    const { moves, flawed, progressText } = this.#review;
    this.#shown = shown;
    const height = (/** @type {number} */ move) => 1 - moves[move - 1].chance;
    const curve = moves.flatMap((_, ply) => `${ply + 1},${height(ply + 1)}`);
    /** @param {string} look @param {string} d */
    const stroke = (look, d) => svg("path", { class: look, d });
    this.#picture.replaceChildren(
      svg("polygon", { points: `0,1 0,0.5 ${curve.join(" ")} ${moves.length},1` }),
      stroke("even", `M0 0.5H${this.#total}`),
      stroke("cursor", `M${shown} 0V1`),
      // A stroke keeps its shape when the picture is stretched.
      ...flawed.map((move) =>
        stroke(`flaw ${moves[move - 1].flaw?.kind}`, `M${move} ${0.12 + 0.76 * height(move)}h0`),
      ),
    );
    fill(this.#progress, progressText);
    this.element.setAttribute("aria-valuenow", String(shown));
    this.element.setAttribute("aria-valuetext", `${shown}. ${moves[shown - 1]?.outlook ?? ""}`);
  }

  /** @param {PointerEvent} event @param {number} snapPx */
  #moveAt({ clientX }, snapPx) {
    const { left, width } = this.#picture.getBoundingClientRect();
    const place = ((clientX - left) / width) * this.#total;
    const away = (/** @type {number} */ move) => (Math.abs(move - place) * width) / this.#total;
    const [nearest] = this.#review.flawed.sort((one, other) => away(one) - away(other));
    return away(nearest) <= snapPx
      ? nearest
      : Math.min(Math.max(Math.round(place), 1), this.#total);
  }
}

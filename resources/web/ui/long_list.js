import { keepingFocus } from "./dom.js";

/** Hundreds of rows, of which a change makes anew only those that differ. */
export class LongList {
  /** By what each was made from. @type {Map<string, HTMLElement>} */
  #rows = new Map();

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /**
   * @template Item
   * @param {Item[]} items Each holds all that its row depends on. @param {(item: Item) => HTMLElement} make
   */
  show(items, make) {
    const old = this.#rows;
    this.#rows = new Map(
      items.map((item) => {
        const source = JSON.stringify(item);
        return [source, old.get(source) ?? make(item)];
      }),
    );
    keepingFocus(this.element, () => {
      for (const [source, row] of old) if (!this.#rows.has(source)) row.remove();
      let next = this.element.firstElementChild;
      for (const row of this.#rows.values()) {
        if (row === next) next = row.nextElementSibling;
        else this.element.insertBefore(row, next);
      }
    });
  }
}

import { box } from "./dom.js";

/**
 * Wraps a table's scrolling box, and marks its right edge while columns are hidden beyond it, since
 * a phone shows no scroll bar. The styles are in wide_table.css.
 * @param {HTMLElement} scroller
 */
export function wideTable(scroller) {
  const wrapper = box("wide-table", scroller);
  const mark = () => {
    const hiddenPx = scroller.scrollWidth - scroller.clientWidth - scroller.scrollLeft;
    wrapper.classList.toggle("has-more", hiddenPx > 1);
  };
  scroller.addEventListener("scroll", mark);
  const sizes = new ResizeObserver(mark);
  for (const each of [scroller, ...scroller.children]) sizes.observe(each);
  return wrapper;
}

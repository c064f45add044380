import { absorbSecondTap } from "./taps.js";
import { tr } from "../text/translate.js";

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean>} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) made.setAttribute(name, value === true ? "" : String(value));
  }
  fill(made, ...children);
  return made;
}

/** @param {string} classes @param {Child[]} children */
export const box = (classes, ...children) => element("div", { class: classes }, ...children);

/**
 * Replaces the children. One that is unchanged stays, so that a tap or the focus on it is not lost.
 * @param {HTMLElement} parent @param {Child[]} children
 */
export function fill(parent, ...children) {
  const old = [...parent.childNodes];
  const wanted = children.flatMap((child) => {
    if (!child) return [];
    const node = typeof child === "string" ? new Text(child) : child;
    const same = old.findIndex((each) => each.isEqualNode(node));
    return same < 0 ? [node] : old.splice(same, 1);
  });
  keepingFocus(parent, () => {
    for (const node of old) node.remove();
    wanted.forEach((node, index) => {
      if (parent.childNodes[index] !== node)
        parent.insertBefore(node, parent.childNodes[index] ?? null);
    });
  });
}

/**
 * If a change takes away what has the focus, it goes to `place`, and Tab goes on from there.
 * Not to a neighbouring button, which a second Enter would press.
 * @param {HTMLElement | null} place @param {() => void} change
 */
export function keepingFocus(place, change) {
  const had = document.activeElement;
  change();
  if (had === document.body) return;
  const has = document.activeElement;
  if (has !== document.body && (!place?.contains(has) || has?.getClientRects().length)) return;
  while (place && place.getClientRects().length === 0) place = place.parentElement;
  place?.setAttribute("tabindex", place.getAttribute("tabindex") ?? "-1");
  place?.focus({ preventScroll: true });
}

/**
 * `fill` may keep an older button that looks the same, so `press` must not depend on the moment.
 * @param {string} label @param {() => void} press
 */
export function button(label, press, look = "", enabled = true) {
  const made = element("button", { type: "button", class: look, disabled: !enabled }, label);
  made.addEventListener("click", (tap) => {
    press();
    absorbSecondTap(tap);
  });
  return made;
}

/**
 * A row of a list, which a tap opens.
 * @param {() => void} open
 * @param {{ lit?: boolean, data?: Record<string, string | number> }} options `data` tells apart rows that look the same: see `button`.
 * @param {Child[]} children
 */
export function entryButton(open, { lit, data }, ...children) {
  const made = button("", open, `player entry${lit ? " lit" : ""}`);
  Object.assign(made.dataset, data);
  fill(made, ...children);
  return made;
}

/** For what went wrong. It is hidden while empty, and read out when it changes. */
export const errorLine = (text = "") => element("p", { class: "warning", role: "alert" }, text);

/** @param {string} label @param {HTMLElement} control */
export const labelled = (label, control) =>
  element("label", {}, element("span", {}, label), control);

/** @param {() => void} submit @param {Child[]} children */
export function form(submit, ...children) {
  const made = element("form", {}, ...children);
  made.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return made;
}

/** @param {string} label */
export function submitButton(label, look = "primary") {
  const made = element("button", { class: look }, label);
  // After the form has been submitted, which may close its dialog.
  made.addEventListener("click", (tap) => setTimeout(() => absorbSecondTap(tap)));
  return made;
}

/** The tab's. @param {string} title */
export function setTitle(title) {
  document.title = `${title} – ${tr("Gomoku")}`;
}

/** For screen readers. @param {string} text */
export function announce(text) {
  const region = document.getElementById("announcements");
  if (!region || !text) return;
  region.append(element("p", {}, text));
  if (region.children.length > 5) region.children[0].remove();
}

import { tr } from "../text/translate.js";

const DOUBLE_TAP_MS = 400;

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
  for (const node of old) node.remove();
  wanted.forEach((node, index) => {
    if (parent.childNodes[index] !== node)
      parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/**
 * `fill` may keep an older button that looks the same, so `press` must not depend on the moment.
 * @param {string} label @param {() => void} press
 */
export function button(label, press, look = "", enabled = true) {
  const made = element("button", { type: "button", class: look, disabled: !enabled }, label);
  made.addEventListener("click", press);
  return made;
}

/** @param {string} sign @param {string} name @param {() => void} press */
export function signButton(sign, name, press) {
  const made = button(sign, press);
  made.title = name;
  made.setAttribute("aria-label", name);
  return made;
}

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
export const submitButton = (label) => element("button", { class: "primary" }, label);

/** Shows a modal card until it is closed. @param {string} title @param {Child[]} children */
export function dialog(title, ...children) {
  const card = element(
    "dialog",
    { "aria-label": title },
    box("stack", element("h2", {}, title), ...children),
  );
  card.addEventListener("close", () => card.remove());
  // The second tap of a double tap lands on the backdrop, and must not close the card.
  card.addEventListener(
    "click",
    ({ target, detail }) => target === card && detail < 2 && card.close(),
  );
  document.body.append(card);
  card.showModal();
  return card;
}

/**
 * For a step that cannot be undone.
 * @param {string} question @param {string} label @param {() => void} step
 */
export function askFirst(question, label, step, detail = "") {
  const confirm = () => {
    card.close();
    step();
  };
  // It may appear under the finger, where the second tap of a double tap would press it.
  const yes = button(label, confirm, "danger", false);
  setTimeout(() => (yes.disabled = false), DOUBLE_TAP_MS);
  const card = dialog(
    question,
    detail && element("p", {}, detail),
    box(
      "row",
      button(tr("Cancel"), () => card.close()),
      yes,
    ),
  );
}

/** For screen readers. @param {string} text */
export function announce(text) {
  const region = document.getElementById("announcements");
  if (!region || !text) return;
  region.append(element("p", {}, text));
  if (region.children.length > 5) region.children[0].remove();
}

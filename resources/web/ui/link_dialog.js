import { Dialog } from "./dialog.js";
import { box, button, element } from "./dom.js";
import { tr } from "../text/translate.js";

/** `navigator.clipboard` is missing on a page without TLS, as on a LAN. @param {HTMLInputElement} field */
export async function copy(field) {
  field.select();
  return (
    document.execCommand("copy") ||
    navigator.clipboard?.writeText(field.value).then(
      () => true,
      () => false,
    )
  );
}

/** @param {string} tail A query or a fragment. @param {string} page As the relay gave it. */
export const linkTo = (tail, page = "/") =>
  new URL(tail, page === "/" ? location.origin + location.pathname : page);

/** Whether it means this computer, so that no other can open it. @param {URL} link */
export const isLocal = ({ hostname }) => /^(localhost$|127\.|0\.0\.0\.0$|\[::1?])/.test(hostname);

/** Shows a link to copy or share. @param {string} title @param {URL} link @param {Element[]} above */
export function linkDialog(title, link, ...above) {
  const field = element("input", { readonly: true, value: link.href, "aria-label": title });
  const copyButton = button(tr("Copy"), async () => {
    if (await copy(field)) copyButton.textContent = tr("Copied");
  });
  const share = () => void navigator.share({ url: field.value }).catch(() => {});
  const dialog = new Dialog(
    title,
    ...above,
    field,
    isLocal(link) &&
      element("small", { class: "warning" }, tr("This address works only on this computer.")),
    box(
      "row dialog-foot",
      "share" in navigator && button(tr("Share"), share, "primary"),
      copyButton,
      button(tr("Close"), () => dialog.close()),
    ),
  );
  field.addEventListener("change", () => (copyButton.textContent = tr("Copy")));
  return field;
}

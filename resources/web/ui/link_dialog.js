import { box, button, dialog, element } from "./dom.js";
import { tr } from "../text/translate.js";

/** `navigator.clipboard` is missing on a page without TLS, as on a LAN. @param {HTMLInputElement} field */
async function copy(field) {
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

/** Shows a link to copy or share. @param {string} title @param {URL} link @param {Element[]} above */
export function linkDialog(title, link, ...above) {
  const field = element("input", { readonly: true, value: link.href, "aria-label": title });
  const copyButton = button(tr("Copy"), async () => {
    if (await copy(field)) copyButton.textContent = tr("Copied");
  });
  const share = () => void navigator.share({ url: link.href }).catch(() => {});
  const card = dialog(
    title,
    ...above,
    field,
    /^(localhost$|127\.|\[::1])/.test(link.hostname) &&
      element("small", { class: "warning" }, tr("This address works only on this computer.")),
    box(
      "row",
      "share" in navigator && button(tr("Share"), share, "primary"),
      copyButton,
      button(tr("Close"), () => card.close()),
    ),
  );
  return field;
}

/** @param {string} room @param {string} page */
export async function invite(room, page) {
  const query = `?room=${encodeURIComponent(room)}`;
  const link = linkTo(query, page);
  const note = element("p", { role: "status" });
  const source = `invitation.svg${query}${link.protocol === "https:" ? "&tls" : ""}`;
  const code = element("img", { class: "qr", src: source, alt: tr("QR code") });
  note.textContent = (await copy(linkDialog(tr("Invite"), link, note, code)))
    ? tr("The link is copied. Send it, or let a phone scan this.")
    : tr("Send this link, or let a phone scan it.");
}

/** @param {string} game @param {string} page */
export async function shareGame(game, page) {
  const link = linkTo(`?game=${encodeURIComponent(game)}`, page);
  const note = element("p", { role: "status" });
  note.textContent = (await copy(linkDialog(tr("This game's link"), link, note)))
    ? tr("The link is copied. Anyone who has it can see the game.")
    : tr("Anyone who has this link can see the game.");
}

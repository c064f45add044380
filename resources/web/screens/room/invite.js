import { box, button, dialog, element } from "../../ui/dom.js";
import { tr } from "../../text/translate.js";

/** The clipboard's own interface is closed to a page without TLS, as on a LAN. @param {HTMLInputElement} field */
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

/** @param {string} room @param {string} page As the relay gave it. */
export async function invite(room, page) {
  const query = `?room=${encodeURIComponent(room)}`;
  const link = new URL(query, page === "/" ? location.href : page);
  const field = element("input", { readonly: true, value: link.href, "aria-label": tr("Invite") });
  const note = element("p", { role: "status" });
  const source = `invitation.svg${query}${link.protocol === "https:" ? "&tls" : ""}`;
  const share = () => void navigator.share({ url: link.href }).catch(() => {});
  const card = dialog(
    tr("Invite"),
    note,
    element("img", { class: "qr", src: source, alt: tr("QR code") }),
    field,
    /^(localhost$|127\.|\[::1])/.test(link.hostname) &&
      element("small", { class: "warning" }, tr("This address works only on this computer.")),
    box(
      "row",
      "share" in navigator && button(tr("Share"), share, "primary"),
      button(tr("Close"), () => card.close()),
    ),
  );
  note.textContent = (await copy(field))
    ? tr("The link is copied. Send it, or let a phone scan this.")
    : tr("Send this link, or let a phone scan it.");
}

import { box, button, element, fill } from "../../ui/dom.js";
import { copy, linkDialog, linkTo } from "../../ui/link_dialog.js";
import { tr } from "../../text/translate.js";

/** @param {string} room @param {string} page */
export async function invite(room, page) {
  const query = `?room=${encodeURIComponent(room)}`;
  const link = linkTo(query, page);
  const note = element("p", { role: "status" });
  const code = element("img", { class: "qr", alt: tr("QR code") });
  const [toPlay, toWatch] = [
    button(tr("To play"), () => void show(false)),
    button(tr("To watch"), () => void show(true)),
  ];
  const title = `${tr("Invite")} · ${room}`;
  const field = linkDialog(title, link, box("row", toPlay, toWatch), note, code);
  /** @param {boolean} watching */
  async function show(watching) {
    const tail = watching ? "&watch" : "";
    for (const each of [toPlay, toWatch]) {
      const chosen = (each === toWatch) === watching;
      each.className = chosen ? "selected" : "quiet";
      each.setAttribute("aria-pressed", String(chosen));
    }
    code.src = `invitation.svg${query}${tail}${link.protocol === "https:" ? "&tls" : ""}`;
    field.value = link.href + tail;
    field.dispatchEvent(new Event("change"));
    fill(
      note,
      (await copy(field))
        ? tr("The link is copied. Send it, or let a phone scan this.")
        : tr("Send this link, or let a phone scan it."),
    );
  }
  await show(false);
}

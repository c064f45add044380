/** @import { State } from "../net/protocol.js" */
/** @import { MaybeControl } from "./button_row.js" */
import { Dialog } from "./dialog.js";
import { box, button, element, fill } from "./dom.js";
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
  const share = () => void navigator.share({ url: field.value }).catch(() => {});
  const dialog = new Dialog(
    title,
    ...above,
    field,
    /^(localhost$|127\.|\[::1])/.test(link.hostname) &&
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

/** @typedef {State & { finished?: number }} Finished In seconds since 1970, if known. */

/** A tournament that stands alone is its own club, and is open to all. @param {State["policy"]} owner */
const isInClub = (owner) => owner?.club !== owner?.tournament;

/** The relay dates a record in UTC. Whole properties are matched, since a name may look like one. @param {string} sgf @param {string} date */
const redated = (sgf, date) =>
  sgf.replace(/([A-Z]+)\[(?:\\[^]|[^\]\\])*\]/g, (all, name) =>
    name === "DT" ? `DT[${date}]` : all,
  );

/** A real link, since some browsers inside apps save nothing else. @param {Finished} state */
function saveLink({ game, sgf = "", room, seq, policy, finished = Date.now() / 1000 }) {
  const offset = -new Date(finished * 1000).getTimezoneOffset();
  const date = new Date((finished + offset * 60) * 1000).toISOString().slice(0, 10);
  // The first release's games have no address, and a link cannot carry the key that a club's need.
  const href =
    game && !isInClub(policy)
      ? `game/${encodeURIComponent(game)}.sgf?utc_offset=${offset}`
      : URL.createObjectURL(new Blob([redated(sgf, date)], { type: "application/x-go-sgf" }));
  const download = `gomoku-${date}-${game ? game.slice(0, 6) : `${room}-${seq}`}.sgf`;
  return element("a", { class: "button", href, download }, tr("Save as SGF"));
}

/** @param {Finished} state @param {string} page */
async function shareGame(state, page) {
  if (!state.game) return saveLink(state).click();
  const link = linkTo(`?game=${encodeURIComponent(state.game)}`, page);
  const note = element("p", { role: "status" });
  const copied = await copy(linkDialog(tr("This game's link"), link, saveLink(state), note));
  if (isInClub(state.policy))
    return fill(
      note,
      tr("Only the club's members can see the game, unless its tournament is published."),
    );
  note.textContent = copied
    ? tr("The link is copied. Anyone who has it can see the game.")
    : tr("Anyone who has this link can see the game.");
}

/** For a finished game. @param {Finished} state @param {string} page @returns {MaybeControl} */
export const shareControl = (state, page) =>
  state.result &&
  state.moves.length > 0 && {
    id: "share",
    label: state.game ? tr("Share or save") : tr("Save as SGF"),
    press: () => void shareGame(state, page),
  };

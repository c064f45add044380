/** @import { Navigation, Refusal, Screen } from "../net/protocol.js" */
import { fetchMine, rename } from "../net/player.js";
import { askEveryRelay } from "../net/requests.js";
import { askFirst } from "../ui/dialog.js";
import { box, button, element, fill, form, submitButton } from "../ui/dom.js";
import { nameField } from "../ui/fields.js";
import { linkDialog, linkTo } from "../ui/link_dialog.js";
import { qrCodeOf } from "../ui/qr_code.js";
import { becomePlayer, existingKey, playerKey, preferences } from "../storage.js";
import { tr } from "../text/translate.js";

function showDeviceLink() {
  const link = linkTo(`#key=${encodeURIComponent(playerKey())}`);
  const warning = tr("Keep this secret: whoever opens it can play as you, and see your games.");
  const picture = qrCodeOf(link.href);
  linkDialog(tr("Link another device"), link, element("p", { class: "warning" }, warning), picture);
  // The other device learns the name from the relay.
  if (preferences.name) void rename(preferences.name);
}

/** Renames, links another device, signs out, or has the player forgotten. @param {Navigation} navigation @returns {Screen} */
export function player(navigation) {
  const name = nameField(tr("Guest"));
  const note = element("p", { role: "status" });
  /** @param {Refusal | undefined} refusal */
  const report = (refusal, otherwise = "") => {
    note.className = refusal ? "warning" : "ours";
    fill(note, refusal ? tr(refusal.message) : otherwise);
  };
  /** @param {string} notice */
  const dropPlayer = (notice) => {
    becomePlayer("");
    navigation.go("", { replace: true, notice });
  };
  const saveName = async () => {
    report(undefined);
    report(await rename(name.value.trim()), tr("Your name is saved."));
  };
  const forget = async () => {
    const key = existingKey();
    report(undefined, tr("Connecting…"));
    const { refusal } = key ? await askEveryRelay("forget", { key }) : {};
    // The key is the only way to ask again, so it stays until every relay has answered.
    if (!refusal) return dropPlayer(tr("You have been forgotten."));
    report({
      ...refusal,
      message: tr("{} {}", tr(refusal.message), tr("You are not forgotten yet. Try again.")),
    });
  };
  const askToSignOut = () =>
    askFirst(
      tr("Sign out of this browser?"),
      tr("Sign out"),
      () => dropPlayer(tr("You have signed out.")),
      tr(
        "Unless you have linked another device, you lose your seats and your list of games for good.",
      ),
    );
  const askToForget = () =>
    askFirst(
      tr("Be forgotten, on every device?"),
      tr("Forget me"),
      () => void forget(),
      tr(
        "You resign your unfinished games, and your name is taken out of all your games. This cannot be undone.",
      ),
    );

  const shown = name.value;
  void fetchMine(0).then(() => name.value === shown && (name.value = preferences.name));
  const title = element("h1", {}, tr("Player"));
  return {
    element: box(
      "stack home",
      element("header", { class: "bar" }, title, button(tr("Back"), navigation.back)),
      element(
        "small",
        {},
        tr("There is no sign-up: a secret key in this browser holds your seats and games."),
      ),
      form(() => void saveName(), box("row", name, submitButton(tr("Rename")))),
      button(tr("Link another device"), showDeviceLink),
      button(tr("Sign out"), askToSignOut),
      button(tr("Forget me"), askToForget),
      note,
    ),
  };
}

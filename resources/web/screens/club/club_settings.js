/** @import { Navigation } from "../../net/protocol.js" */
import { box, button, element, fill } from "../../ui/dom.js";
import { ClubDialog } from "./club_dialog.js";
import { RenameForm } from "./rename_form.js";
import { toast } from "./toast.js";
import { LONGEST_TITLE } from "../../limits.js";
import { tr } from "../../text/translate.js";

/** A term's work is not lost to two taps. @param {string} code @param {string} title @param {Navigation} navigation */
function askToDelete(code, title, navigation) {
  const dialog = new ClubDialog(code, tr("Delete {}?", title));
  const label = tr("To confirm, type the club's name.");
  const field = element("input", { "aria-label": label, autocomplete: "off" });
  const plain = (/** @type {string} */ text) =>
    text.normalize("NFKC").replace(/\s/g, "").toLowerCase();
  const erase = async () => {
    if (plain(field.value) !== plain(title))
      return dialog.report(tr("That is not the club's name."));
    if (!(await dialog.command("delete_club", {}))) return;
    toast(tr("The club is deleted."));
    navigation.go("?club", { replace: true });
  };
  const warning = tr(
    "Its members, cards, ratings, tournaments and games are erased. This cannot be undone.",
  );
  fill(dialog.body, element("p", {}, warning), element("small", {}, label), field);
  dialog.setButtons(button(tr("Delete the club"), () => void erase(), "danger"));
  field.focus();
}

/** Renames or deletes the club. @param {string} code @param {Navigation} navigation */
export function showClubSettings(code, navigation) {
  const dialog = new ClubDialog(code, tr("Club settings"));
  const rename = new RenameForm(tr("Club's name"), LONGEST_TITLE, (title) =>
    dialog.command("set_club", { title }),
  );
  let title = "";
  const erase = button(tr("Delete the club"), () => askToDelete(code, title, navigation), "danger");
  dialog.follow("club", {}, (club) => {
    rename.show((title = club.title));
    const codeNote = tr(
      "The club's code is {}. The host needs it to restore a lost organiser.",
      code,
    );
    fill(dialog.body, rename.element, element("small", {}, codeNote), box("row", erase));
  });
}

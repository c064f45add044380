/** @import { Context } from "./context.js" */
import { askFirst } from "../../ui/dialog.js";
import { box, labelled } from "../../ui/dom.js";
import { choice } from "../../ui/fields.js";
import { showChat } from "../club/chat_dialog.js";
import { showOrganisers } from "../club/organisers.js";
import { CommandDialog } from "./command_dialog.js";
import { paceField, paceOf, roundsField, titleField, waitField } from "./fields.js";
import { tr } from "../../text/translate.js";

/** @param {Context} context */
const askToEnd = (context) =>
  askFirst(
    tr("End the tournament now?"),
    tr("End it"),
    () => void context.run("set_tournament", { ended: true }),
    tr("No more rounds are paired. Games that have begun still count."),
  );

/** @param {Context} context */
function askToDelete(context) {
  const { title, standalone, club } = context.tournament;
  async function remove() {
    if (await context.run("delete_tournament"))
      context.navigation.go(standalone ? "?club" : `?club=${club}`, { replace: true });
  }
  askFirst(
    tr("Delete “{}”?", title),
    tr("Delete"),
    () => void remove(),
    tr("Its pairings and standings are lost for good, for everyone."),
  );
}

/** Each field is saved as it changes. @param {Context} context */
export function showSettings(context) {
  const { tournament } = context;
  const { club, standalone, format, round, rounds, status, ended, settings } = tournament;
  const dialog = new CommandDialog(context);
  /**
   * @template {HTMLInputElement | HTMLSelectElement} Field
   * @param {string} label @param {Field} field @param {(field: Field) => object} read
   */
  function setting(label, field, read) {
    let saved = field.value;
    field.addEventListener("change", async () => {
      const { value } = field;
      if (await context.run("set_tournament", read(field), dialog.problem)) saved = value;
      else field.value = saved;
    });
    return labelled(label, field);
  }
  /** @param {string} label @param {"closed" | "published"} name @param {string[]} options Off, on. */
  const toggle = (label, name, ...options) =>
    setting(
      label,
      choice([0, 1], (on) => options[on], Number(tournament[name] ?? false)),
      ({ value }) => ({ [name]: value === "1" }),
    );
  const title = titleField(tournament.title);
  const fields = box(
    "stack settings",
    toggle(tr("Entries"), "closed", tr("Open to new players"), tr("Closed")),
    format === "swiss" &&
      setting(tr("Rounds"), roundsField(rounds, round || 1), ({ value }) => ({
        rounds: Number(value),
      })),
    setting(tr("Next rounds"), paceField(tournament), paceOf),
    setting(
      tr("A no-show"),
      waitField(tournament.wait_s ?? 0, Boolean(settings.days)),
      ({ value }) => ({ wait_s: Number(value) }),
    ),
    !standalone &&
      toggle(tr("Seen by"), "published", tr("Members only"), tr("Anyone with the link")),
    setting(tr("Title"), title, ({ value }) => ({ title: value.trim() })),
  );
  const reopen = () => context.run("set_tournament", { ended: false });
  const tools = box(
    "tour-menu",
    dialog.wayOut(tr("Chat"), () => showChat(club)),
    dialog.wayOut(tr("Organisers"), () => showOrganisers(club)),
  );
  const endings = box(
    "row tour-apart",
    ended
      ? dialog.wayOut(tr("Go on playing"), reopen)
      : status === "playing" && dialog.wayOut(tr("End early"), () => askToEnd(context)),
    dialog.wayOut(tr("Delete"), () => askToDelete(context)),
  );
  // The tools come first, so that opening it focuses no field.
  dialog.open(tr("Manage"), [tools, fields, endings]);
}

/** @import { Member } from "../../net/clubs.js" */
/** @import { Context } from "./context.js" */
import { box, button, element, fill, form, submitButton } from "../../ui/dom.js";
import { nameField } from "../../ui/fields.js";
import { askForNames } from "../club/add_members.js";
import { CommandDialog } from "./command_dialog.js";
import { randomId } from "../../storage.js";
import { tr } from "../../text/translate.js";

/** To a tournament that stands alone. @param {Context} context */
function addByName(context) {
  const { club, you } = context.tournament;
  const dialog = new CommandDialog(context);
  const name = nameField(tr("Player's name"), "");
  name.setAttribute("aria-label", tr("Player's name"));
  name.autocomplete = "off";
  const added = element("p", { class: "ours", role: "status" });
  let attempt = randomId();
  name.addEventListener("input", () => (attempt = randomId()));

  async function add() {
    const typed = name.value.trim();
    if (!typed) return name.focus();
    const answer = await context.connection.ask("add_members", { club, names: [typed], attempt });
    fill(dialog.problem, answer.type === "error" && tr(answer.message));
    if (answer.type === "error") return;
    fill(added, tr("{} is entered.", answer.members[0].name));
    if (name.value.trim() === typed) name.value = "";
    name.focus();
  }
  const enterSelf = () => void dialog.finishWith("enter", { name: name.value.trim() });
  dialog.open(tr("Add players"), [
    element(
      "small",
      {},
      tr("For someone with no device. They play on a real board, and you enter the result."),
    ),
    form(() => void add(), box("row", name, submitButton(tr("Add")))),
    added,
    box(
      "row",
      dialog.wayOut(tr("Paste a list"), () => askForNames(club)),
      !you?.status && button(tr("That is me: I play too"), enterSelf),
    ),
  ]);
}

/** From a club's roster. @param {Context} context */
function tickMembers(context) {
  const { connection, tournament } = context;
  const dialog = new CommandDialog(context);
  const list = box("tour-ticks", element("small", {}, tr("Connecting…")));
  /** @type {Member[] | undefined} */
  let roster;
  /** @type {Set<number> | undefined} */
  let entered;
  const boxes = () => [...list.querySelectorAll("input")];
  /** @param {Member} member */
  const line = ({ member, name, online }) =>
    element(
      "label",
      {},
      element("input", { type: "checkbox", value: member }),
      element("span", {}, name, " ", online && element("small", { class: "ours" }, tr("online"))),
    );
  function draw() {
    if (!roster || !entered) return;
    const ticked = new Set(boxes().flatMap(({ checked, value }) => (checked ? value : [])));
    const others = roster.filter(({ member }) => !entered?.has(member));
    fill(
      list,
      ...others.map(line),
      others.length === 0 && element("small", {}, tr("Every member has entered.")),
    );
    for (const each of boxes()) each.checked = ticked.has(each.value);
  }
  const stops = [
    connection.follow("roster", { club: tournament.club }, (answer) => {
      if (answer.type === "error") return fill(dialog.problem, tr(answer.message));
      roster = answer.members;
      draw();
    }),
    connection.follow("standings", { tournament: tournament.code }, (answer) => {
      if (answer.type === "error") return;
      const present = answer.rows.filter(({ status }) => status === "playing" || status === "bye");
      entered = new Set(present.map(({ member }) => member));
      draw();
    }),
  ];
  /** @param {(member: Member) => unknown} test */
  const tick = (test) => () => {
    const wanted = new Set(roster?.filter(test).map(({ member }) => String(member)));
    for (const each of boxes()) each.checked = wanted.has(each.value);
  };
  function enter() {
    const members = boxes().flatMap(({ checked, value }) => (checked ? Number(value) : []));
    if (members.length === 0) return fill(dialog.problem, tr("Tick who is to play."));
    void dialog.finishWith("set_entry", { members, status: "playing" });
  }
  const shortcuts = box(
    "row",
    button(
      tr("Everyone"),
      tick(() => true),
    ),
    button(
      tr("Those online"),
      tick(({ online }) => online),
    ),
    button(
      tr("Nobody"),
      tick(() => false),
    ),
  );
  const submit = button(tr("Enter them"), enter, "primary");
  dialog.open(tr("Add players"), [shortcuts, list], submit).onClose = () => {
    for (const stop of stops) stop();
  };
}

/** @param {Context} context */
export const addPlayers = (context) =>
  context.tournament.standalone ? addByName(context) : tickMembers(context);

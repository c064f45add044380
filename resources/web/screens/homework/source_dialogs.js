// What an organiser is asked before puzzles are added to the draft.

/** @import { Labelled, Learn } from "../../net/learning.js" */
/** @import { Rule } from "../../net/protocol.js" */
/** @import { Child } from "../../ui/dom.js" */
import { Dialog } from "../../ui/dialog.js";
import { box, button, element, fill, form, labelled, submitButton } from "../../ui/dom.js";
import { choice, ruleField } from "../../ui/fields.js";
import { prefer, preferences } from "../../storage.js";
import { rules } from "../../text/names.js";
import { tr } from "../../text/translate.js";

export const MOST_PUZZLES = 50;

/** @param {string} title @param {string} label @param {() => void} submit @param {Child[]} fields */
function ask(title, label, submit, ...fields) {
  const buttons = box(
    "row dialog-foot",
    button(tr("Cancel"), () => dialog.close()),
    submitButton(label),
  );
  const send = () => {
    dialog.close();
    submit();
  };
  const dialog = new Dialog(title, form(send, box("stack settings", ...fields, buttons)));
}

/** @param {number} value @param {number} max */
const numberField = (value, max) =>
  element("input", { type: "number", min: 1, max, value: Math.min(value, max), required: true });

/** @param {Learn} offer @param {number} space @param {(fields: object) => void} add */
export function askForThemes({ themes, difficulties }, space, add) {
  const offered = /** @type {Rule[]} */ (Object.keys(rules())).filter((name) =>
    themes.some((theme) => theme.rules?.includes(name)),
  );
  const rule = ruleField(preferences.puzzleRule, offered);
  const [theme, difficulty] = [element("select"), element("select")];
  const count = numberField(5, space);
  /** @param {HTMLSelectElement} field @param {string} any @param {Labelled[]} all */
  function offer(field, any, all) {
    const ours = all.filter((each) => each.rules?.some((name) => name === rule.value));
    const options = [{ name: "", label: any }, ...ours];
    fill(field, ...options.map(({ name, label }) => element("option", { value: name }, label)));
  }
  function draw() {
    offer(theme, tr("All themes"), themes);
    offer(difficulty, tr("Any difficulty"), difficulties);
  }
  rule.addEventListener("change", () => {
    prefer({ puzzleRule: rule.value });
    draw();
  });
  draw();
  ask(
    tr("By theme"),
    tr("Add"),
    () =>
      add({
        rule: rule.value,
        theme: theme.value,
        difficulty: difficulty.value,
        count: Number(count.value),
      }),
    labelled(tr("Rule"), rule),
    labelled(tr("Theme"), theme),
    labelled(tr("Difficulty"), difficulty),
    labelled(tr("How many"), count),
  );
}

/** @param {number} space @param {(file: File, fields: { first: number }) => void} add */
export function askForFile(space, add) {
  const file = element("input", { type: "file", required: true, "aria-label": tr("From a file") });
  const rule = ruleField(preferences.puzzleRule);
  /** @type {Record<string, string>} */
  const goals = { win: tr("Find the win"), defend: tr("Find a defence"), "": tr("Either") };
  const goal = choice(Object.keys(goals), (name) => goals[name], "win");
  const [first, count] = [numberField(1, 99_999), numberField(MOST_PUZZLES, space)];
  function submit() {
    const fields = {
      rule: rule.value,
      goal: goal.value,
      first: Number(first.value),
      count: Number(count.value),
    };
    if (file.files?.[0]) add(file.files[0], fields);
  }
  ask(
    tr("From a file"),
    tr("Check and add"),
    submit,
    file,
    element(
      "small",
      {},
      tr(
        "An SGF collection or other game records, up to 500 kB. The rule is for problems that name none.",
      ),
    ),
    labelled(tr("Rule"), rule),
    labelled(tr("Task"), goal),
    labelled(tr("First problem"), first),
    labelled(tr("How many"), count),
  );
}

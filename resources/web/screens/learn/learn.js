/** @import { Learn } from "../../net/learning.js" */
/** @import { Navigation, Rule, Screen } from "../../net/protocol.js" */
import { LearningConnection } from "../../net/learning_connection.js";
import { ask } from "../../net/requests.js";
import {
  box,
  button,
  element,
  entryButton,
  errorLine,
  fill,
  labelled,
  setTitle,
} from "../../ui/dom.js";
import { ruleField } from "../../ui/fields.js";
import { offlineNotice } from "../../ui/offline_notice.js";
import { dueAddress } from "./rated_puzzles.js";
import { keepAddress, queryTail } from "./setup.js";
import { existingKey, prefer, preferences } from "../../storage.js";
import { dotted } from "../../text/names.js";
import { otherLanguage, tr } from "../../text/translate.js";

/** @type {Rule[]} */
const RULES = ["freestyle", "renju"];

/** @param {string} title @param {string} details @param {() => void} open */
const entry = (title, details, open) =>
  entryButton(open, {}, box("who", element("b", {}, title), element("small", {}, details)));

/** A game's own puzzles stay on its relay. Gives what is due on the others. @param {Learn} first */
async function dueElsewhere({ elsewhere = "" }) {
  const found = [];
  const key = existingKey();
  const fields = { key, utc_offset: -new Date().getTimezoneOffset() };
  for (let initials = key ? [...elsewhere] : []; initials.length > 0;) {
    const [relay, ...rest] = initials;
    const answer = await ask("learn", fields, relay);
    if (answer.type !== "learn") break;
    if (answer.due > 0) found.push({ relay, due: answer.due });
    initials = rest.filter((initial) => answer.elsewhere?.includes(initial));
  }
  return found;
}

/** The ways to learn. @param {Map<string, string>} query @param {Navigation} navigation @returns {Screen} */
export function learn(query, navigation) {
  const connection = new LearningConnection("");
  /** @type {Learn | undefined} */
  let summary;
  /** @type {{ relay: string, due: number }[]} */
  let due = [];
  let chosen = query.get("theme") ?? "";
  const [standing, problem] = [element("small"), errorLine()];
  const entries = box("stack");
  const rule = ruleField(preferences.puzzleRule, RULES);
  const theme = element("select");
  const go = (/** @type {string} */ address) => () => navigation.go(address);

  const { step } = preferences.lesson;
  const lesson = entry(
    tr("First lesson"),
    step > 0 ? tr("Go on from step {}.", step + 1) : tr("Learn the game in five minutes."),
    go("?lesson"),
  );
  // A key is made by the first game or puzzle.
  const isNewcomer = !existingKey();
  lesson.classList.toggle("lit", isNewcomer);

  function drawThemes() {
    const offered = summary?.themes.filter((each) => each.rules?.some((it) => it === rule.value));
    const themes = [{ name: "", label: tr("All themes") }, ...(offered ?? [])];
    fill(theme, ...themes.map(({ name, label }) => element("option", { value: name }, label)));
    if (summary && !themes.some(({ name }) => name === chosen)) chosen = "";
    theme.value = summary ? chosen : "";
  }
  function drawEntries() {
    const total = due.reduce((sum, each) => sum + each.due, 0);
    fill(
      entries,
      entry(
        tr("Puzzle of the day"),
        summary?.daily_solved
          ? tr("Solved. Another comes tomorrow.")
          : tr("The same for everyone."),
        go("?puzzle=daily"),
      ),
      summary?.analysis &&
        entry(tr("Study board"), tr("Set up, analyse and solve any position."), go("?board")),
      total > 0 &&
        entry(tr("Puzzles · {} due", total), tr("From your games, or missed before."), () =>
          navigation.go(dueAddress(due[0].relay)),
        ),
    );
  }
  rule.addEventListener("change", () => {
    prefer({ puzzleRule: rule.value });
    drawThemes();
  });
  theme.addEventListener("change", () => {
    chosen = theme.value;
    keepAddress(`?learn${queryTail({ theme: chosen })}`);
  });
  void connection.ask("learn", {}).then(async (answer) => {
    if (answer.type === "refused") return fill(problem, answer.message);
    summary = answer;
    due = answer.due > 0 ? [{ relay: "", due: answer.due }] : [];
    fill(standing, dotted(tr("Your rating: {}", answer.rating), tr("{} solved", answer.solved)));
    drawThemes();
    drawEntries();
    due.push(...(await dueElsewhere(answer)));
    drawEntries();
  });
  drawThemes();
  drawEntries();
  setTitle(tr("Learn"));
  const solve = () => navigation.go(`?puzzle${queryTail({ theme: chosen })}`);
  return {
    close: () => connection.close(),
    element: box(
      "stack home learn",
      element(
        "header",
        { class: "bar" },
        element("h1", {}, tr("Learn")),
        button(otherLanguage(), navigation.switchLanguage, "quiet"),
        button(tr("Home"), go("")),
      ),
      lesson,
      box(
        "stack card settings",
        button(tr("Solve puzzles"), solve, isNewcomer ? "" : "primary"),
        standing,
        labelled(tr("Rule"), rule),
        labelled(tr("Theme"), theme),
      ),
      entries,
      offlineNotice(connection),
      problem,
    ),
  };
}

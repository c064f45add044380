/** @import { HomeworkResults, Mark, Preview, Totals } from "../../net/homework.js" */
/** @import { Navigation, Screen } from "../../net/protocol.js" */
import { ClubConnection } from "../../net/club_connection.js";
import { LearningConnection } from "../../net/learning_connection.js";
import { askFirst } from "../../ui/dialog.js";
import { box, button, element, fill } from "../../ui/dom.js";
import { downloadWithKey } from "../../ui/download.js";
import { LongList } from "../../ui/long_list.js";
import { offlineNotice } from "../../ui/offline_notice.js";
import { wideTable } from "../../ui/wide_table.js";
import { dueText, Frame, homeworkAddress, previewEntry, restoreScroll } from "./frame.js";
import { askForTitle } from "./title_dialog.js";
import { dotted } from "../../text/names.js";
import { tr } from "../../text/translate.js";

const SIGNS = { solved: "✓", shown: "✗", open: "…" };

/** @param {Mark} mark */
function cell({ state, tries = 0, hinted, late } = {}) {
  if (!state && !tries && !hinted) return element("td");
  const kind = state ?? "open";
  const notes = `${hinted ? "?" : ""}${late ? "*" : ""}`;
  return element("td", { class: kind }, `${SIGNS[kind]}${tries || ""}${notes}`);
}

/** @param {HomeworkResults["rows"][number]} row @param {number} puzzles */
function memberRow({ name, marks }, puzzles) {
  const solved = marks.filter(({ state }) => state === "solved").length;
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, element("bdi", {}, name)),
    element("td", {}, `${solved}/${puzzles}`),
    ...Array.from({ length: puzzles }, (_, index) => cell(marks[index])),
  );
}

/** Members by puzzles. */
class ResultsTable {
  #head = element("thead");
  // A large club has 25,000 cells, of which a move changes one.
  #body = new LongList(element("tbody"));
  // It can scroll, so the keyboard must reach it.
  element = wideTable(
    element(
      "div",
      { class: "homework-table", tabindex: 0, role: "region", "aria-label": tr("Results") },
      element("table", {}, this.#head, this.#body.element),
    ),
  );

  /** @param {HomeworkResults} results */
  draw({ rows, totals, puzzles }) {
    const heading = (/** @type {string} */ text, look = "") =>
      element("th", { scope: "col", class: look }, text);
    const numbers = totals.map(({ hard }, index) =>
      heading(`${index + 1}${hard ? "!" : ""}`, hard ? "hard" : ""),
    );
    fill(this.#head, element("tr", {}, heading(tr("Name")), heading("✓"), ...numbers));
    this.#body.show(rows, (row) => memberRow(row, puzzles));
  }
}

/** @param {Totals} totals */
const totalsText = ({ tried, solved, at_once, hard }) =>
  element(
    "small",
    { class: hard ? "warning" : "ours" },
    dotted(
      hard && tr("A hard one"),
      tr("Tried: {} · solved: {} · at once: {}", tried, solved, at_once),
    ),
  );

/** Who solved what, as it happens. @param {string} club @param {number} assignment @param {Navigation} navigation @returns {Screen} */
export function resultsScreen(club, assignment, navigation) {
  const connection = new ClubConnection(club);
  const learning = new LearningConnection(club);
  const leave = () => navigation.back(homeworkAddress(club));
  const frame = new Frame(tr("Results"), leave, offlineNotice(connection));
  const table = new ResultsTable();
  /** @type {HomeworkResults | undefined} */
  let results;
  /** @type {Preview[]} */
  let puzzles = [];

  async function erase() {
    const answer = await connection.ask("delete_homework", { club, assignment });
    if (answer.type === "error") fill(frame.problem, tr(answer.message));
    else leave();
  }
  const save = () =>
    void downloadWithKey(
      { href: `homework/${club}/${assignment}.csv`, download: `${results?.title}.csv` },
      frame.problem,
    );
  const tools = box(
    "homework-sources",
    button(tr("Table as CSV"), save),
    button(
      tr("Title and due day"),
      () => results && askForTitle(connection, club, () => {}, results),
    ),
    button(tr("Delete"), () =>
      askFirst(
        tr("Delete this homework?"),
        tr("Delete"),
        () => void erase(),
        tr("Everyone's results go with it."),
      ),
    ),
  );

  function draw() {
    if (!results) return;
    const { title, due, rows, totals, finished = 0 } = results;
    frame.retitle(title);
    table.draw(results);
    fill(
      frame.body,
      element("p", {}, dotted(tr("Finished: {} of {}", finished, rows.length), dueText(due))),
      table.element,
      element(
        "small",
        {},
        tr(
          "✓ solved · ✗ saw the solution · … still trying · the number is the tries · ? had a hint · * late · ! hard for many",
        ),
      ),
      tools,
      ...puzzles.map((each, index) =>
        previewEntry(each, index, navigation, totalsText(totals[index])),
      ),
    );
    if (puzzles.length > 0) restoreScroll();
  }
  connection.follow("homework_results", { club, assignment }, (answer) => {
    results = answer.type === "error" ? undefined : answer;
    if (answer.type === "error") frame.refuse(tr(answer.message));
    else fill(frame.problem);
    draw();
  });
  void learning.ask("homework_preview", { club, assignment }).then((answer) => {
    learning.close();
    if (answer.type !== "refused") puzzles = answer.puzzles;
    draw();
  });
  frame.element.classList.add("wide");
  function close() {
    connection.close();
    learning.close();
  }
  return { element: frame.element, close };
}

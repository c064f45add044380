/** @import { CrossTableCell, StandingsRow } from "../../net/clubs.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Context } from "./context.js" */
import { box, button, element, fill } from "../../ui/dom.js";
import { range } from "../../ui/fields.js";
import { wideTable } from "../../ui/wide_table.js";
import { LongList } from "../../ui/long_list.js";
import { showPlayer } from "./player_dialog.js";
import { entrantName, entryText } from "./wording.js";
import { halves } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/** @typedef {"entries" | "standings" | "by_round" | "by_opponent"} Layout */

const MEDALS = 3;

/** @param {string} look @param {Child[]} children */
const cell = (look, ...children) => element("td", { class: look }, ...children);

/** @param {string} look @param {string | number} label */
const heading = (look, label) => element("th", { class: look, scope: "col" }, String(label));

/** A forfeit is written + or −, as in chess. @param {CrossTableCell} game */
function score({ points, forfeit }) {
  const text = points === null ? "…" : forfeit ? (points ? "+" : "−") : halves(points);
  return element("b", { "data-points": String(points) }, text);
}

/** The standings, or the cross-table; before the first round, who has entered. */
export class Standings {
  /** @type {StandingsRow[] | undefined} */
  #rows;
  #head = element("tr");
  #body = new LongList(element("tbody"));
  #table = element("table", {}, element("thead", {}, this.#head), this.#body.element);
  #note = element("small", {}, tr("Connecting…"));
  element = box("stack", wideTable(box("tour-table", this.#table)), this.#note);
  #context;
  #isCrossTable;

  /** @param {Context} context @param {boolean} isCrossTable */
  constructor(context, isCrossTable) {
    this.#context = context;
    this.#isCrossTable = isCrossTable;
    const tournament = context.tournament.code;
    this.close = context.connection.follow("standings", { tournament }, (answer) => {
      if (answer.type === "error") return fill(this.#note, tr(answer.message));
      this.#rows = answer.rows;
      this.draw();
    });
  }

  draw() {
    const rows = this.#rows;
    if (!rows) return;
    const { round, format, status, you } = this.#context.tournament;
    const crossed = format === "round_robin" ? "by_opponent" : "by_round";
    /** @type {Layout} */
    const layout = !round ? "entries" : this.#isCrossTable ? crossed : "standings";
    const columns = layout === "by_opponent" ? rows.length : round;
    this.#table.className = `tour-${layout}`;
    this.#head.hidden = layout === "entries";
    fill(this.#head, ...this.#headings(layout, columns));
    this.#body.show(
      rows.map((row) => {
        const medal = status === "over" && row.place <= MEDALS && row.points > 0;
        const look = `${row.member === you?.member ? "you" : ""}${medal ? " medal" : ""}`;
        return { row, layout, columns, look };
      }),
      ({ row, look }) => element("tr", { class: look }, ...this.#cells(row, layout, columns)),
    );
    fill(this.#note, rows.length === 0 ? tr("Nobody has entered yet.") : this.#legend(layout));
  }

  /** @param {Layout} layout */
  #legend(layout) {
    if (layout === "entries")
      return this.#context.tournament.organiser && tr("Tap a player to change their entry.");
    if (layout === "standings")
      return tr(
        "Ties go by Buchholz, the opponents' points, and then by Berger, the points of those beaten and half of those drawn with.",
      );
    const forfeits = tr("+ and − are forfeits. Tap a result to see the game.");
    return layout === "by_opponent"
      ? forfeits
      : tr("{} {}", tr("Each result has the opponent's number, with • for who started."), forfeits);
  }

  /** @param {Layout} layout @param {number} columns */
  #headings(layout, columns) {
    const first = [heading("place", "#"), heading("name", tr("Name"))];
    const points = heading("points", tr("Points"));
    if (layout !== "standings")
      return [...first, points, ...range(1, columns).map((each) => heading("round", each))];
    return [
      ...first,
      heading("form tour-wide-only", tr("Results")),
      points,
      heading("tie", tr("Buchholz")),
      heading("tie", tr("Berger")),
      heading("tie tour-wide-only", tr("Wins")),
    ];
  }

  /** @param {StandingsRow} row @param {Layout} layout @param {number} columns */
  #cells(row, layout, columns) {
    const name = button("", () => this.#showPlayer(row.member));
    const note = entryText(row.status);
    fill(name, element("span", {}, entrantName(row.name)), note && element("small", {}, note));
    const first = [
      cell("place", String(layout === "standings" ? row.place : row.number)),
      element("th", { class: "name", scope: "row" }, name),
    ];
    if (layout === "entries") return first;
    const points = cell("points", halves(row.points));
    if (layout === "standings")
      return [
        ...first,
        cell(
          "form tour-wide-only",
          ...row.rounds.map((game) => (game ? score(game) : element("b", {}, "·"))),
        ),
        points,
        cell("tie", String(row.buchholz)),
        cell("tie", String(row.berger)),
        cell("tie tour-wide-only", String(row.wins)),
      ];
    const games = range(1, columns).map((column) => {
      if (layout === "by_round") return this.#gameCell(row.rounds[column - 1], true);
      if (column === row.number) return cell("round self");
      return this.#gameCell(
        row.rounds.find((game) => game?.opponent === column),
        false,
      );
    });
    return [...first, points, ...games];
  }

  /** @param {CrossTableCell | null | undefined} played @param {boolean} withOpponent */
  #gameCell(played, withOpponent) {
    if (!played) return cell("round");
    const { game, opponent, opens } = played;
    const against = opponent ? `${opens ? "•" : ""}${opponent}` : tr("Bye");
    const content = game ? button("", () => this.#context.openGame(game)) : box("");
    fill(content, score(played), withOpponent && element("small", {}, against));
    return cell("round", content);
  }

  /** @param {number} member */
  #showPlayer(member) {
    const row = this.#rows?.find((each) => each.member === member);
    if (row && this.#rows) showPlayer(this.#context, row, this.#rows);
  }
}

/** @import { Navigation, Screen } from "../../net/protocol.js" */
import { LearningConnection } from "../../net/learning_connection.js";
import { control } from "../../ui/button_row.js";
import { Dialog } from "../../ui/dialog.js";
import { box, button } from "../../ui/dom.js";
import { linkDialog, linkTo } from "../../ui/link_dialog.js";
import { offlineNotice } from "../../ui/offline_notice.js";
import { leaveControl } from "../game.js";
import { Diagram } from "./diagram.js";
import { Exploration } from "./exploration.js";
import { ExplorationView } from "./exploration_view.js";
import { PositionEditor } from "./position_editor.js";
import { boardAddress, keepAddress, pointsIn, setupIn } from "./setup.js";
import { StudyLayout } from "./study_layout.js";
import { dotted, rules } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/** @param {ExplorationView} view */
function askWhatToSolve(view) {
  /** @param {string} label @param {Parameters<ExplorationView["solve"]>[0]} question */
  const way = (label, question) =>
    button(label, () => {
      dialog.close();
      view.solve(question);
    });
  const dialog = new Dialog(
    tr("Solve"),
    way(tr("Win by fours"), { fours: true }),
    way(tr("Win by threats"), {}),
    way(tr("Find every defence"), { defences: true }),
    box(
      "row dialog-foot",
      button(tr("Cancel"), () => dialog.close(), "quiet"),
    ),
  );
}

/** @param {Map<string, string>} query @param {Navigation} navigation @returns {Screen} */
function analysisBoard(query, navigation) {
  const setup = setupIn(query);
  const connection = new LearningConnection("");
  const share = () => void linkDialog(tr("This position's link"), linkTo(location.search));
  const edit = () => navigation.go(boardAddress(exploration.position, "edit"));
  function draw() {
    keepAddress(boardAddress(setup, "analyse", view.moves));
    view.draw();
    layout.toolbar.show(
      leaveControl(navigation),
      view.takeBackControl(),
      exploration.refusal?.code !== "analysis_off" &&
        control("solve", tr("Solve"), () => askWhatToSolve(view), {
          look: "primary",
          disabled: exploration.isOver,
        }),
      control("edit", tr("Set up"), edit),
      control("share", tr("Share"), share),
    );
  }
  const diagram = new Diagram(setup.size, (point) => view.play(point), draw);
  const layout = new StudyLayout("analysis", diagram.element, offlineNotice(connection));
  const moves = pointsIn(query.get("moves"), setup.size);
  const exploration = new Exploration(connection, setup, moves, draw);
  const view = new ExplorationView(exploration, diagram, layout, draw);
  const details = dotted(rules()[setup.rule][0], `${setup.size}×${setup.size}`);
  layout.setHeading(tr("Study board"), details, navigation);
  draw();
  function close() {
    view.close();
    connection.close();
  }
  return { element: layout.element, close };
}

/** The address holds the position. @param {Map<string, string>} query @param {Navigation} navigation @returns {Screen} */
export function boardScreen(query, navigation) {
  if (query.get("board") === "analyse") return analysisBoard(query, navigation);
  return new PositionEditor(
    setupIn(query),
    {
      title: tr("Set up a position"),
      changed: (setup) => keepAddress(boardAddress(setup, "edit")),
      onward: (setup) => [
        control("analyse", tr("Analyse"), () => navigation.go(boardAddress(setup, "analyse")), {
          look: "primary",
        }),
      ],
    },
    navigation,
  );
}

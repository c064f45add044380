/** @import { Setup } from "../../net/learning.js" */
/** @import { Navigation, Screen } from "../../net/protocol.js" */
import { LearningConnection } from "../../net/learning_connection.js";
import { control } from "../../ui/button_row.js";
import { PositionEditor } from "../learn/position_editor.js";
import { boardAddress, keepAddress, setupFields, setupIn } from "../learn/setup.js";
import { homeworkAddress } from "./frame.js";
import { tr } from "../../text/translate.js";

/** Adds a position to the draft, if the solver proves it. @param {string} club @param {Map<string, string>} query @param {Navigation} navigation @returns {Screen} */
export function draftEditor(club, query, navigation) {
  const connection = new LearningConnection(club);
  let isAsking = false;
  /** @param {Setup} setup */
  async function add(setup) {
    isAsking = true;
    editor.refuse(tr("Checking…"));
    const answer = await connection.ask("add_position", { club, ...setupFields(setup) });
    isAsking = false;
    if (answer.type === "refused") editor.refuse(answer.message);
    else if (answer.rejected.length > 0) editor.refuse(answer.rejected[0].text);
    else navigation.back(homeworkAddress(club, "new"));
  }
  /** @type {PositionEditor} */
  const editor = new PositionEditor(
    setupIn(query),
    {
      title: tr("Your own position"),
      changed: (setup) =>
        keepAddress(
          boardAddress(setup, "edit").replace("?board=edit", homeworkAddress(club, "editor")),
        ),
      onward: (setup) => [
        control("add", tr("Check and add"), () => void add(setup), {
          look: "primary",
          disabled: isAsking || setup.black.length + setup.white.length === 0,
        }),
      ],
    },
    navigation,
  );
  return { element: editor.element, close: () => connection.close() };
}

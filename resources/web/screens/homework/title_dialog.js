/** @import { ClubConnection } from "../../net/club_connection.js" */
/** @import { Assignment } from "../../net/homework.js" */
import { Dialog } from "../../ui/dialog.js";
import {
  box,
  button,
  element,
  errorLine,
  fill,
  form,
  labelled,
  submitButton,
} from "../../ui/dom.js";
import { LONGEST_TITLE } from "../../limits.js";
import { randomId } from "../../storage.js";
import { dateText, isoDate } from "../../text/names.js";
import { tr } from "../../text/translate.js";

export const draftGoneText = () => tr("Another organiser has just set or cleared the draft.");

/**
 * Sets the draft, or changes the assignment that is given.
 * @param {ClubConnection} connection @param {string} club @param {() => void} done @param {Assignment} [given]
 */
export function askForTitle(connection, club, done, given) {
  const value = given?.title ?? tr("Homework of {}", dateText(Date.now() / 1000));
  const title = element("input", { maxlength: LONGEST_TITLE, required: true, value });
  const today = isoDate(Date.now() / 1000);
  // A slip in the year or the month would make everyone late.
  const [min] = [given?.due ?? today, today].sort();
  const due = element("input", { type: "date", min, max: "9999-12-31", value: given?.due ?? "" });
  const problem = errorLine();
  // However often this form is sent, it sets one assignment.
  const fields = { club, assignment: given?.assignment, attempt: randomId() };
  async function submit() {
    const answer = await connection.ask("set_homework", {
      ...fields,
      title: title.value.trim(),
      due: due.value,
    });
    if (answer.type === "error")
      return fill(problem, answer.code === "no_such_puzzle" ? draftGoneText() : tr(answer.message));
    if (!dialog.isOpen) return;
    dialog.close();
    done();
  }
  const buttons = box(
    "row dialog-foot",
    button(tr("Cancel"), () => dialog.close()),
    submitButton(given ? tr("Save") : tr("Set it")),
  );
  const dialog = new Dialog(
    given ? tr("Title and due day") : tr("Set this homework"),
    form(
      () => void submit(),
      box(
        "stack settings",
        labelled(tr("Title"), title),
        labelled(tr("Due day"), due),
        element(
          "small",
          {},
          tr("A due day is optional. Later work still counts, and is marked as late."),
        ),
        problem,
        buttons,
      ),
    ),
  );
}

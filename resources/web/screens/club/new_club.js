/** @import { Navigation } from "../../net/protocol.js" */
import { askOnce } from "../../net/club_connection.js";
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
import { nameField } from "../../ui/fields.js";
import { HostPassword } from "./host_password.js";
import { LONGEST_TITLE } from "../../limits.js";
import { randomId } from "../../storage.js";
import { tr } from "../../text/translate.js";

/** @param {Navigation} navigation */
export function askForNewClub(navigation) {
  const title = element("input", { maxlength: LONGEST_TITLE, required: true, autofocus: true });
  const name = nameField("");
  name.required = true;
  const password = new HostPassword();
  const problem = errorLine();
  // However often this form is sent, it opens one club.
  const attempt = randomId();
  let isAsking = false;

  async function open() {
    if (isAsking) return;
    isAsking = true;
    fill(problem);
    const answer = await askOnce("", "new_club", {
      title: title.value.trim(),
      name: name.value.trim(),
      password: password.value,
      attempt,
    });
    isAsking = false;
    if (!dialog.isOpen) return;
    if (answer.type !== "error") return navigation.go(`?club=${answer.code}`);
    fill(problem, password.hear(answer));
  }

  const fields = box(
    "stack settings",
    element(
      "small",
      {},
      tr("A club keeps its members, their ratings and its tournaments. Only they can see it."),
    ),
    labelled(tr("Club's name"), title),
    labelled(tr("Your name"), name),
    password.element,
  );
  const back = button(tr("Back"), () => dialog.close());
  const foot = box(
    "stack dialog-foot",
    problem,
    box("row", back, submitButton(tr("Open the club"))),
  );
  const dialog = new Dialog(
    tr("New club"),
    form(() => void open(), fields, foot),
  );
}

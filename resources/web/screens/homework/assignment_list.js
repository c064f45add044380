/** @import { Assignment, Homework } from "../../net/homework.js" */
/** @import { Club } from "../../net/clubs.js" */
/** @import { Navigation, Screen } from "../../net/protocol.js" */
import { ClubConnection } from "../../net/club_connection.js";
import { box, button, element, entryButton, fill } from "../../ui/dom.js";
import { offlineNotice } from "../../ui/offline_notice.js";
import { dueText, Frame, homeworkAddress } from "./frame.js";
import { dotted } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/** @param {Assignment} each @param {Club} club @param {Navigation} navigation */
function entries(each, { code, organiser, you, members }, navigation) {
  const { assignment, title, due, puzzles, solved = 0, left = 0, finished = 0 } = each;
  /** @param {string} tail @param {string} status @param {boolean} lit */
  const entry = (tail, status, lit) => {
    const open = () => navigation.go(homeworkAddress(code, assignment) + tail);
    return entryButton(
      open,
      { lit, data: { assignment: `${assignment}${tail}` } },
      box(
        "who",
        element("b", {}, title),
        element("small", { class: lit ? "ours" : "" }, status),
        due && element("small", {}, dueText(due)),
      ),
    );
  };
  const own = dotted(
    left ? tr("{} to do", left) : tr("All done"),
    tr("{} of {} solved", solved, puzzles),
  );
  const results = dotted(tr("Results"), tr("Finished: {} of {}", finished, members));
  return [organiser && entry("&results", results, false), you && entry("", own, left > 0)];
}

/** A club's assignments: a member's to solve, and an organiser's results. @param {string} code @param {Navigation} navigation @returns {Screen} */
export function assignmentList(code, navigation) {
  const connection = new ClubConnection(code);
  const frame = new Frame(
    tr("Homework"),
    () => navigation.back(`?club=${code}`),
    offlineNotice(connection),
  );
  /** @type {Club | undefined} */
  let club;
  /** @type {Homework | undefined} */
  let homework;

  function draw() {
    if (!club || !homework) return;
    const { assignments, draft } = homework;
    const ours = club;
    const label = draft ? tr("Go on with the draft ({})", draft) : tr("New homework");
    fill(
      frame.body,
      element("small", {}, club.title),
      club.organiser && button(label, () => navigation.go(homeworkAddress(code, "new")), "primary"),
      ...assignments.flatMap((each) => entries(each, ours, navigation)),
      assignments.length === 0 && element("p", {}, tr("No homework yet.")),
      club.you &&
        assignments.length > 0 &&
        element(
          "small",
          {},
          tr(
            "Your teacher sees your tries and hints. The solution is shown after three wrong tries.",
          ),
        ),
    );
  }
  connection.follow("club", { club: code }, (answer) => {
    club = answer.type === "error" ? undefined : answer;
    if (answer.type === "error") frame.refuse(tr(answer.message));
    else fill(frame.problem);
    draw();
  });
  connection.follow("homework", { club: code }, (answer) => {
    if (answer.type !== "error") homework = answer;
    draw();
  });
  return { element: frame.element, close: () => connection.close() };
}

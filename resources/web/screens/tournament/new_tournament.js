/** @import { Format } from "../../net/clubs.js" */
/** @import { Navigation, Screen } from "../../net/protocol.js" */
import { askOnce } from "../../net/club_connection.js";
import { ButtonRow } from "../../ui/button_row.js";
import {
  box,
  button,
  element,
  errorLine,
  fill,
  form,
  labelled,
  setTitle,
  submitButton,
} from "../../ui/dom.js";
import { HostPassword } from "../club/host_password.js";
import { formats } from "../club/tournament_summary.js";
import { matchSettingsForm } from "../settings_form.js";
import { paceField, paceOf, roundsField, titleField, waitField } from "./fields.js";
import { prefer, preferences, randomId } from "../../storage.js";
import { dateText } from "../../text/names.js";
import { tr } from "../../text/translate.js";

/** Every field has a default, so one tap opens a tournament. */
function tournamentForm() {
  /** @type {Format} */
  let format = "swiss";
  const title = titleField("", tr("Tournament of {}", dateText(Date.now() / 1000)));
  const formatRow = new ButtonRow("row tour-tabs");
  const meaning = element("small");
  const [rounds, pace, wait] = [roundsField(5), paceField({}), waitField(180)];
  const roundsRow = labelled(tr("Rounds"), rounds);
  const waitRow = labelled(tr("A no-show"), wait);
  const games = matchSettingsForm({ last: preferences.tournamentSettings });
  function refresh() {
    formatRow.show(
      .../** @type {Format[]} */ (Object.keys(formats())).map((id) => {
        const press = () => {
          format = id;
          fields.dispatchEvent(new Event("change"));
        };
        const pressed = id === format;
        const look = pressed ? "selected" : "quiet";
        return { id, label: formats()[id][0], pressed, look, press, quick: true };
      }),
    );
    fill(meaning, formats()[format][1]);
    roundsRow.hidden = format !== "swiss";
    // The relay then waits as long as for a move.
    waitRow.hidden = Boolean(games.read().days);
  }
  const fields = box(
    "stack settings",
    labelled(tr("Title"), title),
    formatRow.element,
    meaning,
    roundsRow,
    labelled(tr("Next rounds"), pace),
    waitRow,
    element("h2", {}, tr("The games")),
    games.fields,
  );
  fields.addEventListener("change", refresh);
  refresh();
  const read = () => ({
    title: title.value.trim() || title.placeholder,
    format,
    rounds: Number(rounds.value),
    settings: games.read(),
    wait_s: waitRow.hidden ? undefined : Number(wait.value),
    ...paceOf(pace),
  });
  return { fields, read };
}

/** @param {string} club Empty for one that stands alone. @param {Navigation} navigation @returns {Screen} */
export function newTournament(club, navigation) {
  const { fields, read } = tournamentForm();
  const problem = errorLine();
  const password = new HostPassword();
  // The same form, sent again, gives the same tournament.
  let attempt = { id: "", of: "" };
  let busy = false;
  let closed = false;

  async function open() {
    if (busy) return;
    const chosen = read();
    if (attempt.of !== JSON.stringify(chosen))
      attempt = { id: randomId(), of: JSON.stringify(chosen) };
    prefer({ tournamentSettings: chosen.settings });
    fill(problem);
    busy = true;
    const request = { ...chosen, club, password: password.value, attempt: attempt.id };
    const answer = await askOnce(club, "new_tournament", request);
    if (closed) return;
    if (answer.type !== "error")
      return navigation.go(`?tournament=${answer.code}`, { replace: true });
    busy = false;
    fill(problem, password.hear(answer));
  }

  const heading = element("h1", {}, tr("New tournament"));
  const foot = box(
    "stack tour-foot",
    problem,
    password.element,
    submitButton(tr("Open the tournament")),
  );
  setTitle(tr("New tournament"));
  return {
    close: () => (closed = true),
    element: box(
      "stack home tour-new",
      element("header", { class: "bar" }, heading, button(tr("Back"), navigation.back)),
      form(() => void open(), fields, foot),
    ),
  };
}

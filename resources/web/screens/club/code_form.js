/** @import { Navigation } from "../../net/protocol.js" */
import { askOnce } from "../../net/club_connection.js";
import { box, errorLine, fill, form, submitButton } from "../../ui/dom.js";
import { codeField } from "../../ui/fields.js";
import { CARD_LENGTH, SHORT_CODE_LENGTH } from "./card.js";
import { clubCode, linkIn } from "../../text/links.js";
import { tr } from "../../text/translate.js";

const TOURNAMENT_CODE_LENGTH = 8;

/** Takes a card's code, a tournament's, or a link. A wrong code stays, to be corrected. @param {Navigation} navigation */
export function codeForm(navigation, typed = "") {
  const field = codeField(tr("Card or tournament code"));
  field.setAttribute("aria-label", field.placeholder);
  field.value = typed;
  const problem = errorLine();
  field.addEventListener("input", () => fill(problem));
  let isAsking = false;

  async function open() {
    const link = linkIn(field.value, location.href);
    if (link && link.origin !== location.origin) return location.assign(link);
    if (link) return navigation.go(link.hash || link.search);
    const code = clubCode(field.value);
    if ([SHORT_CODE_LENGTH, CARD_LENGTH].includes(code.length))
      return navigation.go(`#card=${encodeURIComponent(code)}`);
    field.focus();
    if (code.length !== TOURNAMENT_CODE_LENGTH)
      return fill(
        problem,
        tr("A card's code has 10 letters and digits, and a tournament's has 8."),
      );
    if (isAsking) return;
    isAsking = true;
    const answer = await askOnce(code, "tournament", { tournament: code });
    isAsking = false;
    if (answer.type === "error") fill(problem, tr(answer.message));
    else if (field.isConnected) navigation.go(`?tournament=${code}`);
  }

  return form(() => void open(), box("stack", box("row", field, submitButton(tr("Go"))), problem));
}

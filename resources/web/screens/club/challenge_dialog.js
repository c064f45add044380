/** @import { Member } from "../../net/clubs.js" */
/** @import { Navigation } from "../../net/protocol.js" */
import { button, element, fill } from "../../ui/dom.js";
import { matchSettingsForm } from "../settings_form.js";
import { ClubDialog } from "./club_dialog.js";
import { prefer } from "../../storage.js";
import { tr } from "../../text/translate.js";

/** @param {string} code The club's. @param {Member} member @param {Navigation} navigation */
export function askToChallenge(code, { member, name, online }, navigation) {
  const dialog = new ClubDialog(code, tr("Challenge {}", name));
  const { fields, read } = matchSettingsForm({ opener: true });
  async function send() {
    const settings = read();
    const club = await dialog.command("challenge", { member, settings });
    if (!club || !dialog.isOpen) return;
    // The next room's chat and place in the lobby are not the club's to decide.
    prefer({ settings: { ...settings, chat: undefined, public: undefined } });
    const between = club.challenges.filter(({ members }) => members.includes(member));
    const { from, room } = between.find(({ status }) => status === "waiting") ?? between[0] ?? {};
    // They were first, with settings of their own, and the club's screen asks about those.
    if (from === member || !room) dialog.close();
    else navigation.enter({ intent: "resume", room });
  }
  const note = online
    ? tr("The game counts for your ratings.")
    : tr("{} is not online, and will see this on coming to the club.", name);
  fill(dialog.body, element("small", {}, note), fields);
  dialog.setButtons(button(tr("Send the challenge"), () => void send(), "primary"));
}

// Which control has which of the room's places.

/** @import { Navigation, Plan, State } from "../../net/protocol.js" */
/** @import { Session } from "../../net/session.js" */
/** @import { Control, MaybeControl } from "../../ui/button_row.js" */
/** @import { Icon } from "../../ui/icons.js" */
/** @import { Replay } from "../../ui/replay.js" */
/** @import { Commands } from "./commands.js" */
import { control } from "../../ui/button_row.js";
import { shareControl } from "../../ui/share_game.js";
import { ownerControl } from "../owner.js";
import { facesComputers } from "./button_specs.js";
import { invite } from "./invitation.js";
import { askForName, isNameless, mayRename } from "./naming.js";
import { prefer, preferences } from "../../storage.js";
import { otherLanguage, tr } from "../../text/translate.js";

/**
 * @typedef {object} Context
 * @property {Session} session
 * @property {State} state
 * @property {Commands} commands
 * @property {Replay} replay
 * @property {Navigation} navigation
 * @property {(plan: Plan) => void} reenter
 */

/** @param {Context} context */
const homeControl = ({ navigation }) => control("home", tr("Home"), () => navigation.go(""));

/** @param {Context} context */
const inviteControl = ({ session }, look = "") =>
  control("invite", tr("Invite"), () => void invite(session.room, session.page), { look });

/** @param {Context} context @returns {MaybeControl} */
function wayIn({ session, state, reenter }) {
  const { room, settings } = state;
  if (session.owner.club) return false;
  /** @param {string} label @param {Omit<Plan, "room">} plan */
  const way = (label, plan, look = "") =>
    control(label, label, () => reenter({ ...plan, room }), { look });
  if (session.problem) return way(tr("Open the room anew"), { intent: "play", settings });
  if (session.inside && state.open_seat && session.seat === null)
    return way(tr("Take the free seat"), { intent: "join" }, "primary");
  return session.maySitTwice && way(tr("Sit as a second player"), { intent: "join", second: true });
}

/** In a new tab, so that we stay in the room. @param {Context} context @returns {MaybeControl} */
function lastGame({ session, state, replay }) {
  const id = session.missedGame || state.last_game;
  if (!id || id === replay.game.game) return false;
  return control("last", tr("Last game"), () => void open(`?game=${encodeURIComponent(id)}`));
}

/** @param {Context} context @returns {MaybeControl[]} */
function namePrompt({ session }) {
  if (!session.inside || !isNameless(session) || preferences.nameDeclined) return [];
  if (session.owner.club) return [];
  const dismiss = () => {
    prefer({ nameDeclined: true });
    session.listener([]);
  };
  return [
    control("name", tr("Add your name"), () => askForName(session)),
    control("dismiss", tr("Not now"), dismiss, { look: "sign quiet", icon: "close" }),
  ];
}

/** @param {Context} context @param {boolean} pressing The message needs its row. @returns {MaybeControl[]} */
export function besideMessage(context, pressing) {
  const { session, commands, replay } = context;
  const answers = session.inside ? commands.offer() : [];
  if (answers.length > 0) return answers;
  const first = wayIn(context) || (session.missedGame && lastGame(context));
  if (first || pressing) return [first];
  return replay.game.result ? [shareControl(replay.game, session.page)] : namePrompt(context);
}

/** The next things to do: at most three. @param {Context} context @returns {MaybeControl[]} */
export function inToolbar(context) {
  const { session, state, commands, replay, navigation } = context;
  const steps = [replay.step("previous"), replay.step("next")];
  if (session.owner.club && !session.isPlaying) {
    const back = ownerControl(session.owner, navigation, state.result ? "primary" : "");
    return state.status === "waiting" ? [back] : [...steps, back];
  }
  if (session.seat === null) return steps;
  if (state.status === "over") {
    const alone = state.players.filter((each) => each && each.presence !== "left").length < 2;
    return [...steps, alone ? homeControl(context) : commands.actions("rematch")[0]];
  }
  if (state.status === "waiting") {
    if (state.players.every(Boolean)) return replay.game.result ? steps : [homeControl(context)];
    return [inviteControl(context, "primary"), ...commands.addComputer()];
  }
  const claim = commands.claim();
  if (claim.length > 0) return claim;
  if (state.retired?.includes(session.seat)) return steps;
  const [undo, draw, resign] = commands.actions("undo", "draw", "resign");
  const second = facesComputers(state, session.seat) ? commands.hint() : draw;
  return (session.owner.club ? [draw, resign] : [undo, second, resign]).map((each) => ({
    ...each,
    icon: /** @type {Icon} */ (each.id),
  }));
}

/** @param {Context} context @param {Control} moves @returns {MaybeControl[]} */
export function inMenu(context, moves) {
  const { session, commands, replay, navigation } = context;
  const inSight = inToolbar(context).map((each) => each && each.id);
  const { owner } = session;
  return [
    homeControl(context),
    owner.club ? ownerControl(owner, navigation) : inviteControl(context),
    moves,
    !owner.club &&
      mayRename(session) &&
      control("name", tr("Your name"), () => askForName(session)),
    control("language", otherLanguage(), navigation.switchLanguage),
    !owner.club && control("leave", tr("Leave"), () => commands.leave()),
    // Last, since these come and go.
    ...commands.actions("pass", "draw", "resign").filter(({ id }) => !inSight.includes(id)),
    ...commands.removals(),
    shareControl(replay.game, session.page),
    lastGame(context),
  ];
}

/** @import { Club } from "../../net/clubs.js" */
/** @import { Navigation, Refusal, Screen } from "../../net/protocol.js" */
/** @import { Child } from "../../ui/dom.js" */
import { ClubConnection } from "../../net/club_connection.js";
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
import { shortCode, SHORT_CODE_LENGTH } from "./card.js";
import { codeForm } from "./code_form.js";
import { toast } from "./toast.js";
import { clubCode } from "../../text/links.js";
import { tr } from "../../text/translate.js";

/** @param {Club} club */
const addressOf = ({ standalone, code }) => (standalone ? `?tournament=${code}` : `?club=${code}`);

/** Uses a card or an invitation, but asks first if this device is somebody else's there. */
class CardScreen {
  element = box("stack home club-start");
  #card;
  #navigation;
  #connection;

  /** @param {string} card @param {Navigation} navigation */
  constructor(card, navigation) {
    this.#card = card;
    this.#navigation = navigation;
    this.#connection = new ClubConnection(card);
    void this.#look();
  }

  close() {
    this.#connection.close();
  }

  /** @param {string} title @param {Child[]} children */
  #say(title, ...children) {
    fill(this.element, element("h1", {}, title), ...children);
  }

  /** @param {string} address */
  #leave(address, notice = "") {
    if (this.#connection.isClosed) return;
    if (notice) toast(notice);
    this.#navigation.go(address, { replace: true });
  }

  async #look() {
    this.#say(tr("Connecting…"));
    const target = await this.#connection.ask("use_card", { card: this.#card, peek: true });
    if (target.type === "error") return this.#refused(target);
    const ours = await this.#connection.ask("club", { club: target.code });
    if (ours.type === "error" && ours.code !== "not_member") return this.#refused(ours);
    const { organiser, you } = ours.type === "club" ? ours : { organiser: false, you: undefined };
    const holder = target.you;
    if (!holder && organiser)
      return this.#leave(addressOf(target), tr("You are an organiser already."));
    if (!holder) return this.#askName(target);
    if (holder.member === you?.member || !(organiser || you)) return this.#use();
    const use = () => void this.#use();
    const stay = () => this.#leave(addressOf(target));
    if (organiser)
      return this.#say(
        tr("This is {}'s card, and it works", holder.name),
        element(
          "p",
          {},
          tr(
            "You organise {} on this device. Use the card here only if you are {}, since this device keeps your powers.",
            target.title,
            holder.name,
          ),
        ),
        button(tr("Done"), stay, "primary"),
        button(tr("Play as {}", holder.name), use),
      );
    this.#say(
      tr("Are you {}?", holder.name),
      element(
        "p",
        {},
        tr(
          "{0} is signed in on this device. To come back, {0} needs their own card.",
          you?.name ?? "",
        ),
      ),
      button(tr("Switch to {}", holder.name), use, "primary"),
      button(tr("Stay {}", you?.name ?? ""), stay),
    );
  }

  /** @param {Club} club */
  #askName(club) {
    const name = nameField("");
    name.required = true;
    const fields = box(
      "stack",
      labelled(tr("Your name"), name),
      submitButton(tr("Become an organiser")),
    );
    this.#say(
      club.title,
      element("p", {}, tr("You are invited to be an organiser. The others will see your name.")),
      form(() => void this.#use(name.value.trim()), fields),
      button(tr("Cancel"), () => this.#leave("?club")),
    );
  }

  /** @param {string} [name] An invited organiser's. */
  async #use(name) {
    this.#say(tr("Connecting…"));
    const club = await this.#connection.ask("use_card", { card: this.#card, name });
    if (club.type === "error") return this.#refused(club);
    this.#leave(addressOf(club), tr("Welcome, {}!", name ?? club.you?.name ?? ""));
  }

  /** @param {Refusal} refusal */
  #refused({ code, message }) {
    const isWrong = code === "no_such_card" || code === "bad_message";
    const typed = this.#card.length === SHORT_CODE_LENGTH ? shortCode(this.#card) : "";
    this.#say(
      isWrong ? tr("This card does not work") : tr("Not connected"),
      errorLine(tr(message)),
      isWrong
        ? codeForm(this.#navigation, typed)
        : button(tr("Try again"), () => void this.#look(), "primary"),
      button(tr("Tournaments and clubs"), () => this.#leave("?club")),
    );
  }
}

/** @param {string} card @param {Navigation} navigation @returns {Screen} */
export const cardScreen = (card, navigation) => new CardScreen(clubCode(card), navigation);

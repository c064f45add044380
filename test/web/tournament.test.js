// Tournaments on the page, as organisers, players and onlookers use them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { faultsOnScreen } from "./geometry.js";
import {
  act,
  buttons,
  choose,
  DESKTOP,
  doubleTapOn,
  KEY,
  launchBrowser,
  looksRight,
  PHONE,
  play,
  press,
  sees,
  setHidden,
  Site,
} from "./support.js";

const keyFor = (name) => name.padEnd(32, "-");
const row = (page, name) => page.locator("tbody tr", { hasText: name });
const pairing = (page, name) => page.locator(".tour-pairing", { hasText: name });
const inRoom = (page) => page.locator(".room .board").waitFor();
const onTournament = (page) => page.locator(".tour").waitFor();

/** A tournament that the player with `KEY` organises, driven over the wire. */
class Event {
  static async open(site, fields = {}, ...names) {
    const event = Object.assign(new Event(), { site });
    const opened = await event.ask("new_tournament", { title: "Autumn", rounds: 2, ...fields });
    event.code = opened.code;
    for (const name of names) await event.ask("enter", { name, key: keyFor(name) });
    return event;
  }

  ask(type, fields = {}, answer = "tournament") {
    return this.site.ask({ type, tournament: this.code, ...fields }, answer);
  }

  /** Takes that player's seat in the latest round. */
  async sit(name) {
    const key = keyFor(name);
    const { you } = await this.ask("tournament", { key });
    return this.site.wire({ type: "resume", room: you.board.room, key });
  }

  /** A browser that has that key. */
  async visit(key, device = PHONE, tail = "") {
    const page = await (await this.site.device(device)).newPage();
    const keep = (key) => (localStorage["gomoku.player"] ??= JSON.stringify({ key }));
    await page.addInitScript(keep, key);
    await page.goto(`${this.site.url}?tournament=${this.code}${tail}`);
    return page;
  }
}

/** A club of Ann and Bo, with a tournament that neither has entered. */
async function openClub(site) {
  const event = Object.assign(new Event(), { site });
  const { code: club } = await event.ask("new_club", { title: "Year 5" }, "club");
  const { members } = await event.ask("add_members", { club, names: ["Ann", "Bo"] }, "cards");
  for (const { name, card } of members)
    await event.ask("use_card", { card, key: keyFor(name) }, "club");
  event.code = (await event.ask("new_tournament", { title: "Term", club })).code;
  return { event, club, members };
}

async function download(page, name) {
  const link = page.getByRole("link", { name });
  const [file] = await Promise.all([page.waitForEvent("download"), link.click()]);
  return readFileSync(await file.path(), "utf8");
}

async function resign(page) {
  await press(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
}

describe("a tournament on the page", () => {
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());

  test("is opened with one tap, entered by its code, and takes players from board to board", async (t) => {
    const site = await Site.open(t, browser);
    const teacher = await site.visit("?tournament");
    await press(teacher, "Open the tournament");
    const typed = await teacher.locator(".tour-code").textContent();
    const event = Object.assign(new Event(), { site, code: typed.replace(" ", "") });
    await teacher.getByRole("img", { name: "QR code" }).waitFor();

    const ann = await site.visit("", PHONE);
    await ann.getByRole("textbox", { name: "Room code" }).fill(typed.toLowerCase());
    await press(ann, "Join");
    await onTournament(ann);
    await ann.getByRole("textbox", { name: "Your name" }).fill("<b>Ann</b>");
    await press(ann, "Enter the tournament");
    await row(teacher, "<b>Ann</b>").waitFor();
    for (const name of ["Bo", "Cy", "Di"]) await event.ask("enter", { name, key: keyFor(name) });
    await sees(teacher, "4 players");
    await press(teacher, "Start round 1");

    await sees(ann, /You win if they are not here in [23]:/);
    assert.equal(await buttons(ann, "Invite"), 0);
    const first = ann.url();
    await ann.goBack();
    await sees(ann, /Be at your board within/);
    await ann.reload();
    await press(ann, "Go to my board");
    await inRoom(ann);
    await press(ann, "Tournament");
    await sees(ann, /Be at your board within/);
    // Her opponent's arrival calls her back.
    const others = await Promise.all(["Bo", "Cy", "Di"].map((name) => event.sit(name)));
    await ann.locator("[data-id=resign]").waitFor();
    assert.equal(await ann.locator("[data-id=undo]").count(), 0);
    await resign(ann);
    await sees(ann, /0 points · place \d · 1 game is still going/);
    assert.equal(await buttons(ann, "Rematch"), 0);

    others.find(({ state }) => !first.includes(state.room)).send({ type: "resign" });
    await press(teacher, "Start round 2");
    await ann.waitForURL((url) => url.searchParams.has("room") && url.href !== first);
    await choose(ann, "Tournament");
    await sees(ann, "Round 2 of 5");
    await press(ann, "Back");
    await ann.locator("[data-tournament]", { hasText: "Your board is ready" }).waitFor();
  });

  test("asks for the host's password only when it is needed, and opens one for two tries", async (t) => {
    const site = await Site.open(t, browser, "--host-password", "sesame");
    const { page, link } = await site.visitByLink("?tournament", PHONE);
    const password = page.getByLabel("Host's password");
    await page.getByLabel("Title").fill("Once");
    assert(await password.isHidden());
    await press(page, "Open the tournament");
    await password.fill("sesame");
    const lost = new Promise((resolve) => {
      link.down = (message) => message.type !== "tournament" || void resolve(message.code);
    });
    await press(page, "Open the tournament");
    const code = await lost;
    await link.mend();
    await sees(page, "Cannot reach");
    await press(page, "Open the tournament");
    await page.waitForURL(`**/?tournament=${code}`);
  });

  test("lets its organiser add, swap, give a bye, enter and correct results, and end it", async (t) => {
    const event = await Event.open(await Site.open(t, browser), {}, "Ann", "Bo", "Cy", "Di");
    const page = await event.visit(KEY);
    await press(page, "Add players");
    await page.getByLabel("Player's name").fill("Ed");
    await press(page, "Add");
    await press(page, "Close");
    await press(page, "Ed");
    await press(page, "Bye next round");
    await sees(page, "bye next round");

    await press(page, "Preview");
    const names = page.locator(".tour-pairing button");
    await names.nth(4).waitFor();
    const [a, b, c, d] = await names.allTextContents();
    await press(page, b);
    await press(page, c);
    await pairing(page, a).getByText(c).waitFor();
    await doubleTapOn(page.getByRole("button", { name: "Start round 1" }), () =>
      sees(page, "Round 1 of 2"),
    );
    assert.equal(await page.getByRole("dialog").count(), 0);
    await sees(page, "not here yet");

    await pairing(page, a).click();
    await press(page, `${c} won`);
    await pairing(page, b).click();
    await press(page, `${d} forfeits`);
    await pairing(page, a).getByText("0–1").click();
    await press(page, "Drawn");
    await pairing(page, a).getByText("½–½").waitFor();
    await press(page, "Manage");
    await press(page, "End early");
    await press(page, "End it");
    await sees(page, "The tournament is over.");
    const { rows } = await event.ask("standings", {}, "standings");
    const points = (name) => rows.find((each) => each.name === name).points;
    assert.deepEqual([a, b, c, d].map(points), [0.5, 1, 0.5, 0]);

    await press(page, "Menu");
    assert.match(await download(page, "Table as CSV"), /Ann/);
    await press(page, "Close");
    await press(page, "Manage");
    await press(page, "Delete");
    await press(page, "Delete");
    await page.waitForURL("**/?club");
  });

  test("shows every board live through a relay's restart, and a tap opens one", async (t) => {
    const site = await Site.open(t, browser);
    const settings = { clock: { initial_ms: 600_000, increment_ms: 0 } };
    const event = await Event.open(site, { settings }, "Ann", "Bo");
    await event.ask("next_round");
    const page = await event.visit(keyFor("visitor"), DESKTOP, "&tab=wall");
    const tile = page.locator(".tour-tile");
    const { names } = (await event.ask("pairings", {}, "pairings")).boards[0];
    const seats = [await event.sit(names[0]), await event.sit(names[1])];
    act(seats[0], "h8");
    await tile.locator("circle[cx='7']").waitFor();
    await tile
      .locator(".turn", { hasText: names[1] })
      .getByText(/^\d:\d\d/)
      .waitFor();

    await site.relay.kill();
    await sees(page, "Reconnecting…");
    await site.start();
    await event.sit(names[0]);
    act(await event.sit(names[1]), "a1");
    await tile.locator("circle[cx='0']").waitFor();
    await tile.click();
    await sees(page, "You are watching.");
    await press(page, "Tournament");
    await tile.waitFor();
  });

  test("seats a player only once their page is in sight, and leads back when the board closes", async (t) => {
    const event = await Event.open(await Site.open(t, browser), {}, "Ann", "Bo");
    const page = await event.visit(keyFor("Ann"));
    await sees(page, "Entered");
    await setHidden(page, true);
    await event.ask("next_round");
    await page.waitForFunction(() => document.title.includes("Your board is ready"));
    await setHidden(page, false);
    await sees(page, "Waiting for Bo…");
    await event.ask("set_result", { round: 1, board: 1, points: [0.5, 0.5] });
    await sees(page, "You drew with Bo.");
    await page.goForward();
    await sees(page, "This room has closed.");
    await press(page, "Tournament");

    await press(page, "Menu");
    await press(page, "Withdraw me");
    await press(page, "Withdraw me");
    await press(page, "Return to the tournament");
    await sees(page, "The organiser will start round 2.");
  });

  test("of a club takes ticked members, and keeps its games and files to them", async (t) => {
    const { event } = await openClub(await Site.open(t, browser));
    const teacher = await event.visit(KEY, DESKTOP);
    const ann = await event.visit(keyFor("Ann"));
    await sees(await event.visit(keyFor("stranger")), "That is for the club's members.");
    await press(teacher, "Add players");
    await teacher.getByRole("checkbox", { name: "Bo" }).check();
    await press(teacher, "Enter them");
    await press(ann, "Enter as Ann");
    await sees(teacher, "2 players");
    await press(teacher, "Start round 1");

    await inRoom(ann);
    const bo = await event.sit("Bo");
    await ann.locator("[data-id=resign]").waitFor();
    await press(teacher, "Wall");
    await teacher.locator(".tour-tile").click();
    await sees(teacher, "You are watching.");
    const opens = bo.state.players[0].name === "Bo";
    if (opens) act(bo, "a1");
    await play(ann, "h8");
    await resign(ann);
    await press(ann, "Share or save");
    assert.match(await download(ann, "Save as SGF"), /\[hh\]/);
    await press(teacher, "Tournament");
    await press(teacher, "Cross-table");
    await teacher.locator("td.round button").first().click();
    await sees(teacher, "Ann resigned.");
    await looksRight(teacher);
    await press(teacher, "Tournament");
    await press(teacher, "Menu");
    assert.match(await download(teacher, "Games as SGF"), /\[hh\]/);
  });

  test("goes on by itself after a no-show, and moves a player to a new phone", async (t) => {
    const fields = { wait_s: 0, automatic: true, pause_s: 0 };
    const event = await Event.open(await Site.open(t, browser), fields, "Ann", "Bo", "Cy", "Di");
    await event.ask("next_round");
    const teacher = await event.visit(KEY, DESKTOP);
    const lost = await event.visit(keyFor("Ann"));
    await inRoom(lost);
    await press(teacher, "Ann");
    await press(teacher, "Lost their phone");
    const card = teacher.locator(".club-code");
    const old = await card.textContent();
    await press(teacher, "New card");
    await press(teacher, "New card");
    await sees(lost, "This device may no longer be here.");
    const ann = await event.site.visit("", PHONE);
    const code = await card.filter({ hasNotText: old }).textContent();
    await ann.getByRole("textbox", { name: "Room code" }).fill(code);
    await press(ann, "Join");
    await sees(ann, "The game starts when you are both here.");

    const { boards } = await event.ask("pairings", {}, "pairings");
    const { board } = boards.find(({ names }) => !names.includes("Ann"));
    await event.ask("set_result", { round: 1, board, points: [1, 0] });
    await event.ask("set_tournament", { wait_s: 1, pause_s: 600 });
    await sees(ann, "You won by forfeit.");
    await sees(ann, /Round 2 starts in \d:/);
    await event.ask("set_tournament", { wait_s: 0, pause_s: 0 });
    await inRoom(ann);
  });

  test("has a room like that of a challenge, which leads back to its club", async (t) => {
    const { event, club, members } = await openClub(await Site.open(t, browser));
    const challenge = { club, key: keyFor("Ann"), member: members[1].member };
    const [{ room }] = (await event.ask("challenge", challenge, "club")).challenges;
    const ann = await event.visit(keyFor("Ann"));
    await ann.goto(event.site.url);
    await ann.getByRole("button", { name: "Club game" }).click();
    await sees(ann, "Waiting for Bo…");
    await sees(ann, /The challenge runs out in \d/);
    await event.ask("cancel_challenge", { club, room, key: keyFor("Bo") }, "club");
    await sees(ann, "The challenge was declined");
    await press(ann, "Club");
    await ann.waitForURL(`**/?club=${club}`);
  });

  test("calls members who linger in a challenge's room, or over the last tournament", async (t) => {
    const { event, club, members } = await openClub(await Site.open(t, browser));
    const both = { members: members.map(({ member }) => member), status: "playing" };
    await event.ask("set_entry", both);
    await event.ask("next_round");
    await event.ask("set_result", { round: 1, board: 1, points: [1, 0] });
    await event.ask("set_tournament", { ended: true });
    const bo = await event.visit(keyFor("Bo"));
    await sees(bo, "The tournament is over.");
    const challenge = { club, key: keyFor("Ann"), member: members[1].member };
    const [{ room }] = (await event.ask("challenge", challenge, "club")).challenges;
    const ann = await event.visit(keyFor("Ann"));
    await ann.goto(`${event.site.url}?room=${room}`);
    await sees(ann, "Waiting for Bo…");

    // A board over days neither calls them nor hides another, whichever is listed first.
    const codes = [];
    for (const settings of [{ days: 2 }, { size: 9 }, { days: 3 }]) {
      event.code = (await event.ask("new_tournament", { title: "Next", club, settings })).code;
      await event.ask("set_entry", both);
      codes.push(event.code);
    }
    for (const at of [0, 2, 1]) await event.ask("next_round", { tournament: codes[at] });
    for (const page of [ann, bo]) {
      await sees(page, "9×9");
      await page.locator("[data-id=resign]").waitFor();
    }
  });

  test("asks before stopping a game that began while its result dialog was open", async (t) => {
    const event = await Event.open(await Site.open(t, browser), {}, "Ann", "Bo");
    await event.ask("next_round");
    const teacher = await event.visit(KEY, DESKTOP, "&tab=pairings");
    await pairing(teacher, "waiting").click();
    const ann = await event.visit(keyFor("Ann"));
    await event.sit("Bo");
    await pairing(teacher, "playing").waitFor();
    await press(teacher, "Bo forfeits");
    await teacher.getByRole("dialog", { name: "They are still playing. Stop the game?" }).waitFor();
    await press(teacher, "Stop the game");
    await sees(ann, "Stopped. The tournament has the result.");
  });

  test("warns a player who leaves a game, and tells one at their last board that no other will come", async (t) => {
    const event = await Event.open(await Site.open(t, browser), {}, "Ann", "Bo");
    await event.ask("next_round");
    const ann = await event.visit(keyFor("Ann"));
    await event.sit("Bo");
    await ann.locator("[data-id=resign]").waitFor();
    await ann.goBack();
    await sees(ann, "Your game has begun.");
    await press(ann, "Go to my board");
    await resign(ann);
    await sees(ann, "The organiser will start round 2.");
    await event.ask("withdraw", { key: keyFor("Ann") });
    await sees(ann, "You have withdrawn, and are not being paired.");
    await inRoom(ann);
  });

  test("tells a latecomer whether a round is left for them", async (t) => {
    const event = await Event.open(await Site.open(t, browser), {}, "Ann", "Bo");
    await event.ask("next_round");
    await event.ask("enter", { name: "Cy", key: keyFor("Cy") });
    const cy = await event.visit(keyFor("Cy"));
    await sees(cy, "You play from the next round.");
    await event.ask("set_tournament", { rounds: 1 });
    await sees(cy, "The last round has begun.");
    await sees(await event.visit(keyFor("Di")), "The last round has begun.");
  });

  test("tells a player who is still at their board of a corrected result", async (t) => {
    const event = await Event.open(await Site.open(t, browser), {}, "Ann", "Bo");
    await event.ask("next_round");
    const ann = await event.visit(keyFor("Ann"));
    await event.sit("Bo");
    await resign(ann);
    await sees(ann, "The organiser will start round 2.");
    await event.ask("set_result", { round: 1, board: 1, points: [0.5, 0.5] });
    await sees(ann, "The organiser changed the result. You drew with Bo.");
    await looksRight(ann);
  });

  test("offers its projector without scrolling, which has live standings beside the wall", async (t) => {
    const event = await Event.open(await Site.open(t, browser), {}, "Ann", "Bo", "Cy", "Di");
    const page = await event.visit(KEY, { viewport: { width: 1280, height: 600 } });
    const { y, height } = await page.getByRole("button", { name: "Projector" }).boundingBox();
    assert(y + height <= 600);
    await press(page, "Projector");
    const win = (round, board) => event.ask("set_result", { round, board, points: [1, 0] });
    await event.ask("next_round");
    for (const board of [1, 2]) await win(1, board);
    await event.ask("next_round");
    for (const view of ["Wall", "Standings", "Wall"]) {
      await press(page, view);
      await row(page, "Ann").filter({ visible: true }).waitFor();
    }
    await win(2, 1);
    await page.locator(".tour-leaders td.points", { hasText: "2" }).waitFor();
    assert.equal(await page.locator(".tour-tile").count(), 2);
  });

  test("asks nobody to keep a page open for days", async (t) => {
    const event = await Event.open(await Site.open(t, browser), { settings: { days: 2 } }, "Ann");
    const ann = await event.visit(keyFor("Ann"));
    await sees(ann, "The organiser will start round 1.");
    assert.equal(await ann.getByText("Keep this page open").count(), 0);
  });

  test("takes a card on home without trying it as a room, and a room that looks like one", async (t) => {
    const { event, members } = await openClub(await Site.open(t, browser));
    const { page, link } = await event.site.visitByLink("", PHONE);
    async function join(code) {
      await page.goto(event.site.url);
      await page.getByRole("textbox", { name: "Room code" }).fill(code);
      await press(page, "Join");
    }
    const { card } = members[0];
    await join(`${card.slice(0, 5)}—${card.slice(5, 10)}`);
    await sees(page, "Year 5");
    assert(!link.sent.some(({ type }) => type === "watch" || type === "join"));
    for (const room of ["MATCHDAY", "MATCHDAY34"]) {
      await event.site.wire({ type: "create", room });
      await join(room);
      await inRoom(page);
    }
  });

  test("lists all the pages of a large field, from the second relay behind a proxy", async (t) => {
    const site = await Site.behindProxy(t, browser);
    // The proxy sends it to the relay that its `room` names.
    const event = await Event.open(site, { room: "M" });
    assert.match(event.code, /^[M-Z79]/);
    for (const hundred of [0, 1, 2, 3, 4]) {
      const names = Array.from({ length: 100 }, (_, index) => `Pupil ${100 * hundred + index}`);
      await event.ask("add_members", { club: event.code, names }, "cards");
    }
    await event.ask("next_round");
    const page = await site.visit(`?tournament=${event.code}`, PHONE);
    await page.locator("tbody tr").nth(499).waitFor();
    await press(page, "Wall");
    const last = page.locator(".tour-tile").nth(249);
    await last.scrollIntoViewIfNeeded();
    await last.getByText("Board 250").waitFor();
    assert((await page.locator(".tour-tile svg").count()) < 50, "only what is seen is drawn");
  });

  test("is entered from home at this round's board, though the last one looked the same", async (t) => {
    const event = await Event.open(await Site.open(t, browser), {}, "Ann", "Bo", "Cy", "Di");
    const key = keyFor("Ann");
    await event.ask("next_round");
    const page = await event.site.visit(`#key=${key}`, PHONE);
    await sees(page, "Tournament game");
    for (const board of [1, 2]) await event.ask("set_result", { round: 1, board, points: [1, 0] });
    await event.ask("next_round");
    const { room } = (await event.ask("tournament", { key })).you.board;
    await setHidden(page, false);
    await page.locator(`.entry[data-room="${room}"]`).click();
    await page.waitForURL(`**/?room=${room}`);
  });

  test("leads back from a projector's link to its page, and from there home", async (t) => {
    const event = await Event.open(await Site.open(t, browser));
    const page = await event.visit(KEY, DESKTOP, "&projector");
    await press(page, "Back");
    await onTournament(page);
    await press(page, "Back");
    await sees(page, "New room");
  });

  test("turns its own pages on a projector, and fits a phone in both languages", async (t) => {
    const names = ["Maximiliana Wolkenstein-Oberndor", "欧阳娜娜五子棋俱乐部的常胜将军", "Cy"];
    const event = await Event.open(await Site.open(t, browser), {}, ...names);
    await event.ask("next_round");
    const projector = await event.visit(KEY, DESKTOP, "&projector");
    await projector.clock.install();
    await projector.reload();
    for (const shown of [".tour-pairing", ".tour-tile", "tbody tr", ".tour-pairing"]) {
      await projector.locator(shown).first().waitFor();
      await projector.clock.runFor(10_500);
    }

    for (const locale of ["en-GB", "zh-CN"]) {
      const page = await event.visit(KEY, { ...PHONE, locale });
      const tabs = {
        standings: "tbody tr",
        cross: "td.round",
        pairings: ".tour-pairing",
        wall: ".tour-tile svg",
      };
      for (const [tab, shown] of Object.entries(tabs)) {
        await page.locator(`[data-id=${tab}]`).click();
        await page.locator(shown).first().waitFor();
        assert.deepEqual(await page.evaluate(faultsOnScreen), [], `${tab} in ${locale}`);
      }
    }
  });
});

// Players, their lists, and the links of their games.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import {
  choose,
  KEY,
  keyOf,
  launchBrowser,
  PHONE,
  play,
  looksRight,
  press,
  saveRecord,
  sees,
  setHidden,
  Site,
  stone,
} from "./support.js";

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

const entries = (page) => page.locator(".entry").allTextContents();
const mine = async (site, key, room) =>
  (await site.wire({ type: "mine", key, room }, "mine")).state;

/** A game over days, in which the player with `KEY` has moved, and Bo may have answered. */
async function gameOverDays(site, room, answered) {
  const ann = await site.wire({
    type: "create",
    room,
    key: KEY,
    name: "Ann",
    settings: { days: 3 },
  });
  const bo = await site.wire({ type: "join", room, key: `${KEY}-bo`, name: "Bo" });
  ann.send({ type: "move", x: 7, y: 7 });
  await bo.expect("moved");
  if (answered) {
    bo.send({ type: "move", x: 8, y: 8 });
    await bo.expect("moved");
  }
  ann.drop();
  return bo;
}

describe("a player", () => {
  test("links another device by a QR code, and the key is in no request or address", async (t) => {
    const site = await Site.open(t, browser);
    const phone = await site.visit("", PHONE);
    const requests = [];
    phone.on("request", (request) => requests.push(request.url()));
    await phone.getByLabel("Your name").fill("Ann");
    await press(phone, "Play the computer");
    await sees(phone, "Your turn");
    await choose(phone, "Home");
    await press(phone, "Player");
    await press(phone, "Link another device");
    await phone.getByText("Keep this secret").waitFor();
    const link = await site.scan(phone.getByRole("img", { name: "QR code" }));
    const key = await keyOf(phone);
    assert.equal(link, `${site.url}#key=${key}`);
    assert(!requests.some((url) => url.includes(key)));

    const laptop = await site.visit(`#key=${key}`);
    await sees(laptop, "This device is linked.");
    assert.equal(laptop.url(), site.url);
    await laptop.locator(".entry").waitFor();
    assert.equal(await laptop.getByLabel("Your name").inputValue(), "Ann");
    await laptop.locator(".entry").click();
    await phone.keyboard.press("Escape");
    await phone.getByLabel("Your name").fill("Anna");
    await press(phone, "Rename");
    await sees(laptop, "Anna");
    await press(phone, "Back");
    await phone.locator(".entry").click();
    await sees(phone, "Your turn");
    await play(laptop, "h8");
    await stone(phone, "h8", "black");
  });

  test("goes on to the query of the link that brought their key", async (t) => {
    const site = await Site.open(t, browser);
    const page = await site.visit(`?games#key=${KEY}`);
    await page.waitForURL(`${site.url}?games`);
    assert.equal(await keyOf(page), KEY);
  });

  test("is asked before a link replaces one who has games", async (t) => {
    const site = await Site.open(t, browser);
    await site.finishedGame("TEA", KEY);
    const page = await site.visit(`#key=${KEY}`);
    await sees(page, "This device is linked.");
    await page.goto(`${site.url}#key=short`);
    await sees(page, "This link is incomplete.");
    for (const [answer, key] of [
      ["Cancel", KEY],
      ["Switch", `${KEY}2`],
    ]) {
      await page.goto(`${site.url}#key=${KEY}2`);
      await press(page, answer);
      await sees(page, "New room");
      assert.equal(await keyOf(page), key);
    }
  });

  test("keeps the result when another device leaves, and goes when it is forgotten there", async (t) => {
    const site = await Site.open(t, browser);
    await gameOverDays(site, "TEA", true);
    await gameOverDays(site, "DAY", true);
    const page = await site.visit(`#key=${KEY}.`, PHONE);
    await page.locator(".entry", { hasText: "TEA" }).click();
    await sees(page, "Your turn (Black)");
    const other = await site.wire({ type: "resume", room: "TEA", key: KEY, share: true });
    other.send({ type: "leave" });
    await sees(page, "You left this room on another device.");
    await sees(page, "You resigned.");

    await page.goto(site.url);
    await page.locator(".entry", { hasText: "DAY" }).click();
    await sees(page, "Your turn (Black)");
    await site.wire({ type: "forget", key: KEY }, "forgotten");
    await sees(page, "You asked to be forgotten");
    assert.equal(await keyOf(page), "");
  });

  test("signs out of every tab, and loses nothing on the relay", async (t) => {
    const site = await Site.open(t, browser);
    await gameOverDays(site, "TEA", true);
    const page = await site.visit(`#key=${KEY}`);
    await page.locator(".entry").click();
    await sees(page, "Your turn");
    const other = await page.context().newPage();
    await other.goto(`${site.url}?player`);
    await press(other, "Sign out");
    await other.getByText("Unless you have linked another device").waitFor();
    await press(other, "Sign out");
    await sees(other, "You have signed out.");
    await sees(page, "None right now.");
    assert.doesNotMatch(
      await page.evaluate(() => JSON.stringify([localStorage, sessionStorage])),
      /Ann|TEA|a-key/,
    );
    assert.equal((await mine(site, KEY)).rooms.length, 1);
  });
});

describe("games", () => {
  test("over days wait for whoever is away, and home says whose turn it is", async (t) => {
    const site = await Site.open(t, browser);
    const page = await site.visit("");
    await press(page, "New room");
    const form = page.getByRole("dialog");
    await form.getByLabel("Time each").selectOption("5:00");
    await form.getByLabel("Over days").selectOption("3 days a move");
    assert(await form.getByLabel("Time each").isHidden());
    await form.getByLabel("Room code").fill("TEA");
    await press(page, "Open the room");
    await sees(page, "Freestyle · 15×15 · 3 days a move");
    (await site.wire({ type: "join", room: "TEA", key: KEY, name: "Bo" })).drop();
    await sees(page, "White · away");
    await sees(page, "3d 0h");
    await play(page, "h8");
    await press(page, "Home");
    await sees(page, /Their turn · (3d 0h|2d 23h) left/);
    assert.equal(await page.title(), "Gomoku");

    const bo = await site.wire({ type: "resume", room: "TEA", key: KEY });
    bo.send({ type: "move", x: 0, y: 0 });
    await bo.expect("moved");
    await setHidden(page, false);
    await sees(page, "Your turn");
    assert.equal(await page.title(), "(1) Your turn – Gomoku");
    await page.locator(".entry").click();
    await play(page, "h9");
  });

  test("where it is our turn are in sight on a phone, and the most urgent opens first", async (t) => {
    const site = await Site.open(t, browser);
    for (const [room, days] of Object.entries({ SLOW: 7, SOON: 1, LATER: 3 })) {
      await site.wire({ type: "create", room, key: KEY, settings: { days } });
      await site.wire({ type: "join", room, key: `${KEY}-bo`, name: "Bo" });
    }
    const page = await site.visit(`#key=${KEY}`, PHONE);
    const { y, height } = await page.getByRole("button", { name: "Your turn (3)" }).boundingBox();
    assert(y + height < PHONE.viewport.height);
    await looksRight(page);
    await press(page, "Your turn (3)");
    await sees(page, "Room SOON");
  });

  test("that are finished are listed a page at a time, and anyone can open their links", async (t) => {
    const site = await Site.open(t, browser);
    for (let game = 0; game < 21; game += 1) await site.finishedGame(`R${game}`, KEY);
    const page = await site.visit(`#key=${KEY}`);
    await press(page, "My games");
    await sees(page, "You won · 1 move");
    assert.equal((await entries(page)).length, 20);
    await press(page, "Older games");
    await page.locator(".entry").nth(20).click();
    await sees(page, "Bo resigned. You win!");

    const stranger = await site.visit(new URL(page.url()).search);
    await sees(stranger, "Bo resigned. Ann (Black) wins.");
    const saved = await saveRecord(stranger);
    assert.match(saved.url(), /\/game\/[^/]+\.sgf\?utc_offset=-?\d+$/);
    assert.match(readFileSync(await saved.path(), "utf8"), /;B\[hh\]/);
    await stranger.goto(`${site.url}?game=NONE`);
    await sees(stranger, "There is no finished game with that link.");
    await page.goBack();
    await sees(page, "You won");
  });

  test("on two relays behind HAProxy are listed, opened, renamed and forgotten as one", async (t) => {
    const site = await Site.behindProxy(t, browser);
    await site.finishedGame("ALE", KEY);
    const game = await site.finishedGame("TEA", KEY);
    await gameOverDays(site, "DAY", false);
    await gameOverDays(site, "WEEK", true);
    const page = await site.visit(`#key=${KEY}`);
    await sees(page, "WEEK");
    const [first, second] = await entries(page);
    assert.match(first, /Your turn.*WEEK/);
    assert.match(second, /Their turn.*DAY/);
    await press(page, "My games");
    await sees(page, "TEA");
    assert.equal((await entries(page)).length, 2);
    await page.goto(`${site.url}?game=${game}`);
    await sees(page, "You win!");
    const saved = await saveRecord(page);
    assert.match(readFileSync(await saved.path(), "utf8"), /;B\[hh\]/);

    await page.goto(`${site.url}?player`);
    await page.getByLabel("Your name").fill("Anna");
    await press(page, "Rename");
    await sees(page, "Your name is saved.");
    for (const room of "AT") assert.equal((await mine(site, KEY, room)).name, "Anna");

    const forget = async () => {
      await press(page, "Forget me");
      await press(page, "Forget me");
    };
    await site.relays[1].relay.kill();
    await forget();
    await sees(page, "You are not forgotten yet.");
    assert.equal(await keyOf(page), KEY);
    await site.relays[1].start();
    await forget();
    await sees(page, "You have been forgotten.");
    assert.equal(await keyOf(page), "");
    for (const room of "AT") {
      const { name, rooms, games } = await mine(site, KEY, room);
      assert.deepEqual([name, rooms, games], ["", [], []]);
    }
  });
});

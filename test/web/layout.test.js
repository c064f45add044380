// By geometry, at each size and in both languages: what is needed is in sight, and stays in place.
// GOMOKU_SCREENSHOTS names a folder for a picture of each.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { chatIsUsable, faultsOnScreen, fixedPlaces } from "./geometry.js";
import { act, KEY, launchBrowser, PHONE, resize, Site } from "./support.js";

const SIZES = [
  [360, 560],
  [390, 664],
  [568, 320],
  [1280, 720],
];
const LONG = "Maximiliana Wolkenstein-Oberndor";
const LONG_CHINESE = "欧阳娜娜五子棋俱乐部的常胜将军";
const CLOCK = { initial_ms: 7_200_000, increment_ms: 30_000 };

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

/** One player on two phones, one in each language. */
class Phones {
  faults = [];
  #places = new Map();

  static async of(site, query, name = "") {
    const phones = new Phones();
    phones.site = site;
    phones.pages = [];
    for (const locale of ["en-GB", "zh-CN"]) {
      const page = await (await site.device({ ...PHONE, locale })).newPage();
      await page.addInitScript(
        ([key, name]) => {
          localStorage["gomoku.player"] ??= JSON.stringify({ key });
          localStorage["gomoku.preferences"] ??= JSON.stringify({ name });
        },
        [KEY, name],
      );
      phones.pages.push(page);
    }
    await phones.go(query);
    return phones;
  }

  async go(query) {
    for (const page of this.pages) await page.goto(this.site.url + query);
  }

  /** On one phone, for what the other then hears of. */
  tap = (selector) => this.pages[0].locator(selector).tap();

  tapBoth = (selector) => Promise.all(this.pages.map((page) => page.locator(selector).tap()));

  async escape() {
    for (const page of this.pages) await page.keyboard.press("Escape");
  }

  /** Once each of `shown` is there. */
  async check(scene, ...shown) {
    for (const [language, page] of this.pages.entries()) {
      for (const selector of shown) await page.locator(selector).first().waitFor();
      for (const [width, height] of SIZES) {
        const where = `${scene}-${["en", "zh"][language]}-${width}`;
        await resize(page, width, height);
        const faults = await page.evaluate(faultsOnScreen);
        if ((await page.locator("[data-id=chat]").count()) > 0) {
          const places = String(await page.evaluate(fixedPlaces));
          if (places !== (this.#places.get(width) ?? places)) faults.push("something has moved");
          this.#places.set(width, places);
        }
        this.faults.push(...faults.map((fault) => `${where}: ${fault}`));
        const folder = process.env.GOMOKU_SCREENSHOTS;
        if (folder) await page.screenshot({ path: `${folder}/${where}.png` });
      }
      await page.setViewportSize(PHONE.viewport);
    }
  }
}

const id = (name) => `main [data-id^=${name}]`;

test("three seats, a clock, a score and long names fit, whatever is going on", async (t) => {
  const site = await Site.open(t, browser, "--grace", "300");
  const settings = { seats: 3, clock: CLOCK, level: 1 };
  await site.wire({
    type: "create",
    room: "CLUB-EVENING-ROUND-THREE",
    key: KEY,
    name: LONG,
    settings,
  });
  const phones = await Phones.of(site, "?room=CLUB-EVENING-ROUND-THREE");
  const bo = await site.wire({
    type: "join",
    room: "CLUB-EVENING-ROUND-THREE",
    name: LONG_CHINESE,
  });
  await phones.check("waiting", `${id("start")}[aria-disabled=false]`, id("add_computer"));
  await phones.tapBoth(id("invite"));
  await phones.check("invite", "dialog .qr");
  await phones.escape();

  await phones.tap(id("add_computer"));
  await bo.expect("started");
  await phones.tapBoth(id("menu"));
  await phones.check("menu", "[data-id=remove_1]");
  await phones.escape();
  bo.send({ type: "resign" });
  await phones.tap(id("resign"));
  await phones.check("question", ".player");
  await phones.tap("dialog .danger");
  await phones.check("over", ".player.won", id("rematch"));
  bo.send({ type: "offer", kind: "rematch" });
  await phones.check("rematch", id("accept"));
  await phones.tap(id("accept"));
  await bo.expect("started");
  bo.send({ type: "move", x: 9, y: 9 });
  await phones.check("playing", ".stone.white", ".score");

  bo.send({ type: "offer", kind: "undo" });
  bo.send({
    type: "chat",
    text: "That was a slip of the finger, may I please have that move back?",
  });
  await phones.tapBoth("#point-s19");
  await phones.check("everything", id("play"), id("accept"), ".badge", ".latest-chat p");
  await phones.tapBoth(id("chat"));
  await phones.check("chat", ".chat.open", id("play"), id("accept"));
  bo.send({ type: "chat", text: "Please. ".repeat(30) });
  await phones.pages[0].locator(".list").getByText("Please. Please.").waitFor();
  // What a keyboard leaves, in browsers that shrink the page for it.
  for (const [width, height] of [
    [360, 290],
    [568, 140],
  ]) {
    await resize(phones.pages[0], width, height);
    assert(await phones.pages[0].evaluate(chatIsUsable), `${width}×${height}`);
  }
  await phones.pages[0].setViewportSize(PHONE.viewport);
  await phones.escape();
  bo.drop();
  await phones.check("away", ".player .warning");
  assert.equal(phones.faults.join("\n"), "");
});

test("Swap2, a forbidden point, a claim and a finished game fit", async (t) => {
  const site = await Site.open(t, browser, "--grace", "1");
  const settings = { rule: "renju", opening: "swap2", clock: CLOCK };
  const ann = await site.wire({ type: "create", room: "TEA", name: LONG, settings });
  const phones = await Phones.of(site, "?room=TEA");
  const place = (...points) => points.forEach(([x, y]) => ann.send({ type: "move", x, y }));
  const answer = async (name) => {
    await phones.pages[0].locator("#status.ours").waitFor();
    await phones.tap(`#point-${name}`);
    await phones.tap(id("play"));
    await phones.pages[0].locator(`#point-${name}.stone`).waitFor();
  };
  await phones.check("opening", ".lit");
  place([5, 7], [0, 0], [6, 7]);
  ann.send({ type: "offer", kind: "draw" });
  await phones.check("choice-and-offer", id("place_two"), id("accept"));
  await phones.tap(id("decline"));
  await ann.expect("declined");
  await phones.check("choice", id("place_two"));
  await phones.tap(id("place_two"));
  await phones.tapBoth("#point-o15");
  await phones.check("opening-stone", id("play"));
  await answer("c15");
  await answer("h9");
  ann.send({ type: "choose", option: "white" });
  place([4, 0]);
  await answer("h10");
  place([8, 0]);
  await phones.check("unnamed", "#status.ours", "#point-h8.forbidden");
  await phones.tapBoth("#point-h8");
  await phones.check("forbidden", "#status.warning");

  ann.send({ type: "offer", kind: "draw" });
  await ann.expect("offered");
  ann.drop();
  await phones.tapBoth("#point-a1");
  await phones.check("claim", id("claim"), id("accept"), id("play"));
  await phones.tap(id("claim"));
  await phones.check("claimed", ".player.won", id("share"));
  await phones.tapBoth(id("share"));
  await phones.check("share", "dialog a");
  await phones.go(new URL(await phones.pages[0].locator("dialog input").inputValue()).search);
  await phones.check("game", ".finished");
  assert.equal(phones.faults.join("\n"), "");
});

test("a zone, a number, twenty proposals and their replay fit", async (t) => {
  const site = await Site.open(t, browser);
  const settings = { rule: "renju", opening: "yamaguchi", clock: CLOCK };
  await site.wire({ type: "create", room: "TEA", key: KEY, name: "Ann", settings });
  const bo = await site.wire({ type: "join", room: "TEA", name: LONG });
  const phones = await Phones.of(site, "?room=TEA");
  const place = async (...names) => {
    for (const name of names) {
      await phones.tap(`#point-${name}`);
      await phones.tap(id("play"));
      await phones.pages[0].locator(`#point-${name}.stone`).waitFor();
    }
  };
  await place("h8", "h9");
  await phones.check("zone", ".shaded", ".stone.white");
  await place("h10");
  for (const page of phones.pages) await page.locator(".status-row select").selectOption("20");
  await phones.check("number", id("declare"));
  await phones.tap(id("declare"));
  await bo.expect("chosen");
  act(bo, "white", "h7");
  for (const page of phones.pages) await page.locator(id("propose")).waitFor();
  const points = [..."defg"].flatMap((column) => [10, 11, 12, 13, 14].map((row) => column + row));
  for (const name of [...points, "i10"]) await phones.tapBoth(`#point-${name}`);
  await phones.check("clash", ".clash", ".message .warning");
  await phones.tap(id("propose"));
  await phones.check("proposed", ".board[data-ours='']");
  bo.send({ type: "select", x: 6, y: 5 });
  bo.send({ type: "resign" });
  // Without a move in the address, the review would choose one as it comes.
  await phones.go(`?game=${(await bo.expect("over")).game}&move=4`);
  await phones.check("replayed-proposals", ".proposed:not(.rejected)");
  assert.equal(phones.faults.join("\n"), "");
});

test("the lesson, a puzzle, a review and the study board fit", async (t) => {
  const site = await Site.open(t, browser);
  const { game } = await site.lostGame("TEA");
  const phones = await Phones.of(site, `?game=${game}&move=7`);
  await phones.check("review", id("why"), id("puzzles"));
  await phones.tapBoth(id("list"));
  await phones.check("mistakes", ".mistakes button");
  await phones.escape();
  await phones.tapBoth("#point-a1");
  await phones.check("variation", id("line_0"));
  await phones.go("?lesson");
  for (const page of phones.pages) await page.locator("[data-ours=black]").waitFor();
  await phones.tapBoth("#point-g5");
  await phones.check("lesson", id("play"));
  for (const [query, shown] of [
    ["?learn", ".card small:not(:empty)"],
    ["?puzzle", id("solution")],
    ["?board=edit&black=h8i9&white=h9", id("erase")],
    ["?board=analyse&black=h8i9&white=h9&turn=white", id("line_2")],
  ]) {
    await phones.go(query);
    await phones.check(query.split("&")[0].replace(/\W/g, ""), shown);
  }
  assert.equal(phones.faults.join("\n"), "");
});

test("home, its forms and a game against the computer fit", async (t) => {
  const site = await Site.open(t, browser);
  await site.finishedGame("OLD", KEY);
  await site.wire({ type: "create", room: "DAY", key: KEY, settings: { days: 14 } });
  await site.wire({ type: "join", room: "DAY", key: `${KEY}2`, name: LONG });
  await site.wire({
    type: "create",
    room: "OPEN",
    name: LONG,
    bot: true,
    settings: { public: true },
  });
  const phones = await Phones.of(site, "", "Ann");
  await phones.check("home", ".entry", ".player:not(.entry)");
  await phones.tapBoth("main .primary >> nth=0");
  for (const page of phones.pages) await page.locator("dialog input").fill("OPEN");
  await phones.tapBoth("dialog .primary");
  await phones.check("new-room", "dialog [role=alert]:not(:empty)");
  for (const [query, shown] of [
    ["?games", ".entry"],
    ["?player", "input"],
    ["?room=DAY", "time.days"],
    ["?room=OPEN&watch", ".empty"],
  ]) {
    await phones.go(query);
    await phones.check(query.replace(/\W/g, ""), shown);
  }

  await site.wire({
    type: "create",
    room: "CPU",
    key: KEY,
    settings: { computers: 1, clock: CLOCK },
  });
  await phones.go("?room=CPU");
  await phones.tapBoth(id("hint"));
  await phones.check("hint", ".hinted");
  await phones.tap("#point-h8");
  await phones.tap(id("play"));
  await phones.tap(id("resign"));
  await phones.tap("dialog .danger");
  await phones.check("computer-over", ".player.won", ".message-row select");
  assert.equal(phones.faults.join("\n"), "");
});

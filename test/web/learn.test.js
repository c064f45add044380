// The lesson and the puzzles. Nothing here depends on which puzzles are shipped.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import {
  buttons,
  doubleTapOn,
  launchBrowser,
  PHONE,
  point,
  press,
  sees,
  setHidden,
  Site,
  stone,
} from "./support.js";

const OFFER = "New here? Learn in five minutes";

const yourMove = (page) => page.locator("[data-ours=black], [data-ours=white]").waitFor();

async function tapTwice(page, name) {
  await yourMove(page);
  await point(page, name).tap();
  await point(page, name).tap();
}

async function openLessonAt(page, step) {
  await page.evaluate(
    (lesson) => {
      localStorage["gomoku.preferences"] = JSON.stringify({ lesson });
      location.search = "?lesson";
    },
    { step: step - 1, played: [] },
  );
  await sees(page, `Step ${step} of`);
}

const stones = (page) =>
  page.locator(".board .stone").evaluateAll((all) => all.map(({ id }) => id).join());

describe("learning on the page", () => {
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());

  test("home offers the lesson once, and not to someone who has played", async (t) => {
    const site = await Site.open(t, browser);
    const page = await site.visit("", PHONE);
    await press(page, "Not now");
    await page.reload();
    await sees(page, "Lobby");
    assert.equal(await buttons(page, OFFER), 0);

    const player = await site.visit("?room=TEA");
    await sees(player, "Waiting for an opponent");
    await player.goto(site.url);
    await sees(player, "Lobby");
    assert.equal(await buttons(player, OFFER), 0);
  });

  test("the lesson refutes a wrong move, and survives a reload, a lock and a lost link", async (t) => {
    const site = await Site.open(t, browser);
    const { page, link } = await site.visitByLink("", PHONE);
    await press(page, OFFER);
    await tapTwice(page, "g5");
    await sees(page, "That is five");
    await doubleTapOn(page.locator("[data-id=next]"), () => sees(page, "Step 2 of"));
    assert(!link.sent.some(({ type }) => type === "lesson_hint"));
    await page.goto(`${site.url}?learn`);
    await sees(page, "Go on from step 2.");

    await openLessonAt(page, 3);
    await setHidden(page, true);
    await tapTwice(page, "a1");
    await sees(page, /White.* e3/);
    await page.locator(".cause-row").waitFor({ state: "attached" });
    assert.equal(await page.locator("#point-e3.stone").count(), 0);
    await setHidden(page, false);
    await stone(page, "e3", "white");
    await page.locator("#point-a1:not(.stone)").waitFor();

    await openLessonAt(page, 7);
    await link.cut();
    await tapTwice(page, "f5");
    await sees(page, "Reconnecting…");
    await link.mend();
    await stone(page, "f5", "black");
    await yourMove(page);
    const before = await stones(page);
    await press(page, "中文");
    await sees(page, "第 7 步");
    await page.reload();
    await yourMove(page);
    assert.equal(await stones(page), before);
  });

  test("the lesson says why a point is forbidden, and ends with the easiest computer", async (t) => {
    const page = await (await Site.open(t, browser)).visit("", PHONE);
    await openLessonAt(page, 11);
    await press(page, "Hint");
    await press(page, "Show the move");
    await tapTwice(page, (await page.locator(".hinted").getAttribute("id")).slice(6));
    await press(page, "Next step");
    await press(page, "Play the easiest computer");
    await sees(page, /level 1/i);

    await openLessonAt(page, 10);
    await tapTwice(page, "e7");
    await sees(page, "Forbidden: Black may not make six or more in a row.");
  });

  test("a newcomer is led to the lesson, and may play before its steps about renju", async (t) => {
    const site = await Site.open(t, browser);
    const page = await site.visit("?learn", PHONE);
    await page.locator(".entry.lit").getByText("First lesson").waitFor();
    await openLessonAt(page, 8);
    const [hint, next] = ["[data-id=hint]:enabled", "[data-id=next]"].map((it) => page.locator(it));
    while (
      !(await hint
        .or(next)
        .waitFor()
        .then(() => next.count()))
    ) {
      await press(page, "Hint");
      await press(page, "Show the move");
      await tapTwice(page, (await page.locator(".hinted").getAttribute("id")).slice(6));
      await page.locator(".hinted").waitFor({ state: "detached" });
    }
    await press(page, "Play the computer");
    await sees(page, /level 1/i);
    await page.goto(site.url);
    assert.equal(await page.getByLabel("Strength").inputValue(), "1");
  });

  test("a puzzle is the same in a second tab, and its solution costs rating", async (t) => {
    const site = await Site.open(t, browser);
    const page = await site.visit("?learn", PHONE);
    await page.getByLabel("Rule").selectOption("renju");
    await press(page, "Solve puzzles");
    await sees(page, "Renju · Your rating");
    const first = await stones(page);
    const second = await page.context().newPage();
    await second.goto(page.url());
    await yourMove(second);
    assert.equal(await stones(second), first);

    await press(page, "Show the solution");
    await sees(page, /Rating -\d+/);
    await page.locator(".stone[data-number='1']").waitFor();
    await press(page, "Next puzzle");
    await yourMove(page);
    const next = await stones(page);
    assert.notEqual(next, first);
    // The other tab is behind, so it catches up and changes nothing.
    await press(second, "Hint");
    await yourMove(second);
    assert.equal(await stones(second), next);

    await page.goBack();
    await sees(page, "0 solved");
    assert.equal(await page.getByLabel("Rule").inputValue(), "renju");
  });
});

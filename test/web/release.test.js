// What the first release's page stored in a browser still counts.

import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { DESKTOP, launchBrowser, point, press, sees, Site, stone } from "./support.js";

const RELEASE = "test/release/1";
const stored = JSON.parse(readFileSync(`${RELEASE}/browser.json`));

describe("a browser that played on the first release", () => {
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());

  /** A tab with those keys, on a relay that has that release's games. */
  async function tabWith(t, areas) {
    const site = await Site.open(t, browser);
    await site.relay.kill();
    for (const file of ["games.db", "games.db-wal"]) {
      cpSync(`${RELEASE}/relay/${file}`, `${site.folder}/${file}`);
    }
    await site.start();
    const page = await (await site.device(DESKTOP)).newPage();
    await page.goto(`${site.url}icon.svg`);
    await page.evaluate((areas) => {
      for (const [area, keys] of Object.entries(areas)) Object.assign(window[area], keys);
    }, areas);
    return { page, url: site.url };
  }

  test("keeps its preferences and its seat", async (t) => {
    const { page, url } = await tabWith(t, { localStorage: stored.playing.localStorage });
    await page.goto(url);
    assert.equal(await page.locator("input[autocomplete=nickname]").inputValue(), "小红");
    await press(page, "English");
    assert.equal(await page.getByLabel("Strength").inputValue(), "5");
    await press(page, "New room");
    assert.equal(await page.getByRole("dialog").getByLabel(/^Rule/).inputValue(), "renju");
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: /WEB/ }).click();
    await sees(page, "Your turn (White)");
    await point(page, "a1").click();
    await stone(page, "a1", "white");
    assert.equal(await page.locator(".board.numbered").getAttribute("data-background"), "1");
    // The new key has adopted the seat.
    await press(page, "Home");
    await page.locator(".entry").getByText("WEB").waitFor();
  });

  test("is not offered a room that has closed", async (t) => {
    const { page, url } = await tabWith(t, stored.finished);
    await page.goto(url);
    await page.waitForFunction(() => !localStorage["gomoku.seats"].includes("GONE"));
    await sees(page, "None right now.");
  });

  test("still shows the finished game of a room that has closed", async (t) => {
    const { page, url } = await tabWith(t, stored.finished);
    await page.goto(`${url}?room=GONE`);
    await sees(page, "Ann resigned. You win!");
    await stone(page, "h8", "black");
  });
});

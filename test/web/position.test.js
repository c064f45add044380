// A game from set-up stones, and the record that a player saves.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import {
  at,
  DESKTOP,
  launchBrowser,
  play,
  point,
  saveRecord,
  sees,
  Site,
  stone,
} from "./support.js";

describe("the page", () => {
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());

  test("shows set-up stones without numbers, and wins with them", async (t) => {
    const site = await Site.open(t, browser);
    const position = {
      black: [at("a1")],
      white: ["h8", "i8", "j8", "k8"].map(at),
      to_move: "white",
    };
    await site.wire({ type: "create", room: "TEA", settings: { position, opener: "other" } });
    const page = await site.visit("?room=TEA");
    await stone(page, "a1", "black");
    await stone(page, "k8", "white");
    assert.equal(await page.locator(".board .last").count(), 0);
    assert.equal(await point(page, "k8").getAttribute("data-number"), "");
    await play(page, "l8");
    await sees(page, "You win with five in a row!");
    assert.equal(await page.locator(".stone.winning").count(), 5);
    assert.match(readFileSync(await (await saveRecord(page)).path(), "utf8"), /AB\[ao\].*PL\[W\]/s);
  });

  test("saves each game of a room under its own name, with the local date", async (t) => {
    const site = await Site.open(t, browser);
    const names = new Set();
    // At any hour, at least one of these has another date than UTC.
    for (const timeZone of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
      const game = await site.finishedGame("TEA");
      const fetched = await site.wire({ type: "game", game }, "game");
      const date = new Date(fetched.state.finished * 1000).toLocaleDateString("sv", { timeZone });
      const saved = await saveRecord(
        await site.visit(`?game=${game}`, { ...DESKTOP, timezoneId: timeZone }),
      );
      assert(readFileSync(await saved.path(), "utf8").includes(`DT[${date}]`));
      assert.equal(saved.suggestedFilename(), `gomoku-${date}-${game.slice(0, 6)}.sgf`);
      names.add(saved.suggestedFilename().slice(-10));
      assert.equal((await fetch(`${site.url}game/${game}.sgf?utc_offset=1440`)).status, 400);
    }
    assert.equal(names.size, 2);
  });
});

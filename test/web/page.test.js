import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import {
  choose,
  DESKTOP,
  giveName,
  launchBrowser,
  PHONE,
  play,
  point,
  press,
  saveRecord,
  sees,
  Site,
  stone,
} from "./support.js";

const MARKUP = "<img src=x onerror=alert(1)>{0}";

describe("the page", () => {
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());

  test("on a phone beats a native client, through a reload, and shows markup as text", async (t) => {
    const site = await Site.open(t, browser);
    const native = site.terminal("--room", "TEA", "--name", MARKUP);
    const link = (await native.until((line) => line.startsWith("In a browser"))).split(" ").at(-1);
    assert.equal(link, `${site.url}?room=TEA`);
    for (const line of ["a1", `say <b>${MARKUP}`, "a3", "a5", "a7", "a9"]) native.type(line);

    const page = await site.visit("?room=tea", PHONE);
    await stone(page, "a1", "black");
    assert.equal(await page.locator(".player b").first().textContent(), MARKUP);
    await page.getByRole("button", { name: "Chat" }).tap();
    await sees(page, `<b>${MARKUP}`);
    assert.equal(await page.locator("main img, .list b").count(), 0);
    await press(page, "Close");

    for (const name of ["f8", "g8", "h8", "i8", "j8"]) {
      await sees(page, "Your turn (White)");
      // A first tap elsewhere must not play there.
      for (const tapped of ["o15", name, name]) await point(page, tapped).tap();
      await stone(page, name, "white");
      if (name === "g8") await page.reload();
    }
    await sees(page, "You win with five in a row!");
    await native.until((line) => line.includes("Player 2 (White) wins with five in a row."));
    assert.equal(await page.locator(".stone").count(), 10);
    assert.equal(page.url(), link);

    native.type("quit");
    await sees(page, "left.");
    await page.goto("about:blank");
    await page.goto(link);
    await sees(page, "You win with five in a row!");
    await press(page, "Previous move");
    assert.equal(await page.locator(".stone").count(), 9);
    const saved = await saveRecord(page);
    const converted = site.run("gomoku", "convert", await saved.path(), "--to", "moves");
    assert.equal(await converted.until(() => true), "a1f8a3g8a5h8a7i8a9j8");
  });

  test("keeps its seat through a killed relay and a closed tab, and lets a second tab be a second player", async (t) => {
    const site = await Site.open(t, browser);
    const device = await site.device(DESKTOP);
    const open = async () => {
      const tab = await device.newPage();
      await tab.goto(`${site.url}?room=TEA`);
      return tab;
    };
    const first = await open();
    await sees(first, "Waiting for an opponent");
    const second = await open();
    await sees(second, "You already have a seat in this room.");
    await press(second, "Sit as a second player");
    await play(first, "h8");

    await site.relay.kill();
    await sees(second, "Reconnecting");
    await site.start();
    await play(second, "i9");
    await play(first, "j8");

    await first.close();
    await second.reload();
    await sees(second, "Your turn (White)");
    await play(second, "k9");
    await second.close();
    await play(await open(), "l9");
  });

  test("plays Swap2 and renju by keyboard, and tells a screen reader", async (t) => {
    const site = await Site.open(t, browser);
    const settings = {
      rule: "renju",
      opening: "swap2",
      clock: { initial_ms: 600_000, increment_ms: 0 },
    };
    const ann = await site.wire({ type: "create", room: "TEA", name: "Ann", settings });
    const page = await site.visit("?room=TEA");
    await sees(page, "Ann to place opening stone 1 (Black)");
    await giveName(page, "Bo");
    assert.equal((await ann.expect("reconnected")).name, "Bo");

    for (const [x, y] of [
      [5, 7],
      [0, 0],
      [6, 7],
    ])
      ann.send({ type: "move", x, y });
    await press(page, "Take Black");
    await ann.expect("chosen");
    await page.getByRole("grid").focus();
    for (const [x, keys] of [
      [2, "h 9"],
      [4, "h 1 1 ArrowDown"],
    ]) {
      ann.send({ type: "move", x, y: 0 });
      await page.locator("#announcements").getByText(`Ann played ${"abcde"[x]}15.`).waitFor();
      for (const key of [...keys.split(" "), "Enter"]) await page.keyboard.press(key);
      await sees(page, "Ann (White) to move");
    }
    await stone(page, "h10", "black");
    ann.send({ type: "pass" });
    await page.getByRole("gridcell", { name: "h8 · forbidden" }).click();
    await sees(page, "Black may not make two open threes");
    await page
      .getByRole("timer")
      .getByText(/^9:\d\d/)
      .first()
      .waitFor();
    await choose(page, "Pass");
    await press(page, "Pass");
    await sees(page, "Draw: both players passed.");
  });

  test("opens a public room for three, with offers, a rematch, chat and a spectator", async (t) => {
    const site = await Site.open(t, browser);
    const page = await site.visit("");
    await page.getByLabel("Your name").fill("Ann");
    await press(page, "New room");
    const settings = page.getByRole("dialog");
    await settings.getByLabel("Players").selectOption("3");
    await settings.getByLabel("Lobby").selectOption("Public");
    await settings.getByLabel("Room code").fill("茶1");
    await press(page, "Open the room");
    await sees(page, "Waiting for two more players");

    const watcher = await site.visit("", { ...PHONE, locale: "zh-CN" });
    await sees(watcher, "茶1");
    await press(watcher, "观战");
    await sees(page, "1 watching");
    const bo = await site.wire({ type: "join", room: "茶1", name: "Bo" });
    await sees(page, "Waiting for a third player");
    await press(page, "Add a computer");
    await play(page, "j10");
    await stone(watcher, "j10", "black");
    await press(page, "Free take-back");
    assert.deepEqual((await bo.expect("undone")).moves, []);

    bo.send({ type: "offer", kind: "draw" });
    await press(page, "Decline");
    await bo.expect("declined");
    await page.getByLabel("Say something").fill("再来");
    await page.keyboard.press("Enter");
    assert.equal((await bo.expect("chat")).text, "再来");

    bo.send({ type: "resign" });
    await sees(page, "Bo resigned. The other two play on.");
    await press(page, "Resign");
    await press(page, "Resign");
    await press(page, "Rematch");
    await sees(page, "You offered a rematch.");
    bo.send({ type: "accept", kind: "rematch" });
    await bo.expect("started");
    await watcher.reload();
    await sees(watcher, "你正在观战");
  });

  test("falls back on a released relay, and survives a newer one", async (t) => {
    const site = await Site.open(t, browser);
    const ann = await site.wire({ type: "create", room: "TEA", settings: { public: true } });
    const page = await (await site.device(DESKTOP)).newPage();
    const versions = new Set();
    let released = true;
    let opening = "none";
    await page.routeWebSocket(/\/ws/, (tab) => {
      const relay = tab.connectToServer();
      tab.onMessage((text) => {
        const { version } = JSON.parse(text);
        versions.add(version);
        if (version && released)
          tab.send(JSON.stringify({ type: "error", code: "bad_version", message: "" }));
        else relay.send(text);
      });
      relay.onMessage((text) => {
        const message = JSON.parse(text);
        message.rooms?.unshift({ tournament: "T" }, { room: "NEW", settings: { rule: "new" } });
        for (const part of [message, message.state ?? {}, ...(message.events ?? [])]) {
          if (part.type === "moved" && !released) part.type = "declared";
          if (part.offer) part.offer.kind = "adjourn";
          if (part.result) part.result.reason = "adjudicated";
          if (part.settings) part.settings.opening = opening;
        }
        tab.send(JSON.stringify(message));
      });
    });
    await page.goto(site.url);
    await sees(page, "TEA");
    await press(page, "Join");
    await ann.expect("started");
    ann.send({ type: "move", x: 7, y: 7 });
    await stone(page, "h8", "black");
    assert.deepEqual(versions, new Set([2, undefined]));

    released = false;
    await page.reload();
    await stone(page, "h8", "black");
    ann.send({ type: "undo" });
    ann.send({ type: "offer", kind: "draw" });
    ann.send({ type: "move", x: 0, y: 0 });
    await stone(page, "a15", "black");
    assert.equal(await page.getByRole("button", { name: "Accept" }).count(), 0);
    ann.send({ type: "resign" });
    await sees(page, /^You win!$/);

    opening = "new";
    await page.reload();
    await sees(page, "needs a newer version of this page");
  });

  test("pairs, and plays the computer", async (t) => {
    const site = await Site.open(t, browser);
    const bo = await site.wire({ type: "join", name: "Bo" });
    const page = await site.visit("");
    await press(page, "Play whoever comes next");
    await sees(page, "Bo (Black) to move");
    await choose(page, "Leave");
    await press(page, "Leave");
    assert.equal((await bo.expect("over")).winner, 0);
    await press(page, "Play the computer");
    await play(page, "h8");
    await page.locator(".stone.white").waitFor();
  });

  test("invites by a copied link and its QR code", async (t) => {
    const site = await Site.open(t, browser, "--public-url", "https://Example.org/five");
    const device = await site.device({
      ...PHONE,
      locale: "zh-CN",
      permissions: ["clipboard-read"],
    });
    const page = await device.newPage();
    await page.goto(`${site.url}?room=茶`);
    await press(page, "邀请");
    for (const [purpose, tail] of [
      ["来观战", "&watch"],
      ["来对弈", ""],
    ]) {
      await press(page, purpose);
      await page.getByRole("status").getByText("已复制").waitFor();
      const link = `https://example.org/five/?room=%E8%8C%B6${tail}`;
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), link);

      await page.locator(".qr").evaluate((image) => image.decode());
      assert.equal(await site.scan(page.locator(".qr")), link);
    }
  });
});

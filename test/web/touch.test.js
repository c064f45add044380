// On a phone, nothing happens that was not meant, and nothing that matters goes unseen.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import {
  buttons,
  choose,
  DESKTOP,
  doubleTapOn,
  KEY,
  launchBrowser,
  looksRight,
  PHONE,
  point,
  press,
  resize,
  sees,
  Site,
  stone,
} from "./support.js";

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

const named = (page, name) => page.getByRole("button", { name, exact: true }).last();

/** Until the history has no entry for a dialog or panel. */
const settled = (page) => page.waitForFunction(() => !history.state?.beneath);

/** The page has joined Ann's room. */
async function withAnn(t, settings = {}, flags = [], device = PHONE) {
  const site = await Site.open(t, browser, ...flags);
  const ann = await site.wire({ type: "create", room: "TEA", name: "Ann", settings });
  const { page, link } = await site.visitByLink("?room=TEA", device);
  await ann.expect("started");
  await sees(page, "Ann");
  return { site, ann, page, link };
}

const commands = (link) =>
  link.sent
    .map(({ type }) => type)
    .filter((type) => !/^(ping|probed|join|create|list|mine|sync)$/.test(type));

async function tapTwice(page, name) {
  await sees(page, /Your turn/);
  await point(page, name).tap();
  await point(page, name).tap();
  await page.locator(`#point-${name}.stone`).waitFor();
}

const doubleTap = (page, name, changed) => doubleTapOn(named(page, name), changed);

describe("a double tap does one thing", () => {
  test("on Accept, Decline and Place two more", async (t) => {
    const { ann, page, link } = await withAnn(t, { opening: "swap2" });
    for (const x of [0, 1, 2]) ann.send({ type: "move", x, y: 0 });
    ann.send({ type: "offer", kind: "draw" });
    await doubleTap(page, "Decline", () => sees(page, "You declined."));
    ann.send({ type: "offer", kind: "undo" });
    await doubleTap(page, "Accept", () => sees(page, "Ann took a move back."));
    ann.send({ type: "move", x: 3, y: 0 });
    await named(page, "Place two more").waitFor();
    await choose(page, "Moves");
    await page.locator("#move-1").tap();
    assert.equal(await buttons(page, "Take Black"), 0);
    await named(page, "Back to the game").tap();
    await doubleTap(page, "Place two more", () => sees(page, "place opening stone 4"));
    await sees(page, "keep it even");
    assert.deepEqual(commands(link), ["decline", "accept", "choose"]);
    assert.equal(await page.getByRole("dialog").count(), 0);
    assert.equal(await buttons(page, "Add your name"), 0);
  });

  test("on a choice that is slow to be answered", async (t) => {
    const { ann, page, link } = await withAnn(t, { opening: "swap2" });
    for (const x of [0, 1, 2]) ann.send({ type: "move", x, y: 0 });
    await named(page, "Take White").waitFor();
    link.up = ({ type }) => type !== "choose";
    await press(page, "Take White");
    await press(page, "Take Black");
    await link.mend();
    await sees(page, "Your turn (White)");
    const choices = link.sent.filter(({ type }) => type === "choose").map(({ option }) => option);
    assert.deepEqual(choices, ["white", "white"]);
  });

  test("on Take back, and on Resign", async (t) => {
    const site = await Site.open(t, browser);
    const { page, link } = await site.visitByLink("", PHONE);
    await press(page, "Play the computer");
    await tapTwice(page, "a1");
    await tapTwice(page, "o15");
    await page.locator(".stone").nth(3).waitFor();
    await doubleTap(page, "Take back", () => sees(page, "You took a move back."));
    await doubleTap(page, "Resign", () => page.getByRole("dialog").waitFor());
    assert.equal(await page.getByRole("dialog").count(), 1);
    assert.deepEqual(commands(link), ["move", "move", "offer"]);
  });

  test("on Forget me", async (t) => {
    const site = await Site.open(t, browser);
    const page = await site.visit("?player", PHONE);
    await doubleTap(page, "Forget me", () => page.getByRole("dialog").waitFor());
    assert.equal(await page.getByRole("dialog").count(), 1);
  });
});

describe("in a room", () => {
  test("an aim leaves an offer in sight, can be cancelled, and a forbidden one says why", async (t) => {
    const { ann, page, link } = await withAnn(t, { rule: "renju", opener: "other" });
    for (const [index, name] of ["f8", "g8", "h9", "h10"].entries()) {
      await tapTwice(page, name);
      if (index === 0) await named(page, "Free take-back").waitFor();
      ann.send({ type: "move", x: 2 * index, y: 0 });
    }
    await named(page, "Ask to take back").waitFor();
    await sees(page, "Your turn");
    ann.send({ type: "offer", kind: "draw" });
    await point(page, "h8").tap();
    await point(page, "h8").tap();
    await sees(page, "Black may not make two open threes at once.");
    assert.equal(await buttons(page, "Play h8"), 0);
    await point(page, "a1").tap();
    await named(page, "Play a1").waitFor();
    assert.equal(await page.locator("#status").textContent(), "Your turn (Black)");
    await named(page, "Accept").tap({ trial: true });
    await named(page, "Cancel").tap();
    assert.equal(await page.locator(".ghost").count(), 0);
    assert.equal(commands(link).length, 4);
  });

  test("chat stays in sight through an offer and a move, and Back closes its panel", async (t) => {
    const { ann, page, link } = await withAnn(t);
    ann.send({ type: "chat", text: "hello" });
    ann.send({ type: "offer", kind: "draw" });
    ann.send({ type: "move", x: 7, y: 7 });
    await stone(page, "h8", "black");
    await page.locator(".latest-chat.unread").getByText("hello").waitFor();
    await named(page, "Chat 1").tap();
    await page.getByLabel("Say something").fill("draft");
    await choose(page, "中文");
    await named(page, "聊天").tap();
    assert.equal(await page.locator("input[name=chat]").inputValue(), "draft");
    assert(await page.getByRole("grid").isHidden(), "the keyboard cannot play on a covered board");
    await page.goBack();
    await page.locator(".chat").waitFor({ state: "hidden" });
    await stone(page, "h8", "black");

    await link.cut();
    ann.send({ type: "chat", text: "still there?" });
    while ((await ann.expect("chat")).text !== "still there?");
    await link.mend();
    await named(page, "聊天 1").waitFor();
    await page.reload();
    await named(page, "聊天 1").tap();
    const field = page.locator("input[name=chat]");
    assert.equal(await field.inputValue(), "draft");
    await field.tap();
    await link.cut();
    await sees(page, "连接");
    await named(page, "发送").tap();
    assert.equal(await page.locator("input:focus").count(), 1, "the keyboard stays up");
    await link.mend();
    await page.locator(".list span").getByText("draft").waitFor();
    assert.equal(await page.locator(".badge").count(), 0);
  });

  test("the time to come back counts down, through our move and a reload", async (t) => {
    const { ann, page } = await withAnn(t);
    ann.send({ type: "move", x: 7, y: 7 });
    await ann.expect("moved");
    ann.drop();
    await sees(page, /Ann has 1:\d\d to come back/);
    await tapTwice(page, "a1");
    await sees(page, /Ann has 1:\d\d to come back/);
    await page.reload();
    await sees(page, /Ann has 1:\d\d to come back/);
  });

  test("Leave claims the game once that is possible", async (t) => {
    const { site, ann, page } = await withAnn(t, {}, ["--grace", "1"]);
    const watcher = await site.wire({ type: "watch", room: "TEA" });
    ann.drop();
    await named(page, "Claim the game").waitFor();
    await choose(page, "Leave");
    await press(page, "Claim and leave");
    assert.equal((await watcher.expect("over")).winner, 1);
    await sees(page, "New room");
    await page.goBack();
    assert(!page.url().includes("room="), "Back does not lead into the room again");
  });

  test("Back goes one screen back after a reload with the menu open, and takes no new seat", async (t) => {
    const site = await Site.open(t, browser);
    const page = await site.visit("", PHONE);
    await press(page, "Play whoever comes next");
    await press(page, "Menu");
    await page.reload();
    await sees(page, "Waiting for an opponent");
    await settled(page);
    await page.goBack();
    await sees(page, "New room");

    await page.goto(`${site.url}?room=TEA`);
    await choose(page, "Home");
    await page.locator(".entry", { hasText: "TEA" }).tap();
    await choose(page, "Leave");
    await sees(page, "New room");
    await page.evaluate(() => history.go(-2));
    await sees(page, "This room has closed.");
  });

  test("a second pass and a removal are asked about, and a question goes with its game", async (t) => {
    const site = await Site.open(t, browser);
    await site.wire({ type: "create", room: "TEA", key: KEY, settings: { rule: "renju" } });
    const page = await site.visit(`#key=${KEY}`, PHONE);
    await page.locator(".entry").tap();
    await sees(page, "Waiting for an opponent");
    await site.wire({ type: "join", room: "TEA", name: "Cy" });
    await sees(page, "Your turn");
    await choose(page, "Remove Cy");
    await page.getByText("Remove Cy from the room?").waitFor();
    await press(page, "Remove");
    await sees(page, "You removed a player.");

    const bo = await site.wire({ type: "join", room: "TEA", name: "Bo" });
    await tapTwice(page, "h8");
    bo.send({ type: "move", x: 0, y: 0 });
    await tapTwice(page, "a1");
    bo.send({ type: "pass" });
    await sees(page, "Bo passed.");
    await choose(page, "Pass");
    await page.getByText("A second pass draws the game.").waitFor();
    await press(page, "Cancel");
    await press(page, "Resign");
    await page.getByText("Give this game up?").waitFor();
    bo.send({ type: "resign" });
    await sees(page, "Bo resigned. You win!");
    assert.equal(await page.getByRole("dialog").count(), 0);
  });

  test("the request for a name can be dismissed for good", async (t) => {
    const { page } = await withAnn(t);
    await press(page, "Not now");
    await page.reload();
    await sees(page, "to move");
    assert.equal(await buttons(page, "Add your name"), 0);
  });

  test("the focus is never lost, words place no stone, and the arrows step through the moves", async (t) => {
    const { ann, page, link } = await withAnn(t, {}, [], DESKTOP);
    const pressByKey = async (name, shown) => {
      await named(page, name).press("Enter");
      await shown();
      assert.notEqual(await page.evaluate(() => document.activeElement.localName), "body", name);
    };
    ann.send({ type: "move", x: 7, y: 7 });
    ann.send({ type: "offer", kind: "draw" });
    await pressByKey("Decline", () => sees(page, "You declined."));
    await pressByKey("Not now", () => {});
    await page.getByRole("grid").focus();
    await page.keyboard.type("good luck\n\ntry a1\ngg \nz99\n");
    assert.deepEqual(commands(link), ["decline"]);
    await page.keyboard.type("c3\n");
    await stone(page, "c3", "white");

    await page.getByRole("listbox", { name: "Moves" }).press("ArrowLeft");
    await sees(page, "Move 1 of 2");
    await pressByKey("Back to the game", () => stone(page, "c3", "white"));
    await pressByKey("Draw", () => sees(page, "You offered a draw."));
    await pressByKey("Resign", () => page.getByRole("dialog").waitFor());
    await pressByKey("Resign", () => sees(page, "You resigned."));
  });
});

describe("at home", () => {
  test("the new-room form keeps its errors and its board, and offers only what can be", async (t) => {
    const site = await Site.open(t, browser);
    await site.wire({ type: "create", room: "TEA" });
    const page = await site.visit("", PHONE);
    const form = page.getByRole("dialog");
    await page.getByLabel("Room code").fill("typed");
    await press(page, "New room");
    await page.goBack();
    await form.waitFor({ state: "detached" });
    await page.goForward();
    await settled(page);
    assert.equal(await page.getByLabel("Room code").inputValue(), "typed");

    await press(page, "New room");
    await form.getByRole("heading").hover();
    await page.mouse.down();
    await page.mouse.move(1, 1);
    await page.mouse.up();
    for (let tabs = 0; tabs < 12; tabs += 1) {
      await page.keyboard.press("Tab");
      await looksRight(page);
    }
    await form.getByLabel(/^Rule/).selectOption("renju");
    await form.getByLabel("Board").selectOption("13");
    await form.getByLabel("Players").selectOption("3");
    const offered = await form.getByLabel(/^Rule/).locator("option:enabled").allTextContents();
    assert.deepEqual(offered, ["Freestyle", "Standard"]);
    assert(await form.getByLabel("Opening").isHidden());
    await form.getByLabel("Room code").tap();
    await resize(page, 360, 290);
    await looksRight(page);
    for (const [code, problem] of [
      ["my room", "A room code has 1 to 24"],
      ["tea", "already exists"],
    ]) {
      await form.getByLabel("Room code").fill(code);
      await press(page, "Open the room");
      await form.getByRole("alert").getByText(problem).waitFor();
    }
    await form.getByLabel("Room code").fill("tea2");
    await press(page, "Open the room");
    await sees(page, "Freestyle · 13×13 · 3 players");
    await page.goBack();
    await sees(page, "Unfinished games");
  });

  test("the code field takes a link, refuses blanks, and keeps its text in another language", async (t) => {
    const site = await Site.open(t, browser);
    await site.wire({ type: "create", room: "茶", name: "Ann" });
    const { page, link } = await site.visitByLink("", PHONE);
    const code = page.locator("input[name=code]");
    for (const blank of ["   ", "\u3000", "\u200b"]) {
      await code.fill(blank);
      await code.press("Enter");
      await page.getByRole("alert").getByText(/code/).waitFor();
    }
    assert(!link.sent.some(({ type }) => type === "join"));
    await code.fill(`Come and play: ${site.url}?room=%E8%8C%B6.`);
    // As if another tab had switched first.
    await page.evaluate(() => (localStorage["gomoku.preferences"] = '{"language":"zh_CN"}'));
    await page.getByLabel("Your name").fill("Bo");
    await press(page, "中文");
    await press(page, "加入");
    await sees(page, "Ann");
    assert.equal(page.url(), `${site.url}?room=%E8%8C%B6`);
  });

  test("the computer is played with a chosen colour, rule and level, with hints", async (t) => {
    const site = await Site.open(t, browser);
    const page = await site.visit("", PHONE);
    await page.getByLabel("Your colour").selectOption("White");
    await page.getByLabel("Rule").selectOption("Caro");
    await page.getByLabel("Strength").selectOption("1");
    await page.reload();
    await press(page, "Play the computer");
    await sees(page, "Your turn (White)");
    await sees(page, "Caro");
    await press(page, "Hint");
    const hinted = (await page.locator(".hinted").getAttribute("id")).replace("point-", "");
    await sees(page, `Hint: ${hinted}`);
    await tapTwice(page, hinted);
    assert.equal(await page.locator(".hinted").count(), 0);

    await sees(page, "Your turn (White)");
    await press(page, "Hint");
    await page.locator(".hinted").waitFor();
    await press(page, "Resign");
    await press(page, "Resign");
    await sees(page, "You resigned.");
    assert.equal(await page.locator(".hinted").count(), 0);
    await page.getByLabel("Strength").selectOption("2");
    await press(page, "Rematch");
    await sees(page, "Your turn (Black)");
    await page.locator(".player").getByText("Level 2").waitFor();
  });
});

// Nothing ends because a socket did: what the page does when a link fails, and on returning.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import {
  buttons,
  choose,
  DESKTOP,
  giveName,
  KEY,
  keyOf,
  launchBrowser,
  play,
  point,
  press,
  sees,
  setHidden,
  Site,
  stone,
} from "./support.js";

const MINUTE = { clock: { initial_ms: 60_000, increment_ms: 0 } };

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

/** Ann has played h8 in room TEA, and it is the page's turn. */
async function gameWithAnn(site, settings = {}) {
  const ann = await site.wire({ type: "create", room: "TEA", name: "Ann", settings });
  const { page, link } = await site.visitByLink("?room=TEA");
  await ann.expect("started");
  ann.send({ type: "move", x: 7, y: 7 });
  await sees(page, "Your turn (White)");
  return { ann, page, link };
}

/** The page's player leaves that room from another device. */
async function leaveElsewhere(site, key, room) {
  const device = await site.wire({ type: "resume", room, key });
  device.send({ type: "leave" });
  await device.expect("left");
}

const secondsOn = async (clock) => {
  const [minutes, seconds] = (await clock.textContent()).split(":").map(Number);
  return 60 * minutes + seconds;
};

describe("a room that waits", () => {
  test("keeps its settings past the grace period, and starts its clocks when both are there", async (t) => {
    const site = await Site.open(t, browser, "--grace", "1");
    const { page, link } = await site.visitByLink("");
    await page.getByLabel("Your name").fill("Ann");
    await press(page, "New room");
    await page.getByRole("dialog").getByLabel(/^Rule/).selectOption("renju");
    await page.getByLabel("Time each").selectOption("1:00");
    await page.getByRole("dialog").getByLabel("Room code").fill("TEA");
    await press(page, "Open the room");
    await sees(page, "Waiting for an opponent");
    const watcher = await site.wire({ type: "watch", room: "TEA" });
    await link.cut();
    await watcher.expect("overdue");

    const guest = await site.visit("?room=TEA");
    await sees(guest, "Waiting for Ann to come back…");
    await sees(guest, "Renju · 15×15 · 1+0");
    await link.mend();
    await sees(page, "Your turn (Black)");
    assert((await secondsOn(page.getByRole("timer").first())) > 55);
  });

  test("is opened by a bare link, which says so, but not by a mistyped code", async (t) => {
    const site = await Site.open(t, browser);
    const page = await site.visit("?room=TEA");
    await sees(page, "This room was not open, so you have opened it");
    await press(page, "Home");
    await page.getByLabel("Room code").fill("TAE");
    await press(page, "Join");
    await sees(page, "There is no room with that code.");
    await press(page, "Open the room");
    await sees(page, "Waiting for an opponent");
    assert.equal(page.url(), `${site.url}?room=TAE`);
  });

  test("is opened once, though the answer to create is lost", async (t) => {
    const site = await Site.open(t, browser);
    const { page, link } = await site.visitByLink("");
    const lost = new Promise((resolve) => {
      link.down = (message) => void (message.type === "seated" && resolve(message.room));
    });
    await press(page, "New room");
    await press(page, "Open the room");
    const room = await lost;
    await link.mend();
    await sees(page, "Sit as a second player");
    assert.equal(page.url(), `${site.url}?room=${room}`);
  });

  test("tells a removed player, and keeps them out", async (t) => {
    const site = await Site.open(t, browser);
    const ann = await site.wire({ type: "create", room: "TEA", key: KEY });
    const page = await site.visit("?room=TEA");
    await ann.expect("started");
    ann.send({ type: "remove", seat: 1 });
    await sees(page, "The room's creator removed you.");
    await page.reload();
    await sees(page, "The room's creator removed you.");
    assert.deepEqual(await page.getByRole("button").allTextContents(), ["Home"]);
  });

  test("gives a spectator a button when a seat falls free", async (t) => {
    const site = await Site.open(t, browser);
    const ann = await site.wire({ type: "create", room: "TEA" });
    const bo = await site.wire({ type: "join", room: "TEA" });
    const page = await site.visit("?room=TEA&watch");
    await sees(page, "You are watching.");
    assert.equal(await buttons(page, "Take the free seat"), 0);
    bo.send({ type: "leave" });
    await press(page, "Take the free seat");
    await ann.expect("over");
    await ann.expect("started");
    await page.waitForURL(`${site.url}?room=TEA`);
  });
});

describe("pairing", () => {
  test("passes over a page that does not answer, which meets the next when it is back", async (t) => {
    const site = await Site.open(t, browser);
    const { page, link } = await site.visitByLink("");
    await press(page, "Play whoever comes next");
    await sees(page, "Waiting for an opponent");
    link.stall();
    const bo = await site.wire({ type: "join", name: "Bo" });
    assert.equal(bo.state.players.filter(Boolean).length, 1);
    await link.mend();
    await bo.expect("started");
    await sees(page, /Your turn|Bo \(Black\) to move/);
  });

  test("lets a waiter leave on a stalled link, and pairs nobody with them", async (t) => {
    const site = await Site.open(t, browser);
    const { page, link } = await site.visitByLink("");
    await press(page, "Play whoever comes next");
    await sees(page, "Waiting for an opponent");
    link.stall();
    await choose(page, "Leave");
    await sees(page, "New room");
    const bo = await site.wire({ type: "join" });
    assert.equal(bo.state.status, "waiting");
  });

  test("begins again when the waiter's room has gone", async (t) => {
    const site = await Site.open(t, browser);
    const { page, link } = await site.visitByLink("");
    await press(page, "Play whoever comes next");
    await sees(page, "Waiting for an opponent");
    await link.cut();
    await leaveElsewhere(site, await keyOf(page), new URL(page.url()).searchParams.get("room"));
    await site.wire({ type: "join", name: "Bo" });
    await link.mend();
    await sees(page, "Bo (Black) to move");
  });

  test("lets two tabs play each other, if asked", async (t) => {
    const site = await Site.open(t, browser);
    const first = await site.visit("");
    await press(first, "Play whoever comes next");
    await sees(first, "Waiting for an opponent");
    const second = await first.context().newPage();
    await second.goto(site.url);
    await press(second, "Play whoever comes next");
    await press(second, "Sit as a second player");
    await play(first, "h8");
    await giveName(second, "Twin");
    await sees(first, "Twin (White) to move");
    await play(second, "h9");
  });
});

describe("after a game", () => {
  test("a reload and a name keep the score and Rematch against the computer", async (t) => {
    const site = await Site.open(t, browser);
    const { page, link } = await site.visitByLink("");
    await press(page, "Play the computer");
    await play(page, "h8");
    await press(page, "Resign");
    await press(page, "Resign");
    await sees(page, "You resigned.");
    await giveName(page, "Ann");
    await page.locator(".player").getByText("Ann").waitFor();
    assert(!link.sent.some(({ type }) => type === "resume"), "naming does not reconnect");
    await page.reload();
    await sees(page, "score 1");
    await press(page, "Rematch");
    await sees(page, "Your turn (White)");
  });

  test("a newcomer does not interrupt stepping through it, and it keeps its link", async (t) => {
    const site = await Site.open(t, browser);
    const page = await site.visit("?room=TEA");
    await sees(page, "Waiting for an opponent");
    const bo = await site.wire({ type: "join", room: "TEA", name: "Bo" });
    await play(page, "h8");
    bo.send({ type: "move", x: 0, y: 0 });
    bo.send({ type: "leave" });
    await press(page, "Previous move");
    await site.wire({ type: "join", room: "TEA", name: "Cy" });
    await sees(page, "Cy is here. Start a new game?");
    assert.equal(await page.locator(".stone").count(), 1);
    await press(page, "Next move");
    await stone(page, "a15", "white");

    await press(page, "Start a new game");
    await sees(page, "Your turn (Black)");
    assert.equal(await page.locator(".stone").count(), 0);
    const opening = page.context().waitForEvent("page");
    await choose(page, "Last game");
    await sees(await opening, "Bo resigned. You win!");
  });
});

describe("coming back", () => {
  test("shows a player and a spectator the game that was claimed, though its room is gone", async (t) => {
    const site = await Site.open(t, browser, "--grace", "1");
    const { ann, page, link } = await gameWithAnn(site, { rule: "renju" });
    const watcher = await site.visit("?room=TEA&watch");
    await stone(watcher, "h8", "black");
    await watcher.goto("about:blank");
    await link.cut();
    await ann.expect("overdue");
    ann.send({ type: "claim" });
    ann.send({ type: "leave" });
    await ann.expect("over");
    await link.mend();
    await watcher.goto(`${site.url}?room=TEA&watch`);
    await sees(page, "You did not come back in time. Ann (Black) wins.");
    await sees(watcher, "Player 2 did not come back. Ann (Black) wins.");
    for (const each of [page, watcher]) await stone(each, "h8", "black");
    await page.reload();
    await sees(page, "This room has closed.");
    await press(page, "Share or save");
    assert.match(await page.getByRole("dialog").getByRole("textbox").inputValue(), /\?game=/);
    await press(page, "Close");
    await press(page, "Open the room anew");
    await sees(page, "Waiting for an opponent");
    await sees(page, "Renju");
  });

  test("says that a computer took the seat, and offers to watch", async (t) => {
    const site = await Site.open(t, browser, "--grace", "1");
    const ann = await site.wire({ type: "create", room: "TEA", settings: { seats: 3 } });
    await site.wire({ type: "join", room: "TEA" });
    const { page, link } = await site.visitByLink("?room=TEA");
    await sees(page, "to move");
    await link.cut();
    await ann.expect("taken_over");
    await link.mend();
    await sees(page, "so a computer took your seat");
    await press(page, "Watch");
    await sees(page, "You are watching.");
  });

  test("never takes a seat in a stranger's room with the same code", async (t) => {
    const site = await Site.open(t, browser);
    const { page, link } = await site.visitByLink("?room=TEA");
    await sees(page, "Waiting for an opponent");
    await press(page, "Home");
    const entry = page.getByRole("button", { name: /TEA/ });
    await entry.waitFor();
    await leaveElsewhere(site, await keyOf(page), "TEA");
    await site.wire({ type: "create", room: "TEA", name: "Stranger" });
    link.sent.length = 0;
    await entry.click();
    await sees(page, "That seat is no longer yours.");
    await page.goto(`${site.url}?room=TEA`);
    await sees(page, "That seat is no longer yours.");
    assert(!link.sent.some(({ type }) => type === "join"));
  });
});

describe("a bad link", () => {
  test("makes Leave wait: the seat is kept until the game is resigned", async (t) => {
    const site = await Site.open(t, browser);
    const { ann, page, link } = await gameWithAnn(site);
    const leaveWhileStalled = async () => {
      link.stall();
      await choose(page, "Leave");
      await press(page, "Leave");
      await sees(page, "Until it does, the seat is yours.");
    };
    await leaveWhileStalled();
    await page.goto("about:blank");
    await link.mend();
    await page.goto(`${site.url}?room=TEA`);
    await sees(page, "Your turn (White)");

    await leaveWhileStalled();
    await link.mend();
    assert.equal((await ann.expect("over")).reason, "resign");
    await sees(page, "None right now.");
  });

  test("loses no chat and repeats none, and a reload keeps the lines and Mute", async (t) => {
    const site = await Site.open(t, browser);
    const { ann, page, link } = await gameWithAnn(site);
    const say = async (text) => {
      await page.getByLabel("Say something").fill(text);
      await press(page, "Send");
    };
    const lines = () => page.locator(".list p > span").allTextContents();
    ann.send({ type: "chat", text: "one" });
    await page.locator("#announcements").getByText("Ann says: one").waitFor();
    link.down = () => false;
    await say("two");
    await ann.expect("chat");
    await ann.expect("chat");
    link.stall();
    await say("three");
    await link.mend();
    assert.equal((await ann.expect("chat")).text, "three");
    await page.locator(".list span").getByText("three").waitFor();
    assert.deepEqual(await lines(), ["one", "two", "three"]);

    await press(page, "Mute");
    await page.reload();
    await sees(page, "three");
    assert.deepEqual(await lines(), ["two", "three"]);
    await press(page, "Muted");
    assert.deepEqual(await lines(), ["one", "two", "three"]);
  });

  test("leaves our clock running, and says so", async (t) => {
    const site = await Site.open(t, browser);
    const { page, link } = await gameWithAnn(site, MINUTE);
    const clock = page.getByRole("timer").last();
    await link.cut();
    await sees(page, "your clock is still running");
    const earlier = await clock.textContent();
    await clock.filter({ hasNotText: earlier }).waitFor();
    assert((await secondsOn(clock)) < 60);
    // While a phone sleeps, only the time of day moves on.
    await page.evaluate(() => {
      const later = Date.now() + 3_600_000;
      Date.now = () => later;
      performance.now = () => 0;
    });
    await clock.getByText("0:00").waitFor();
  });

  test("is noticed without being closed, and the move that it swallowed is sent again", async (t) => {
    const site = await Site.open(t, browser);
    const { ann, page, link } = await gameWithAnn(site);
    await ann.expect("moved");
    link.stall();
    link.up = ({ type }) => type === "resume" && (link.up = link.down = () => true);
    await point(page, "a1").click();
    assert.equal((await ann.expect("moved")).seat, 1);
    await stone(page, "a1", "white");
  });

  test("of two seconds each way does not lose a move made with 0:04 showing", async (t) => {
    const site = await Site.open(t, browser);
    const settings = { clock: { initial_ms: 5000, increment_ms: 0 } };
    const ann = await site.wire({ type: "create", room: "TEA", settings });
    const { page, link } = await site.visitByLink("?room=TEA");
    await sees(page, "to move");
    link.delayMs = 2000;
    ann.send({ type: "move", x: 7, y: 7 });
    await sees(page, "Your turn");
    await page
      .getByRole("timer")
      .last()
      .getByText(/0:0[1-4]/)
      .waitFor();
    await point(page, "a1").click();
    await stone(page, "a1", "white");
  });

  test("is measured by probes, and what is not credited comes off our clock", async (t) => {
    const site = await Site.open(t, browser);
    const { ann, page, link } = await gameWithAnn(site, MINUTE);
    const answered = new Promise((resolve) => {
      link.down = (message) => {
        if (message.type !== "probe") return true;
        link.up = (answer) => (
          answer.type === "probed" && answer.id === message.id && resolve(),
          true
        );
        return (message.late_ms = 40_000);
      };
    });
    link.delayMs = 200;
    await point(page, "a1").click();
    await ann.expect("moved");
    await ann.expect("moved");
    ann.send({ type: "move", x: 8, y: 7 });
    await answered;
    await page
      .getByRole("timer")
      .last()
      .getByText(/^0:[01]\d/)
      .waitFor();
  });

  test("is not what a hidden tab has: it promises slower pings, and warns of nothing", async (t) => {
    const site = await Site.open(t, browser);
    const { page, link } = await site.visitByLink("", DESKTOP);
    await sees(page, "No public rooms right now.");
    const promise = (hidden) =>
      new Promise((resolve) => {
        link.up = (message) => (message.type === "ping" && resolve(message.again_ms), true);
        void setHidden(page, hidden);
      });
    assert.equal(await promise(true), 75_000);
    assert.equal(await promise(false), 10_000);
    await promise(true);
    await link.mend();
    await setHidden(page, false);
    assert.equal(await page.getByText("Cannot reach").count(), 0);
  });
});

// A game's review, and the board for setting up and solving a position.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import {
  act,
  at,
  buttons,
  KEY,
  launchBrowser,
  PHONE,
  point,
  press,
  resize,
  sees,
  Site,
  stone,
} from "./support.js";

const numbered = (page, number) => page.locator(`.stone[data-number='${number}']`).waitFor();
const field = (page, name) => new URL(page.url()).searchParams.get(name);

describe("analysis on the page", () => {
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());

  test("a review opens where the game turned, draws why, and keeps a variation", async (t) => {
    const site = await Site.open(t, browser);
    const { game } = await site.lostGame("TEA");
    const { page, link } = await site.visitByLink(`?game=${game}`, PHONE);
    await sees(page, "The game turned at move 7");
    await sees(page, "White had an open three (i8, j9, k10)");
    assert.equal(await page.locator(".cause-row").getAttribute("points"), "8,7 9,6 10,5");
    await press(page, "Show why");
    await numbered(page, 2);
    await press(page, "Best line");
    await page.locator("#point-c3:not(.stone)").waitFor();
    await press(page, "Best line");

    await link.cut();
    await point(page, "a1").tap();
    await stone(page, "a1", "white");
    await link.mend();
    await sees(page, /White.* could have won/);
    await page.reload();
    await stone(page, "a1", "white");
    await press(page, "Back to the game");
    await sees(page, "Move 7 of 10");
    assert.equal(field(page, "line"), null);

    await page.getByRole("slider").tap({ position: { x: 2, y: 20 } });
    await sees(page, "Move 1 of 10");
    await press(page, "Mistakes");
    await page.locator(".mistakes").getByText("7. c3").tap();
    await sees(page, "Move 7 of 10");
    await press(page, "Retry the move");
    await sees(page, "Your turn (Black)");
    assert.equal(await page.locator(".board .stone").count(), 6);
    await page.goBack();
    await sees(page, "Move 7 of 10");
  });

  test("a retry keeps the level of the computer that was played", async (t) => {
    const site = await Site.open(t, browser);
    const position = { black: [at("c3")], white: ["h8", "i8", "j8"].map(at), to_move: "black" };
    const settings = { computers: 1, level: 2, position };
    const ann = await site.wire({ type: "create", key: KEY, settings });
    act(ann, "a1");
    await ann.expect("moved");
    ann.send({ type: "resign" });
    const page = await site.visit(`?game=${(await ann.expect("over")).game}&move=1`);
    await press(page, "Retry the move");
    await sees(page, "Your turn (Black)");
    await sees(page, "Level 2");
    assert.equal(await page.locator(".board .stone").count(), 4);
  });

  test("a review that comes late does not move a reader who has moved", async (t) => {
    const site = await Site.open(t, browser);
    const { game } = await site.lostGame("TEA");
    const { page, link } = await site.visitByLink("");
    link.up = ({ type }) => type !== "review";
    await page.goto(`${site.url}?game=${game}`);
    await press(page, "Previous move");
    await link.mend();
    await page.getByRole("slider").waitFor();
    await sees(page, "Move 9 of 10");
  });

  test("a review follows its turning point while the reader has not moved", async (t) => {
    const site = await Site.open(t, browser);
    const { game } = await site.lostGame("TEA");
    const { page, link } = await site.visitByLink("");
    link.down = (message) => !message.turning_text || Object.assign(message, { turning_point: 2 });
    await page.goto(`${site.url}?game=${game}`);
    await sees(page, "Move 3 of 10");
    assert.equal(field(page, "move"), null);
    await link.mend();
    await sees(page, "Move 7 of 10");
  });

  test("a review that a stopping relay refuses is asked for again", async (t) => {
    const site = await Site.open(t, browser);
    const { game } = await site.lostGame("TEA");
    const { page, link } = await site.visitByLink("");
    link.down = (message) => {
      if (message.type !== "review") return true;
      link.down = () => true;
      return Object.assign(message, { type: "refused", code: "shutting_down", message: "Stopped" });
    };
    await page.goto(`${site.url}?game=${game}`);
    await sees(page, "The game turned at move 7");
  });

  test("one who is playing a person is told so, and can ask again afterwards", async (t) => {
    const site = await Site.open(t, browser);
    const { game } = await site.lostGame("TEA");
    const ann = await site.wire({ type: "create", room: "NOW", key: KEY });
    await site.wire({ type: "join", room: "NOW" });
    const review = await site.visit(`?game=${game}#key=${KEY}`, PHONE);
    await sees(review, "You are in a game against a person.");
    const board = await review.context().newPage();
    await board.goto(`${site.url}?board=analyse&black=h8&turn=white`);
    await sees(board, "You are in a game against a person.");
    ann.send({ type: "resign" });
    await ann.expect("over");
    await press(board, "Try again");
    await board.locator("[data-id=line_0]").waitFor();
    await press(review, "Try again");
    await sees(review, "Your mistakes in this game are now puzzles.");
    assert(await review.locator(".words").evaluate((it) => it.scrollHeight <= it.clientHeight));
  });

  test("a room's review keeps the seat, and leads to a rematch and to own puzzles", async (t) => {
    const site = await Site.open(t, browser);
    const { ann, bo } = await site.lostGame("TEA");
    const page = await site.visit(`?room=TEA#key=${KEY}`, PHONE);
    await sees(page, "Bo (White) wins");
    ann.drop();
    await press(page, "Review");
    await press(page, /^Puzzles/);
    await sees(page, "From one of your games");
    await resize(page, 568, 320);
    assert(await page.locator("h1").evaluate((it) => it.scrollWidth <= it.clientWidth));
    await page.goBack();
    await sees(page, "Move 7 of 10");
    bo.send({ type: "offer", kind: "rematch" });
    await sees(page, "Bo offers a rematch.");
    await press(page, "Answer");
    await press(page, "Accept");
    await bo.expect("started");
    act(bo, "h8");
    await sees(page, "Your turn (White)");
  });

  test("with analysis off, a game is a plain replay and nothing offers more", async (t) => {
    const site = await Site.open(t, browser, "--no-analysis");
    const { game } = await site.lostGame("TEA");
    const page = await site.visit(`?game=${game}`, PHONE);
    await sees(page, "turned analysis off");
    await press(page, "First move");
    await point(page, "a1").tap();
    await sees(page, "Move 1 of 10");
    assert.equal(await page.locator(".board .stone").count(), 1);
    assert.equal((await buttons(page, "Mistakes")) + (await buttons(page, "Next mistake")), 0);
    await page.goto(`${site.url}?learn`);
    await sees(page, "0 solved");
    assert.equal(await page.getByText("Study board").count(), 0);
  });

  test("a position is set up, solved, and kept in the address", async (t) => {
    const site = await Site.open(t, browser);
    const page = await site.visit("?board", PHONE);
    await press(page, "Black");
    for (const name of ["h8", "i8", "j8", "a1"]) await point(page, name).tap();
    await press(page, "Erase");
    await point(page, "h8").tap();
    await point(page, "a1").tap();
    await press(page, "Black");
    await point(page, "k8").tap();
    await page.reload();
    await stone(page, "k8", "black");
    assert.equal(field(page, "black"), "i8j8k8");
    await press(page, "Analyse");
    await press(page, "Solve");
    await press(page, "Win by fours");
    await sees(page, "Black wins by fours in 2 moves.");
    await numbered(page, 3);

    await page.goBack();
    await page.getByLabel("To move").selectOption("white");
    await press(page, "Analyse");
    await press(page, "Solve");
    await press(page, "Find every defence");
    await sees(page, /Defences: .*h8/);
    await point(page, "h8").tap();
    await sees(page, "Black to move");
    assert.equal(field(page, "moves"), "h8");
    await press(page, "Take back");
    await sees(page, "White to move");

    await page.goto(`${site.url}?board=analyse&size=99&rule=x&black=h8z40&moves=h8`);
    await sees(page, "Black to move");
    await page.locator("[data-id=line_0]").waitFor();
    assert.equal(
      page.url(),
      `${site.url}?board=analyse&size=15&rule=freestyle&black=h8&turn=black`,
    );
  });
});

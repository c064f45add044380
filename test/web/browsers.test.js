import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { faultsOnScreen } from "./geometry.js";
import { eventually, firefox, webkit } from "./other_browsers.js";
import { Site } from "./support.js";

/** The middle of what matches, once a click there would reach it. */
function clickable(selector) {
  const target = document.querySelector(selector);
  if (!target) return null;
  const { x, y, width, height } = target.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2];
  return target.contains(document.elementFromPoint(...middle)) && middle;
}

const click = async (browser, selector) =>
  browser.click(...(await eventually(() => browser.evaluate(clickable, selector), selector)));

const sees = (browser, text) =>
  eventually(
    () => browser.evaluate((wanted) => document.body.innerText.includes(wanted), text),
    text,
  );

test("Firefox and WebKit play each other a whole game, through a reload, and a rematch", async (t) => {
  const site = await Site.open(t);
  const players = { firefox: await firefox(t), webkit: await webkit(t) };
  const [black, white] = Object.values(players);
  await black.go(site.url);
  await click(black, "main .primary");
  await click(black, "dialog .primary");
  await sees(black, "Waiting for an opponent");
  const link = await black.evaluate(() => location.href);
  await white.go(link);

  for (const [ply, point] of "d8 a1 e8 b1 f8 c1 g8 d1 h8".split(" ").entries()) {
    const player = ply % 2 ? white : black;
    if (ply === 4 || ply === 5) await player.go(link);
    await sees(player, "Your turn");
    await click(player, `#point-${point}`);
    await eventually(() => player.evaluate(clickable, `#point-${point}.stone`), point);
  }
  await sees(black, "You win with five in a row!");
  await sees(white, "Player 1 (Black) wins with five in a row.");
  await click(white, "[data-id=rematch]");
  await sees(black, "offers a rematch");
  for (const [name, player] of Object.entries(players)) {
    assert.deepEqual(await player.evaluate(faultsOnScreen), [], name);
    const folder = process.env.GOMOKU_SCREENSHOTS;
    if (folder) writeFileSync(`${folder}/${name}.png`, await player.screenshot());
  }
  await click(black, "[data-id=accept_rematch]");
  await sees(white, "Your turn (Black)");
});

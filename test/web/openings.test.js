// The opening rules, as a person on a phone meets them.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import {
  act,
  at,
  choose,
  DESKTOP,
  doubleTapOn,
  launchBrowser,
  PHONE,
  point,
  press,
  sees,
  Site,
  stone,
} from "./support.js";

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

/** The page has joined Ann's room, where she opens. */
async function withAnn(t, opening, device = PHONE) {
  const site = await Site.open(t, browser);
  const settings = { rule: "renju", opening };
  const ann = await site.wire({ type: "create", room: "TEA", name: "Ann", settings });
  const { page, link } = await site.visitByLink("?room=TEA", device);
  await ann.expect("started");
  return { site, ann, page, link };
}

/** Each as its number and its point. */
const proposals = (page, selector = ".proposed") =>
  page
    .locator(selector)
    .evaluateAll((cells) => cells.map((cell) => `${cell.dataset.number}:${cell.id.slice(6)}`))
    .then((all) => all.sort().join(" "));

const sent = (link, type) => link.sent.filter((command) => command.type === type);

test("proposals can be changed until sent, and outlast a reload and a lost link", async (t) => {
  const { site, ann, page, link } = await withAnn(t, "yamaguchi");
  act(ann, "h8", "h9", "i10", 3);
  await press(page, "Take Black");
  await sees(page, "Ann to place opening stone 4");
  act(ann, "i9");
  await sees(page, "Mark 3 fifth moves for Black");
  await doubleTapOn(point(page, "h10"), () => sees(page, "Send 1/3"));
  await point(page, "i8").tap();
  await sees(page, "i8 is symmetric to proposal 1 (h10)");
  assert.equal(await proposals(page, ".clash"), "1:h10 :i8");
  for (const name of ["g7", "h10", "i8"]) await point(page, name).tap();
  assert.equal(await proposals(page), "1:g7 2:i8");
  assert(await page.getByRole("button", { name: "Send 2/3" }).isDisabled());

  await page.reload();
  await sees(page, "Send 2/3");
  await link.cut();
  await sees(page, "The connection was lost");
  for (const name of ["k8", "a1"]) await point(page, name).tap();
  await link.mend();
  await sees(page, "All 3 are marked.");
  link.up = ({ type }) => type !== "propose";
  await press(page, "Send 3/3");
  await point(page, "g7").tap();
  await link.mend();
  await sees(page, "Ann to keep one fifth move");
  const proposal = { type: "propose", points: ["g7", "i8", "k8"].map(at), ply: 4 };
  assert.deepEqual(sent(link, "propose"), [proposal, proposal]);

  const watcher = await site.visit("?room=TEA&watch", { ...PHONE, locale: "zh-CN" });
  await sees(watcher, "D2 溪月");
  for (const each of [page, watcher]) assert.equal(await proposals(each), "1:g7 2:i8 3:k8");
});

test("a number is declared, one proposal is kept, and the replay has it all", async (t) => {
  const { site, ann, page, link } = await withAnn(t, "soosyrv8");
  act(ann, "h8", "h9", "i9");
  await sees(page, "D4 Kagetsu");
  await press(page, "Take White");
  await sees(page, "Place stone 4 anywhere");
  await point(page, "f7").tap();
  await doubleTapOn(page.locator("[data-id=play]"), () => sees(page, "declare a number"));
  assert.deepEqual(sent(link, "declare"), []);
  await page.getByLabel("Number of fifth moves").selectOption("3");
  // It arrives, and its answer does not.
  link.down = () => false;
  await press(page, "Declare 3");
  while (!(await ann.expect("chosen")).count);
  await link.mend();
  await sees(page, "Ann to choose");
  assert.deepEqual(sent(link, "declare"), [{ type: "declare", count: 3, ply: 4 }]);

  act(ann, "black", ["g7", "j10", "g9"]);
  await sees(page, "Keep the fifth move that is worst for Black");
  await point(page, "a1").tap();
  await sees(page, "not one of the proposed fifth moves");
  await point(page, "j10").tap();
  await press(page, "Keep j10");
  await stone(page, "j10", "black");
  assert.equal(await proposals(page), "");

  ann.send({ type: "resign" });
  await choose(page, "Moves");
  assert.deepEqual(await page.locator(".moves .note").allTextContents(), [
    "D4 Kagetsu · Colours kept",
    "Fifth moves declared: 3 · Colours kept · Proposed: g7 j10 g9",
  ]);
  await page.goto(`${site.url}?game=${(await ann.expect("over")).game}`);
  await sees(page, "Opening: D4 Kagetsu");
  assert.equal(await proposals(page, ".rejected"), "1:g7 3:g9");
  await press(page, "Previous move");
  await sees(page, "Proposed: g7 j10 g9");
  assert.equal(await proposals(page), "1:g7 2:j10 3:g9");
});

test("a double click keeps a proposal, and places no sixth stone", async (t) => {
  const { ann, page, link } = await withAnn(t, "rif", DESKTOP);
  act(ann, "h8", "h9", "i9");
  await press(page, "Take White");
  await sees(page, "Place stone 4 anywhere");
  await point(page, "f7").click();
  await sees(page, "Ann to propose");
  act(ann, ["g7", "j10"]);
  await sees(page, "keep one fifth move");
  // Time stands still, so the second click is quick however slow the machine is.
  await page.evaluate(() => (window.setTimeout = () => 0));
  const { x, y, width } = await point(page, "g7").boundingBox();
  await page.mouse.click(x + 2, y + 2);
  await sees(page, "Your turn (White)");
  await page.mouse.click(x - 2, y + width / 2);
  assert.equal(await page.locator(".ghost, .stone").count(), 5);
  assert.equal(sent(link, "move").length, 1);
});

test("the computer plays a preset or any opening, with a shaded zone and hints", async (t) => {
  const site = await Site.open(t, browser);
  const page = await site.visit("", PHONE);
  await page.getByLabel("Rule").selectOption("Renju championship");
  await page.reload();
  await press(page, "Play the computer");
  await sees(page, "Renju · 15×15 · Taraguchi-10");
  assert.equal(await page.locator("[role=gridcell]:not(.shaded)").getAttribute("id"), "point-h8");
  await point(page, "a1").tap();
  await sees(page, "does not allow a stone there");
  assert.equal(await page.locator("[data-id=play]").count(), 0);

  // In Yamaguchi the number is ours to declare, whatever the computer would choose.
  await page.goto(site.url);
  await press(page, "New room");
  const form = page.getByRole("dialog");
  await press(page, "Renju championship");
  await form.getByRole("combobox", { name: "Opening" }).selectOption("Yamaguchi");
  await form.getByLabel("Computers").selectOption("1");
  await press(page, "Open the room");
  for (const name of ["h8", "h9", "i9"]) {
    await point(page, name).tap();
    await press(page, `Play ${name}`);
    await page.locator(`#point-${name}.stone`).waitFor();
  }
  await press(page, "Hint");
  await sees(page, /Hint: \d+$/);
});

test("the form offers only the openings and boards that go together", async (t) => {
  const site = await Site.open(t, browser);
  const page = await site.visit("", PHONE);
  await press(page, "New room");
  const field = (name) => page.getByRole("dialog").getByRole("combobox", { name, exact: true });
  const offered = async (name) =>
    (await field(name).locator("option:enabled").allTextContents()).join(", ");
  const preset = () => page.locator(".presets [aria-pressed=true]").allTextContents();
  assert.deepEqual(await preset(), ["Simple"]);
  assert.equal(
    await offered("Opening"),
    "No opening rule, Swap2, Swap, Swap after one, Pro, Long Pro",
  );
  await field("Board").selectOption("8");
  await field("Opening").selectOption("Pro");
  await page.getByText("then plays outside 5×5").waitFor();
  assert.deepEqual(await preset(), []);
  assert.equal(await field("Board").inputValue(), "15");
  assert.equal(await offered("Board"), "9×9, 11×11, 13×13, 15×15, 17×17, 19×19, 21×21");
  await field("Rule").selectOption("Renju");
  assert.equal(await field("Opening").inputValue(), "none");
  assert.equal(
    await offered("Opening"),
    "No opening rule, Taraguchi-10, Soosyrv-8, Yamaguchi, RIF, Swap2",
  );
  await field("Players").selectOption("3");
  await press(page, "Gomoku championship");
  assert.deepEqual(await preset(), ["Gomoku championship"]);
  await press(page, "Open the room");
  await sees(page, "Standard · 15×15 · Swap2");
});

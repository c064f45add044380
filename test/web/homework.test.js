// Homework, as a teacher sets it and a child does it. Nothing here depends on which puzzles are shipped.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import {
  buttons,
  KEY,
  launchBrowser,
  looksRight,
  PHONE,
  point,
  press,
  sees,
  Site,
  stone,
} from "./support.js";

/** In GBK, and long enough to take several parts. Black wins the first with k8 and k5, and the third with g8. */
const COLLECTION = Buffer.from(
  [
    `(;GM[4]SZ[15]CA[GBK]GN[\xcb\xc4\xc8\xfd]C[${"x".repeat(9000)}]AB[hh][ih][jh][ki][kj]AW[gh][aa][ao][oa][oo];B[kh])`,
    "(;GM[4]SZ[15]GN[<b>Quiet</b>]AB[hh]AW[ii])",
    "(;GM[4]SZ[15]GN[Open four]AB[hh][ih][jh]AW[hi][ii][aa])",
  ].join("\r\n"),
  "latin1",
);

async function openClub(site) {
  const { code } = await site.ask({ type: "new_club", title: "Class 3B" }, "club");
  const { members } = await site.ask(
    { type: "add_members", club: code, names: ["Ann", "Bo"] },
    "cards",
  );
  const { page, link } = await site.visitByLink(`#key=${KEY}`, PHONE);
  await sees(page, "This device is linked.");
  await page.goto(`${site.url}?club=${code}`);
  await press(page, "Homework");
  await press(page, "New homework");
  return { teacher: page, link, card: members[0].card };
}

async function addFile(page, buffer) {
  await press(page, "From a file");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "a.sgf", mimeType: "text/plain", buffer });
  await press(page, "Check and add");
}

async function move(page, name) {
  await page.locator("[data-ours=black]").waitFor();
  await point(page, name).tap();
  await point(page, name).tap();
}

describe("homework on the page", () => {
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());

  test("a collection is set, and the teacher sees each try as a child makes it", async (t) => {
    const site = await Site.open(t, browser);
    const { teacher, link, card } = await openClub(site);
    // The link goes down in the middle of the file.
    link.up = ({ offset }) => !offset || void link.mend();
    await addFile(teacher, COLLECTION);
    await sees(teacher, "Problem 2 · <b>Quiet</b>");
    await sees(teacher, "Black to move · The player to move has no forced win.");
    await sees(teacher, "1. 四三");
    await looksRight(teacher);
    await press(teacher, "Set this homework (2)");
    await teacher.getByLabel("Title").fill("Week 1");
    await teacher.getByLabel("Due day").fill("2999-01-31");
    await press(teacher, "Set it");
    await teacher.getByRole("button", { name: "Week 1" }).click();
    await sees(teacher, "Finished: 0 of 2");

    const ann = await site.visit(`#card=${card}`, PHONE);
    await sees(ann, "Homework · 2 to do");
    await ann.goto(site.url);
    await sees(ann, "2 to do");
    const places = await ann.locator(".places").boundingBox();
    assert(places.y + places.height <= PHONE.viewport.height);
    await ann.getByRole("button", { name: "Homework" }).click();
    await press(ann, "Back");
    await sees(ann, "New room");
    await ann.getByRole("button", { name: "Homework" }).click();
    await ann.getByRole("button", { name: "Week 1" }).click();
    await press(ann, "Hint");
    await sees(ann, "One stone makes a four and an open three.");
    assert.equal(await buttons(ann, "Show the move"), 0);
    await move(ann, "k8");
    await stone(ann, "l8", "white");
    await ann.reload();
    await move(ann, "k5");
    await press(ann, "Next puzzle");
    await sees(ann, "Puzzle 2 of 2");
    for (const name of ["c2", "d2", "e2"]) {
      assert.equal(await buttons(ann, "Show the solution"), 0);
      await move(ann, name);
      await press(ann, "Try again");
    }
    await looksRight(ann);
    await press(ann, "Show the solution");
    await sees(ann, "1 of 2 solved · All done");

    await sees(teacher, "Finished: 1 of 2");
    const cells = await teacher.locator("tbody tr").first().locator("th, td").allTextContents();
    assert.deepEqual(cells, ["Ann", "1/2", "✓1?", "✗3"]);
    await looksRight(teacher);
    const [file] = await Promise.all([
      teacher.waitForEvent("download"),
      press(teacher, "Table as CSV"),
    ]);
    assert.match(readFileSync(await file.path(), "utf8"), /\r\n"Ann",1,4,solved/);
    await press(teacher, "Delete");
    await press(teacher, "Delete");
    await sees(teacher, "No homework yet.");
    await press(ann, "Next puzzle");
    await sees(ann, "There is no such homework.");
    assert.equal((await buttons(ann, "Next puzzle")) + (await buttons(ann, "Try again")), 0);
  });

  test("results that are wider than a phone say so, until they are scrolled to the end", async (t) => {
    const { teacher } = await openClub(await Site.open(t, browser));
    await press(teacher, "By theme");
    await teacher.getByLabel("How many").fill("12");
    await press(teacher, "Add");
    await press(teacher, "Set this homework (12)");
    await press(teacher, "Set it");
    await teacher.getByRole("button", { name: "Results" }).click();
    await teacher.locator(".wide-table.has-more").waitFor();
    await teacher.locator(".homework-table").evaluate((it) => (it.scrollLeft = it.scrollWidth));
    await teacher.locator(".wide-table:not(.has-more)").waitFor();
  });

  test("a draft keeps its report and its place, and says when another has set it", async (t) => {
    const site = await Site.open(t, browser);
    const { teacher } = await openClub(site);
    await press(teacher, "By theme");
    await press(teacher, "Add");
    await sees(teacher, "Added: 5");
    await addFile(teacher, COLLECTION);
    await sees(teacher, "Set this homework (7)");
    await teacher.getByRole("button", { name: "Open four" }).last().click();
    await sees(teacher, "Study board");
    await press(teacher, "Back");
    await sees(teacher, "Problem 2 · <b>Quiet</b>");
    await teacher.waitForFunction(() => scrollY > 200);

    await press(teacher, "Set this homework (7)");
    await teacher.getByLabel("Due day").fill("0027-01-31");
    assert.equal(await teacher.locator("[type=date]:invalid").count(), 1);
    await teacher.getByLabel("Due day").fill("");
    const club = new URL(teacher.url()).searchParams.get("club");
    await site.wire({ type: "set_homework", key: KEY, club, title: "Theirs" }, "homework");
    await sees(teacher, "Another organiser has just set");
    await press(teacher, "Set it");
    await teacher.getByRole("dialog").getByText("Another organiser has just set").waitFor();
  });

  test("a draft takes puzzles by theme and from the editor, and outlasts a reload", async (t) => {
    const site = await Site.open(t, browser);
    const { teacher } = await openClub(site);
    await addFile(teacher, Buffer.alloc(500_001));
    await sees(teacher, "at most 500 kB");
    await press(teacher, "By theme");
    await teacher.getByLabel("How many").fill("2");
    await press(teacher, "Add");
    await press(teacher, "Take out puzzle 2");
    await sees(teacher, "Set this homework (1)");
    await press(teacher, "Your own position");
    for (const name of ["h8", "a1"]) await point(teacher, name).tap();
    await press(teacher, "Check and add");
    await sees(teacher, /no forced win|could not settle/);
    for (const name of ["i8", "a15", "j8", "o1"]) await point(teacher, name).tap();
    await teacher.reload();
    await press(teacher, "Check and add");
    await sees(teacher, "2. Open four");
    await teacher.reload();
    await sees(teacher, "Set this homework (2)");
  });
});

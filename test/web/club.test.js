// A club, as its teacher and its children use it.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import {
  act,
  buttons,
  DESKTOP,
  KEY,
  launchBrowser,
  looksRight,
  PHONE,
  play,
  press,
  sees,
  Site,
} from "./support.js";

const keyFor = (name) => `${KEY}-${name}`;
const inDialog = (page, text) => page.getByRole("dialog").last().getByText(text).first().waitFor();
const isTold = (page, text) => page.locator("#announcements").getByText(text).last().waitFor();
const row = (page, name) => page.locator(".club-row").filter({ hasText: name });
const rowButton = (page, name, label) =>
  row(page, name).getByRole("button", { name: label, exact: true });

/** A club that KEY organises, and its members by name. */
async function openClub(site, ...names) {
  const club = await site.ask({ type: "new_club", title: "Class 3B", name: "Ms Li" }, "club");
  const { members } =
    names.length > 0
      ? await site.ask({ type: "add_members", club: club.code, names }, "cards")
      : { members: [] };
  return { ...club, ...Object.fromEntries(members.map((member) => [member.name, member])) };
}

const rosterOf = async (site, { code }) => (await site.ask({ type: "roster", club: code })).members;

/** The organiser's page, over a link that the test can spoil. */
async function teacherAt(site, { code }) {
  const { page, link } = await site.visitByLink(`#key=${KEY}`, DESKTOP);
  await sees(page, "This device is linked.");
  await page.goto(`${site.url}?club=${code}`);
  await sees(page, "Class 3B");
  return { page, link };
}

async function childAt(site, { card, name }) {
  const page = await site.visit(`#card=${card}`, PHONE);
  await isTold(page, `Welcome, ${name}!`);
  return page;
}

async function paste(page, text) {
  await press(page, "Add names");
  await page.getByRole("textbox", { name: "Names" }).fill(text);
  await press(page, "Check the names");
}

async function typeCode(page, code) {
  await page.getByRole("textbox", { name: "Card or tournament code" }).fill(code);
  await press(page, "Go");
}

describe("a club on the page", () => {
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());

  test("is opened, and takes a pasted register once it has been corrected", async (t) => {
    const site = await Site.open(t, browser);
    const page = await site.visit("?club");
    await press(page, "New club");
    await page.getByLabel("Club's name").fill("<b>3B</b>");
    await page.getByRole("textbox", { name: "Your name" }).fill("Ms Li");
    await page
      .locator("dialog form")
      .evaluate((form) => (form.requestSubmit(), form.requestSubmit()));
    await page.getByRole("heading", { name: "<b>3B</b>" }).waitFor();

    const register = `序号\t姓名\t性别\n1\t王\u3000芳\t女\n\n2\t王芳\t女\n3\t${"Long".repeat(9)}\t男\n4\tCy\t男`;
    await paste(page, register);
    await inDialog(page, "Left out: 序号 姓名 性别");
    await inDialog(page, "so it gets a number");
    await press(page, "Add 4 names");
    await inDialog(page, "Shorten the marked names first.");
    await page.getByRole("textbox", { name: "Name 3" }).fill("Bo");
    await page.getByRole("checkbox", { name: "Add Cy" }).uncheck();
    await press(page, "Add 3 names");
    await inDialog(page, "3 names added.");
    await press(page, "Close");
    await sees(page, "Members (3)");

    await paste(page, "王芳、王芳、Bo、Cy");
    await press(page, "Add 1 name");
    await press(page, "Close");
    await row(page, "Cy").waitFor();
    await press(page, "Back");
    await sees(page, "My clubs");
    assert.equal(await page.locator("[data-club]").count(), 1);
  });

  test("asks for the host's password only where there is one", async (t) => {
    const site = await Site.open(t, browser, "--host-password", "sesame");
    const page = await site.visit("?club", PHONE);
    await press(page, "New club");
    await page.getByLabel("Club's name").fill("3B");
    await page.getByRole("textbox", { name: "Your name" }).fill("Ms Li");
    const password = page.getByLabel("Host's password");
    assert(await password.isHidden());
    await press(page, "Open the club");
    await password.fill("barley");
    await press(page, "Open the club");
    await inDialog(page, "That is not the host's password.");
    await password.fill("sesame");
    await press(page, "Open the club");
    await sees(page, "Start with Add names");
  });

  test("adds nobody twice when an answer is lost", async (t) => {
    const site = await Site.open(t, browser);
    const club = await openClub(site);
    const { page, link } = await teacherAt(site, club);
    await paste(page, Array.from({ length: 120 }, (_, at) => `Child ${at}`).join("\n"));
    link.down = ({ type }) => type !== "cards" || void link.mend();
    await press(page, "Add 120 names");
    await press(page, "Try again");
    await inDialog(page, "120 names added.");
    assert.equal((await site.ask({ type: "club", club: club.code })).members, 120);
  });

  test("prints each child's own code, eight to a page, though one was refused at first", async (t) => {
    const site = await Site.open(t, browser);
    const names = Array.from({ length: 20 }, (_, at) => `Child ${at}`);
    const club = await openClub(site, ...names);
    const { page, link } = await teacherAt(site, club);
    let answers = 0;
    link.down = (message) =>
      message.type !== "qr_code" ||
      ++answers !== 5 ||
      Object.assign(message, { type: "error", code: "rate_limited" });
    await press(page, "Print cards");
    await inDialog(page, "Phones cannot reach 127.0.0.1");
    await inDialog(page, "3 pages of A4 or Letter.");
    for (const format of ["A4", "Letter"])
      assert.equal(
        (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length,
        3,
      );

    await page.emulateMedia({ media: "print" });
    assert(await page.locator("main").isHidden());
    for (const name of ["Child 0", "Child 4", "Child 19"]) {
      const { card } = club[name];
      const printed = page.locator(".club-sheets .club-card").filter({ hasText: name });
      assert.equal(await site.scan(printed), `${site.url}#card=${card}`);
      assert.equal(
        await printed.locator(".club-code").innerText(),
        `${card.slice(0, 5)}-${card.slice(5, 10)}`,
      );
    }
  });

  test("takes a typed code, and asks before a shared tablet changes hands", async (t) => {
    const site = await Site.open(t, browser);
    const { code, Ann, Bo } = await openClub(site, "Ann", "Bo");
    const page = await site.visit(`?club=${code}`, PHONE);
    await sees(page, "That is for the club's members.");
    await typeCode(page, "AAAAA-AAAAA");
    await sees(page, "This card does not work");
    const wide = Ann.card
      .slice(5, 10)
      .replace(/./g, (it) => String.fromCharCode(it.charCodeAt(0) + 0xfee0));
    await typeCode(page, ` ${Ann.card.slice(0, 5).toLowerCase()} — ${wide}`);
    await isTold(page, "Welcome, Ann!");
    await looksRight(page);
    await page.locator(".club-own").getByText("Ann").dispatchEvent("pointerdown");
    assert.equal(await page.locator(".club-toast").count(), 0);

    const scan = () => page.evaluate((card) => (location.hash = `card=${card}`), Bo.card);
    await scan();
    await press(page, "Stay Ann");
    await page.locator(".club-own").getByText("Ann").waitFor();
    await scan();
    await press(page, "Switch to Bo");
    await isTold(page, "Welcome, Bo!");
    const session = await page.context().newCDPSession(page);
    const { entries } = await session.send("Page.getNavigationHistory");
    assert(entries.every(({ url }) => !url.includes("card=")));

    await press(page, "Sign out");
    await press(page, "Sign out");
    await isTold(page, "You have signed out.");
    await page.goto(`${site.url}?club=${code}`);
    await sees(page, "That is for the club's members.");
  });

  test("leads a card of a tournament that stands alone to that tournament", async (t) => {
    const site = await Site.open(t, browser);
    const { code } = await site.ask(
      { type: "new_tournament", title: "Cup", format: "swiss" },
      "tournament",
    );
    const { members } = await site.ask(
      { type: "add_members", club: code, names: ["Ann"] },
      "cards",
    );
    const page = await childAt(site, members[0]);
    await page.waitForURL(`**/?tournament=${code}`);
    await page.goto(`${site.url}?club`);
    await sees(page, "You have entered");
    await typeCode(page, "AAAA AAAA");
    await sees(page, "There is no tournament with that code.");
    await typeCode(page, code.toLowerCase());
    await page.waitForURL(`**/?tournament=${code}`);
  });

  test("lets an organiser try a card without becoming that child", async (t) => {
    const site = await Site.open(t, browser);
    const club = await openClub(site, "Ann");
    const { page } = await teacherAt(site, club);
    await page.goto(`${site.url}#card=${club.Ann.card}`);
    await sees(page, "This is Ann's card, and it works");
    await press(page, "Done");
    await row(page, "Ann").getByText("Card not used yet").waitFor();
    assert.equal(await buttons(page, "Sign out"), 0);
  });

  test("has challenges that are declined, played, watched and rated", async (t) => {
    const site = await Site.open(t, browser);
    const club = await openClub(site, "Ann", "Bo");
    const ann = await childAt(site, club.Ann);
    const key = keyFor("Bo");
    await site.ask({ type: "use_card", key, card: club.Bo.card }, "club");
    const challenge = {
      type: "challenge",
      key,
      club: club.code,
      member: club.Ann.member,
      settings: { opener: "other" },
    };
    await site.ask(challenge, "club");
    await sees(ann, "Bo challenges you");
    await sees(ann, "Freestyle · 15×15");
    assert.match(await ann.title(), /^\(1\)/);
    await looksRight(ann);
    await press(ann, "Decline");
    await ann.locator(".club-urgent").waitFor({ state: "hidden" });

    const bo = await site.wire({ type: "club", key, club: club.code, follow: true }, "club");
    await rowButton(ann, "Bo", "Challenge").click();
    await ann.getByLabel("Who starts").selectOption("creator");
    await press(ann, "Send the challenge");
    await ann.locator(".board").waitFor();
    const [{ room }] = (await site.ask({ type: "club", key, club: club.code })).challenges;
    await ann.goBack();
    await sees(ann, "You have challenged Bo");
    bo.send({ type: "resume", room, key });
    await sees(ann, "Bo has accepted, and waits for you");
    await press(ann, "Go to my board");
    await play(ann, "h8");
    act(bo, "a1");

    const { page: teacher } = await teacherAt(site, club);
    await rowButton(teacher, "Bo", "Watch").click();
    await teacher.locator("#point-a1.stone").waitFor();
    bo.send({ type: "resign" });
    await sees(ann, /You w[io]n/);
    await ann.goto(`${site.url}?club=${club.code}&member=${club.Ann.member}`);
    await ann.getByRole("img", { name: /The rating went/ }).waitFor();
    const [rating, ...results] = await ann.locator(".club-figure b").allInnerTexts();
    assert(parseInt(rating) > club.Ann.rating);
    assert.deepEqual(results, ["1", "0", "0"]);
    await looksRight(ann);
    await ann.getByRole("button", { name: /Won.*Bo/ }).click();
    await ann.locator("#point-h8.stone").waitFor();
  });

  test("takes a child who waits there to the board, also after a restart", async (t) => {
    const site = await Site.open(t, browser);
    const { code, Ann, Bo } = await openClub(site, "Ann", "Bo");
    const ann = await childAt(site, Ann);
    await site.relay.kill();
    await sees(ann, "Reconnecting…");
    await site.start();
    const opening = { type: "new_tournament", club: code, title: "Cup", format: "swiss" };
    const { code: tournament } = await site.ask(opening, "tournament");
    await press(ann, "Enter");
    await ann.waitForURL(/tournament=/);
    await ann.goBack();
    await sees(ann, "You have entered");
    await site.ask(
      { type: "set_entry", tournament, members: [Bo.member], status: "playing" },
      "tournament",
    );
    await site.ask({ type: "next_round", tournament }, "tournament");
    await ann.waitForURL(/tournament=|room=/);
  });

  test("says why a tournament has no games to download", async (t) => {
    const site = await Site.open(t, browser);
    const club = await openClub(site, "Ann", "Bo");
    const opening = { type: "new_tournament", club: club.code, title: "Cup", format: "swiss" };
    const { code: tournament } = await site.ask(opening, "tournament");
    const members = [club.Ann.member, club.Bo.member];
    await site.ask({ type: "set_entry", tournament, members, status: "playing" }, "tournament");
    await site.ask({ type: "next_round", tournament }, "tournament");
    const { page } = await teacherAt(site, club);
    await page.goto(`${site.url}?tournament=${tournament}`);
    await press(page, "Menu");
    await page.getByRole("link", { name: "Games as SGF" }).click();
    await page.getByRole("dialog").getByText("No game has been played out here yet.").waitFor();
  });

  test("renames, silences, reissues and removes a member", async (t) => {
    const site = await Site.open(t, browser);
    const club = await openClub(site, "Ann", "Bo");
    const ann = await childAt(site, club.Ann);
    const { page } = await teacherAt(site, club);
    await rowButton(page, "Ann", "Manage").click();
    await page.getByRole("textbox", { name: "Name" }).fill("Anna");
    await press(page, "Rename");
    await inDialog(page, "Saved.");
    await press(page, "Silence");
    await row(ann, "Anna").getByText("Silenced").waitFor();
    assert.equal(await buttons(ann, "Manage"), 0);

    await press(page, "New card");
    await press(page, "New card");
    await sees(ann, "That is for the club's members.");
    await typeCode(ann, await page.locator("dialog .club-code").innerText());
    await isTold(ann, "Welcome, Anna!");
    await inDialog(page, "A device is signed in with this card.");
    await press(page, "Close");
    await press(page, "Remove");
    await press(page, "Remove");
    await sees(ann, "That is for the club's members.");
    await sees(page, "Members (1)");
    assert.deepEqual(
      (await rosterOf(site, club)).map(({ name }) => name),
      ["Bo"],
    );
  });

  test("shows its chat to an organiser, as text", async (t) => {
    const site = await Site.open(t, browser);
    const club = await openClub(site, "Ann", "Bo");
    const { page } = await teacherAt(site, club);
    await press(page, "Chat: off");
    await press(page, "Turn chat on");
    await inDialog(page, "Chat is on in every game.");
    const key = keyFor("Bo");
    await site.ask({ type: "use_card", key, card: club.Bo.card }, "club");
    const { challenges } = await site.ask(
      { type: "challenge", key, club: club.code, member: club.Ann.member },
      "club",
    );
    const bo = await site.wire({ type: "resume", key, room: challenges[0].room });
    bo.send({ type: "chat", text: "<i>boo</i>" });
    await inDialog(page, "<i>boo</i>");
    await press(page, "Manage");
    await press(page, "Silence");
    await inDialog(page, "Cannot write in any chat.");
  });

  test("gains and loses an organiser, and is renamed and deleted", async (t) => {
    const site = await Site.open(t, browser);
    const { page } = await teacherAt(site, await openClub(site));
    await press(page, "Organisers");
    await press(page, "Invite an organiser");
    const link = await page.getByRole("textbox", { name: "Invite an organiser" }).inputValue();
    const colleague = await site.visit(new URL(link).hash, PHONE);
    await colleague.getByRole("textbox", { name: "Your name" }).fill("Mr Wu");
    await press(colleague, "Become an organiser");
    await isTold(colleague, "Welcome, Mr Wu!");
    await looksRight(colleague);
    await inDialog(page, "Mr Wu");
    await press(page, "Remove");
    await inDialog(page, "Remove Mr Wu as an organiser?");
    await press(page, "Remove");
    await sees(colleague, "That is for the club's members.");
    await press(page, "Close");

    await press(page, "Club settings");
    await page.getByRole("textbox", { name: "Club's name" }).fill("Class 4B");
    await press(page, "Rename");
    await inDialog(page, "Saved.");
    await press(page, "Delete the club");
    await press(page, "Delete the club");
    await inDialog(page, "That is not the club's name.");
    await page.getByRole("textbox", { name: "To confirm" }).fill("class 4b");
    await press(page, "Delete the club");
    await isTold(page, "The club is deleted.");
    await sees(page, "will be listed here");
  });

  test("is listed and entered on either relay behind a proxy", async (t) => {
    const site = await Site.behindProxy(t, browser);
    const page = await (await site.device(PHONE)).newPage();
    for (const query of ["M", "A"]) {
      const opening = { type: "new_club", room: query, title: `Club ${query}`, name: "Ms Li" };
      const { code } = await site.ask(opening, "club");
      assert.equal(/^[M-Z5-9]/.test(code), query === "M");
      const { members } = await site.ask(
        { type: "add_members", club: code, names: ["Ann"] },
        "cards",
      );
      await page.goto(`${site.url}#card=${members[0].card}`);
      await sees(page, `Club ${query}`);
    }
    await press(page, "Back");
    await sees(page, "Club M");
    await sees(page, "Club A");
  });
});

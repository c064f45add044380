// How the page gets into a browser, and what happens when it cannot.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { connect, createServer } from "node:net";
import { once } from "node:events";
import { DESKTOP, launchBrowser, PHONE, Site } from "./support.js";

const firstScreen = (page) => page.locator("main button").first().waitFor();
const roomScreen = (page) => page.locator(".board").waitFor();

async function saysItFailed(page) {
  for (const words of ["could not be loaded", "未能加载"])
    await page.getByRole("alert").getByText(words).waitFor();
}

/** Stands before the relay, and notes what really crosses the wire, WebSockets and boards apart. */
async function meter(t, site) {
  const seen = { requests: [], bytes: 0 };
  const server = createServer((browser) => {
    const relay = connect(site.port, "127.0.0.1");
    let counts = true;
    browser.on("data", (data) => {
      const target = /^GET (\S+)/.exec(data)?.[1];
      if (target) counts = !/^\/ws|\.jpg$/.test(target);
      if (target && counts) seen.requests.push(target);
    });
    relay.on("data", (data) => (seen.bytes += counts ? data.length : 0));
    for (const end of [browser, relay]) end.on("error", () => {}).unref();
    browser.pipe(relay).pipe(browser);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close());
  return Object.assign(seen, { url: `http://127.0.0.1:${server.address().port}/` });
}

describe("loading the page", () => {
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());

  for (const [query, shown] of [
    ["", firstScreen],
    ["?room=TEA", roomScreen],
  ]) {
    test(`at /${query} costs what docs/web.md says, and a return costs one request`, async (t) => {
      const [, requests, kilobytes] = readFileSync("docs/web.md", "utf8").match(
        /at\s+most\s+(\d+)\s+requests\s+and\s+(\d+)\s+KB/,
      );
      const seen = await meter(t, await Site.open(t, browser));
      const device = await browser.newContext({ ...PHONE, locale: "zh-CN" });
      t.after(() => device.close());
      const page = await device.newPage();
      await page.goto(seen.url + query);
      await shown(page);
      await page.waitForLoadState("networkidle");
      t.diagnostic(`${seen.bytes / 1000} KB in ${seen.requests.join(" ")}`);
      assert.equal(await page.locator("html").getAttribute("lang"), "zh-CN");
      assert(seen.requests.length <= requests && seen.bytes <= 1000 * kilobytes);

      await page.goto("about:blank");
      seen.requests = [];
      await page.goto(seen.url + query);
      await shown(page);
      assert.deepEqual(seen.requests, [`/${query}`]);
    });
  }

  test("asks for the first screen without waiting for the main script", async (t) => {
    const site = await Site.open(t, browser);
    const page = await (await site.device(DESKTOP)).newPage();
    const asked = Promise.all(
      [/\/session_screen-/, /\/chunk-/].map((name) => page.waitForRequest(name)),
    );
    await page.route(/main\.js/, (route) => asked.then(() => route.continue()));
    await page.goto(`${site.url}?room=TEA`);
    await roomScreen(page);
  });

  for (const missing of [/\.js$/, /\/session_screen-/, /\.css$/]) {
    test(`says in both languages that ${missing} did not come, and tries again`, async (t) => {
      const site = await Site.open(t, browser);
      const page = await (await site.device(DESKTOP)).newPage();
      await page.route(missing, (route) => route.abort());
      await page.goto(`${site.url}?room=TEA`);
      await saysItFailed(page);
      await page.unroute(missing);
      await page.locator("#load-failure").waitFor({ state: "detached" });
      await roomScreen(page);
    });
  }

  test("reloads a tab whose scripts went with an upgrade, once the relay is back", async (t) => {
    const site = await Site.open(t, browser);
    const page = await (await site.device(DESKTOP)).newPage();
    // The first load is of an older page, whose folder the relay does not have.
    await page.route(/\/session_screen-/, (route) => route.fulfill({ status: 404 }), { times: 1 });
    await page.goto(site.url);
    await firstScreen(page);
    await site.relay.kill();
    const asked = page.waitForEvent("requestfailed", (request) => request.method() === "HEAD");
    await page.evaluate(() => {
      history.pushState(null, "", "?room=TEA");
      dispatchEvent(new PopStateEvent("popstate"));
    });
    await asked;
    await saysItFailed(page);
    await site.start();
    await roomScreen(page);
  });
});

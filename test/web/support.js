import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { faultsOnScreen } from "./geometry.js";

const programs = process.env.GOMOKU_PROGRAMS ?? "build/bin";

export const PATIENCE_MS = Number(process.env.GOMOKU_PATIENCE_MS ?? 30_000);
export const PHONE = { viewport: { width: 360, height: 560 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export function onPath(program) {
  const found = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
  assert(found, `${program} is not on the PATH`);
  return found;
}

export const launchBrowser = () =>
  chromium.launch({
    executablePath: onPath("chromium"),
    args: ["--disable-gpu", "--disable-quic"],
  });

/** Reads lines as they come. `until` gives the next one that passes the test. */
export function lines(input) {
  const reader = createInterface({ input })[Symbol.asyncIterator]();
  return async function until(test) {
    for (;;) {
      const { value, done } = await reader.next();
      assert(!done, `the output ended before ${test}`);
      if (test(value)) return value;
    }
  };
}

/** A relay on loopback with all who visit it, until the test ends. */
export class Site {
  folder = mkdtempSync(join(tmpdir(), "gomoku-"));
  port = 0;
  /** The pages' own errors, and whatever they asked of another host. */
  faults = [];
  #endings = [];

  static async open(t, browser, ...flags) {
    const site = Site.#forTest(t, browser, flags);
    await site.start();
    return site;
  }

  /** packaging/haproxy.cfg in front of two relays. Codes from M to Z go to `relays[1]`. */
  static async behindProxy(t, browser) {
    const site = Site.#forTest(t, browser, []);
    site.relays = [];
    for (const initials of ["ACDEFHJK34", "MNPRTWXY79"])
      site.relays.push(
        await Site.open(t, browser, "--proxy-protocol", "--code-initials", initials),
      );
    const certificate = join(site.folder, "relay.pem");
    const request =
      "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost";
    const files = ["-out", certificate, "-keyout", `${certificate}.key`];
    execFileSync("openssl", [...request.split(" "), ...files], { stdio: "ignore" });
    // HAProxy inherits the listening socket, so no other program can take its port first.
    const listener = createServer().listen(0, "127.0.0.1");
    await once(listener, "listening");
    site.port = listener.address().port;
    const env = {
      GOMOKU_PLAIN: "fd@3",
      GOMOKU_TLS: join(site.folder, "tls.sock"),
      GOMOKU_CERTIFICATE: certificate,
      GOMOKU_FIRST: `127.0.0.1:${site.relays[0].port}`,
      GOMOKU_SECOND: `127.0.0.1:${site.relays[1].port}`,
      ...(process.getuid() !== 0 && { GOMOKU_NOT_ROOT: "1" }),
    };
    const stdio = ["ignore", "ignore", "inherit", listener._handle.fd];
    const flags = ["-db", "-n", "100", "-f", "packaging/haproxy.cfg"];
    const proxy = spawn("/usr/sbin/haproxy", flags, { env, stdio });
    const ended = once(proxy, "exit");
    site.#endings.push(() => (proxy.kill("SIGKILL"), ended));
    listener.close();
    return site;
  }

  static #forTest(t, browser, flags) {
    const site = Object.assign(new Site(), { browser, flags });
    t.after(async () => {
      for (const end of site.#endings.reverse()) await end();
      rmSync(site.folder, { recursive: true });
      assert.deepEqual(site.faults, []);
    });
    return site;
  }

  get url() {
    return `http://127.0.0.1:${this.port}/`;
  }

  async start() {
    const address = ["--bind", "127.0.0.1", "--port", String(this.port)];
    // At idle priority and full depth, a review would wait for every other test, and slow them.
    const analysis = [["--eager-analysis"], ["--analysis-nodes", "5000"]];
    const flags = [
      ...analysis.filter(([name]) => !this.flags.includes(name)).flat(),
      ...this.flags,
    ];
    this.relay = this.run("relay", ...address, "--data", this.folder, ...flags);
    this.port = Number((await this.relay.until(() => true)).split(":").at(-1));
  }

  run(program, ...flags) {
    const options = { env: { HOME: this.folder }, stdio: ["pipe", "pipe", "ignore"] };
    const child = spawn(join(programs, program), flags, options);
    const ended = once(child, "exit");
    const kill = () => (child.kill("SIGKILL"), ended);
    this.#endings.push(kill);
    return { until: lines(child.stdout), type: (line) => child.stdin.write(`${line}\n`), kill };
  }

  terminal(...flags) {
    return this.run("gomoku-client", "--terminal", "--host", `127.0.0.1:${this.port}`, ...flags);
  }

  /** A bare client of the protocol, once it is in its room, or has that answer. */
  async wire(first, answer = "state") {
    const socket = connect(this.port, "127.0.0.1").on("error", () => {});
    this.#endings.push(() => socket.destroy());
    const until = lines(socket);
    const wire = {
      send: (command) => socket.write(`${JSON.stringify(command)}\n`),
      drop: () => socket.destroy(),
      expect: async (type) => JSON.parse(await until((line) => JSON.parse(line).type === type)),
    };
    wire.send({ ...first, version: 2 });
    wire.state = await wire.expect(answer);
    return wire;
  }

  /** Sends one command, as `KEY` unless it has a key, over a connection of its own. */
  async ask(command, answer = command.type) {
    const wire = await this.wire({ key: KEY, ...command }, answer);
    wire.drop();
    return wire.state;
  }

  /** What the QR code in that part of a page says. */
  async scan(locator) {
    const path = join(this.folder, "code.png");
    await locator.screenshot({ path });
    return execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", path]).toString().trim();
  }

  /** A game of one stone, which Bo resigns to the player with that key. Gives its id. */
  async finishedGame(room, key, name = "Ann") {
    const ann = await this.wire({ type: "create", room, key, name });
    const bo = await this.wire({ type: "join", room, name: "Bo" });
    ann.send({ type: "move", x: 7, y: 7 });
    await bo.expect("moved");
    bo.send({ type: "leave" });
    const { game } = await ann.expect("over");
    ann.send({ type: "leave" });
    await ann.expect("left");
    return game;
  }

  /** Ann, with `KEY`, ignores Bo's open three at move 7, and loses. Both stay in the room. */
  async lostGame(room) {
    const ann = await this.wire({ type: "create", room, key: KEY, name: "Ann" });
    const bo = await this.wire({ type: "join", room, name: "Bo" });
    for (const [ply, name] of "h8 i8 h9 j9 e5 k10 c3 l11 m12 h7".split(" ").entries()) {
      act([ann, bo][ply % 2], name);
      await Promise.all([ann.expect("moved"), bo.expect("moved")]);
    }
    return { game: (await ann.expect("over")).game, ann, bo };
  }

  async device(options) {
    const context = await this.browser.newContext({ locale: "en-GB", ...options });
    this.#endings.push(() => context.close());
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (error) => this.faults.push(error.error().stack));
    context.on(
      "console",
      (message) => /Content.Security/.test(message.text()) && this.faults.push(message.text()),
    );
    context.on(
      "request",
      (request) => request.url().includes(this.url) || this.faults.push(request.url()),
    );
    return context;
  }

  async visit(query, options = DESKTOP) {
    const page = await (await this.device(options)).newPage();
    await page.goto(this.url + query);
    return page;
  }

  /** As `visit`, over a link that the test can spoil. */
  async visitByLink(query, options = DESKTOP) {
    const page = await (await this.device(options)).newPage();
    const link = await Link.of(page);
    await page.goto(this.url + query);
    return { page, link };
  }
}

/** Stands between a page and its relay. */
class Link {
  /** All that the page has sent. */
  sent = [];
  /** Each says whether a message gets through, and may change it. */
  up = () => true;
  down = () => true;
  delayMs = 0;
  #refusing = false;
  #sockets = [];

  static async of(page) {
    const link = new Link();
    await page.routeWebSocket(/\/ws/, (tab) => {
      if (link.#refusing) return tab.close();
      const relay = tab.connectToServer();
      const pass = (message, to) =>
        setTimeout(() => to.send(JSON.stringify(message)), link.delayMs);
      link.#sockets.push(tab, relay);
      tab.onMessage((text) => {
        const message = JSON.parse(text);
        link.sent.push(message);
        if (link.up(message)) pass(message, relay);
      });
      relay.onMessage((text) => {
        const message = JSON.parse(text);
        if (link.down(message)) pass(message, tab);
      });
      relay.onClose(() => setTimeout(() => tab.close(), link.delayMs));
    });
    return link;
  }

  /** Nothing gets through, and nobody is told. */
  stall() {
    this.up = this.down = () => false;
  }

  /** Closes each connection, and refuses new ones. */
  async cut() {
    this.#refusing = true;
    await Promise.all(this.#sockets.splice(0).map((socket) => socket.close()));
  }

  async mend() {
    await this.cut();
    this.up = this.down = () => true;
    this.#refusing = false;
  }
}

export const KEY = "a-key-for-tests-0123456789abcdefg";

/** The key that this browser plays with. */
export const keyOf = (page) =>
  page.evaluate(() => JSON.parse(localStorage["gomoku.player"] ?? "{}").key);

/** As if the tab had gone out of sight, or come back. */
export const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

/** Waits until the page has been laid out, and has answered, at that size. */
export async function resize(page, width, height) {
  await page.setViewportSize({ width, height });
  await page.waitForFunction((wanted) => innerHeight === wanted, height);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

export const looksRight = async (page) => assert.deepEqual(await page.evaluate(faultsOnScreen), []);

export const buttons = (page, name) => page.getByRole("button", { name, exact: true }).count();

export const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();
export const sees = (page, text) =>
  page.locator("main").getByText(text).filter({ visible: true }).first().waitFor();

/** The second tap comes once `changed` has, though by the page's clock only a moment later. */
export async function doubleTapOn(target, changed) {
  const page = target.page();
  await target.tap({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  await page.evaluate(() => {
    const later = setTimeout;
    const held = [];
    window.setTimeout = (step, wait) =>
      wait > 100 && wait < 1000 ? held.push(step) : later(step, wait);
    window.letTimePass = () => ((window.setTimeout = later), held.forEach((step) => step()));
  });
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await changed();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.evaluate(() => window.letTimePass());
}

/** From a room's menu. */
export async function choose(page, name) {
  await page.locator("[data-id=menu]").click();
  await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
}

export async function giveName(page, name) {
  await choose(page, "Your name");
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await press(page, "OK");
}

export async function saveRecord(page) {
  await press(page, "Share or save");
  const link = page.getByRole("link", { name: "Save as SGF" });
  return (await Promise.all([page.waitForEvent("download"), link.click()]))[0];
}

/** A point of the 15×15 board as the wire has it. */
export const at = (name) => [name.charCodeAt(0) - 97, 15 - Number(name.slice(1))];

/** Sends stones such as `h8`, options, numbers and lists of proposals. */
export function act(wire, ...answers) {
  for (const answer of answers) {
    if (Array.isArray(answer)) wire.send({ type: "propose", points: answer.map(at) });
    else if (typeof answer === "number") wire.send({ type: "declare", count: answer });
    else if (/\d/.test(answer)) wire.send({ type: "move", x: at(answer)[0], y: at(answer)[1] });
    else wire.send({ type: "choose", option: answer });
  }
}

export const point = (page, name) => page.locator(`#point-${name}`);
export const stone = (page, name, colour) =>
  page.locator(`#point-${name}.stone.${colour}`).waitFor();

export async function play(page, name) {
  await sees(page, /Your turn/);
  await point(page, name).click();
  await page.locator(`#point-${name}.stone`).waitFor();
}

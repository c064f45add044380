import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const programs = process.env.GOMOKU_PROGRAMS ?? "build/bin";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export function launchBrowser() {
  const executablePath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  assert(executablePath, "chromium is not on the PATH");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Reads lines as they come. `until` gives the next one that passes the test. */
function lines(input) {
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
    const site = Object.assign(new Site(), { browser, flags });
    t.after(async () => {
      for (const end of site.#endings.reverse()) await end();
      rmSync(site.folder, { recursive: true });
      assert.deepEqual(site.faults, []);
    });
    await site.start();
    return site;
  }

  get url() {
    return `http://127.0.0.1:${this.port}/`;
  }

  async start() {
    const address = ["--bind", "127.0.0.1", "--port", String(this.port)];
    this.relay = this.run("relay", ...address, "--data", this.folder, ...this.flags);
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

  /** A bare client of the protocol, once it is in its room. */
  async wire(first) {
    const socket = connect(this.port, "127.0.0.1").on("error", () => {});
    this.#endings.push(() => socket.destroy());
    const until = lines(socket);
    const wire = {
      send: (command) => socket.write(`${JSON.stringify(command)}\n`),
      expect: async (type) => JSON.parse(await until((line) => JSON.parse(line).type === type)),
    };
    wire.send(first);
    wire.state = await wire.expect("state");
    return wire;
  }

  async device(options) {
    const context = await this.browser.newContext({ locale: "en-GB", ...options });
    this.#endings.push(() => context.close());
    context.setDefaultTimeout(30_000);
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
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();
export const sees = (page, text) => page.locator("main").getByText(text).first().waitFor();
export const point = (page, name) => page.locator(`#point-${name}`);
export const stone = (page, name, colour) =>
  page.locator(`#point-${name}.stone.${colour}`).waitFor();

export async function play(page, name) {
  await sees(page, /Your turn/);
  await point(page, name).click();
  await page.locator(`#point-${name}.stone`).waitFor();
}

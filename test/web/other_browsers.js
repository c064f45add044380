// Firefox and WebKit as Debian ships them, which Playwright cannot drive. Each gives the same few
// steps, with real clicks.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { lines, onPath, PATIENCE_MS } from "./support.js";

/** Gives the first true thing that `probe` does. */
export async function eventually(probe, what) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(50)) {
    const found = await probe();
    if (found) return found;
  }
  assert.fail(`never happened: ${what}`);
}

export async function firefox(t) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr"),
    defaultViewport: { width: 360, height: 560 },
    timeout: 4 * PATIENCE_MS,
    extraPrefsFirefox: { "intl.accept_languages": "en" },
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  return {
    go: (url) => page.goto(url),
    evaluate: (step, ...values) => page.evaluate(step, ...values),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
  };
}

/** Until the test ends, with all that it starts. */
function start(t, program, flags, options) {
  const child = spawn(onPath(program), flags, { ...options, detached: true });
  const ended = once(child, "exit");
  t.after(() => (process.kill(-child.pid), ended));
  return child;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Through its WebDriver, on a display of its own. */
export async function webkit(t) {
  const screen = ["-displayfd", "1", "-noreset", "-screen", "0", "1280x1024x24"];
  const display = start(t, "Xvfb", screen, { stdio: ["ignore", "pipe", "ignore"] });
  const home = mkdtempSync(join(tmpdir(), "gomoku-"));
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    DISPLAY: `:${await lines(display.stdout)(() => true)}`,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  const port = await freePort();
  start(t, "WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });
  t.after(() => rmSync(home, { recursive: true, maxRetries: 5 }));

  let base = `http://127.0.0.1:${port}`;
  const call = async (path, body) => {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(base + path, request);
    const { value } = await response.json();
    assert(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  };
  await eventually(() => call("/status").catch(() => false), "WebKitWebDriver listens");
  base += `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
  return {
    go: (url) => call("/url", { url }),
    evaluate: (step, ...args) =>
      call("/execute/sync", { script: `return (${step})(...arguments)`, args }),
    click(x, y) {
      const steps = [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return call("/actions", { actions: [{ type: "pointer", id: "mouse", actions: steps }] });
    },
    screenshot: async () => Buffer.from(await call("/screenshot"), "base64"),
  };
}

// The build puts this inside index.html, so that it runs when no other script can be loaded. It
// fetches the first screen early, and reloads a page that lacks a script or its styles.

const SLOW_MS = 8000;
const STALLED_MS = 30_000;
const RETRY_MS = 3000;

const { folder, home, room } = document.currentScript?.dataset ?? {};
/** The first screen takes its place in the document. @type {HTMLElement | null} */
let notice = null;
let failed = false;

/** @param {Partial<HTMLLinkElement>} link */
const preload = (link) => document.head.append(Object.assign(document.createElement("link"), link));

/** A reload while the relay is away would end on the browser's own error page, so ask first. */
async function reloadOnceReachable() {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), SLOW_MS);
  const asking = fetch(location.pathname, { method: "HEAD", signal: giveUp.signal });
  if ((await asking.catch(() => undefined))?.ok) location.reload();
  else setTimeout(reloadOnceReachable, RETRY_MS * (1 + Math.random()));
}

function showFailure() {
  if (!notice) return;
  notice.hidden = false;
  document.body.prepend(notice);
}

function fail() {
  if (failed) return;
  failed = true;
  showFailure();
  // An old tab, whose scripts went with an upgrade, reloads at once. A new one must not spin.
  setTimeout(reloadOnceReachable, RETRY_MS * (1 + Math.random()) - performance.now());
}

// This comes once the body is parsed, and before any module runs.
document.addEventListener("readystatechange", () => {
  notice ??= document.getElementById("load-failure");
  if (failed) showFailure();
});
addEventListener(
  "error",
  ({ target }) => {
    if (
      target instanceof Element &&
      target.matches(`script[src^="${folder}"], [rel=stylesheet][href^="${folder}"]`)
    )
      fail();
  },
  true,
);
// See load.js.
addEventListener("loadfailure", fail);
setTimeout(() => notice?.toggleAttribute("hidden", false), SLOW_MS);
setTimeout(() => notice?.isConnected && fail(), STALLED_MS);

const isRoom = new URLSearchParams(location.search).has("room");
for (const chunk of (isRoom ? room : home)?.split(" ") ?? [])
  preload({ rel: "modulepreload", href: `${folder}/${chunk}` });

// Runs inside the page. Each function stands alone, since only its text gets there.

/** What a person would find wrong with the screen, or with the dialog that is open. */
export function faultsOnScreen() {
  const faults = [];
  const root = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const inRoom = root.querySelector(".room") !== null;
  const name = (node) => `${node.localName} "${node.textContent.slice(0, 30)}"`;
  const isShown = (node) =>
    node.getClientRects().length > 0 && !node.closest(".unseen, .sign > span, option, .board");
  const all = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
  const isOnScreen = ({ left, top, right, bottom }) =>
    left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || (inRoom && scrollHeight > innerHeight)) faults.push("it scrolls");
  for (const node of all("button, select, input, a")) {
    const { width, height } = node.getBoundingClientRect();
    if (Math.min(width, height) < 43.5) faults.push(`${name(node)} is ${width}×${height}`);
  }
  // A list scrolls by itself.
  const needed = all(
    ".room :is(button:not(.list *), select, .player, #status, .message), .dialog-foot",
  );
  for (const node of [...needed, ...root.querySelectorAll(".board")]) {
    if (!isOnScreen(node.getBoundingClientRect())) faults.push(`${name(node)} is off the screen`);
  }
  for (const node of all(
    ".room :is(button, #status, .player, .player small, time), .menu button",
  )) {
    if (node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 3)
      faults.push(`${name(node)} is cut off`);
  }
  for (const node of all("dialog :is(input:read-write, select):focus")) {
    const foot = root.querySelector(".dialog-foot").getBoundingClientRect();
    const { top, bottom } = node.getBoundingClientRect();
    if (top < 0 || bottom > Math.min(foot.top, innerHeight) + 1)
      faults.push(`${name(node)} has the focus, out of sight`);
  }
  const first = root.querySelector(".message p");
  if (first && first.offsetHeight > first.parentElement.clientHeight + 1)
    faults.push(`${name(first)} is cut off`);

  const rects = needed.map((node) => [node, node.getBoundingClientRect()]);
  for (const [one, a] of rects) {
    for (const [other, b] of rects) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (one !== other && across > 1 && down > 1) faults.push(`${name(one)} covers another`);
    }
  }

  // As WCAG 2 defines it.
  const luminance = (colour) => {
    const [red, green, blue] = colour.match(/[\d.]+/g).map((byte) => {
      const part = byte / 255;
      return part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4;
    });
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const backdrop = (node) => {
    const colour = getComputedStyle(node).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? backdrop(node.parentElement) : colour;
  };
  for (const node of all("*")) {
    if (![...node.childNodes].some((child) => child.nodeValue?.trim())) continue;
    const ratio = luminance(getComputedStyle(node).color) / luminance(backdrop(node));
    if (Math.max(ratio, 1 / ratio) < 4.5) faults.push(`${name(node)} has contrast ${ratio}`);
  }
  return faults;
}

/** Whether one can type in the chat, and read its last line. */
export const chatIsUsable = () =>
  [".chat input", ".chat .list > :last-child"].every((selector) => {
    const node = document.querySelector(selector);
    const { x, bottom, width } = node.getBoundingClientRect();
    return width > 200 && node.contains(document.elementFromPoint(x + 5, bottom - 5));
  });

/** Where the parts are that must never move. */
export const fixedPlaces = () =>
  [".board", ".status-row", ".message-row", "[data-id=menu]", "[data-id=chat]"].map((selector) =>
    JSON.stringify(document.querySelector(selector).getBoundingClientRect()),
  );

import { ask } from "../net/requests.js";
import { box, element, fill } from "./dom.js";
import { svg } from "./svg.js";
import { tr } from "../text/translate.js";

const RETRY_MS = 3000;

/** @param {string[]} rows They include the white border. */
export function qrCode(rows) {
  const side = rows.length;
  const squares = rows.flatMap((row, y) =>
    [...row].map((module, x) => (module === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return svg(
    "svg",
    { class: "qr", viewBox: `0 0 ${side} ${side}`, role: "img", "aria-label": tr("QR code") },
    svg("rect", { width: side, height: side, fill: "#fff" }),
    svg("path", { d: squares.join(""), "shape-rendering": "crispEdges" }),
  );
}

/** Blank until the relay has made it. @param {string} text */
export function qrCodeOf(text) {
  const picture = box("qr");
  async function draw() {
    const answer = await ask("qr_code", { text });
    if (answer.type !== "error") return fill(picture, qrCode(answer.rows));
    fill(picture, element("p", {}, tr(answer.message)));
    setTimeout(() => picture.isConnected && draw(), RETRY_MS);
  }
  void draw();
  return picture;
}

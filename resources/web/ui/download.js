import { element, fill } from "./dom.js";
import { existingKey } from "../storage.js";
import { tr } from "../text/translate.js";

const KEEP_DOWNLOAD_MS = 60_000;

/**
 * A link cannot carry the key.
 * @param {{ href: string, download: string }} link @param {HTMLElement} problem
 */
export async function downloadWithKey({ href, download }, problem) {
  try {
    const answer = await fetch(href, { headers: { Authorization: `Bearer ${existingKey()}` } });
    if (!answer.ok) return fill(problem, tr((await answer.text()).trim()));
    const file = URL.createObjectURL(await answer.blob());
    element("a", { href: file, download }).click();
    setTimeout(() => URL.revokeObjectURL(file), KEEP_DOWNLOAD_MS);
  } catch {
    fill(problem, tr("Cannot reach {}.", location.host));
  }
}

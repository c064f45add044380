import { element, fill } from "./dom.js";
import { playerKey } from "../storage.js";
import { tr } from "../text/translate.js";

const KEEP_DOWNLOAD_MS = 60_000;

/**
 * A link cannot carry the key.
 * @param {{ href: string, download: string }} link @param {HTMLElement} problem
 * @param {string} [ifMissing] What to say if the relay has no such file.
 */
export async function downloadWithKey({ href, download }, problem, ifMissing) {
  try {
    const answer = await fetch(href, { headers: { Authorization: `Bearer ${playerKey()}` } });
    if (answer.status === 404 && ifMissing) return fill(problem, ifMissing);
    if (!answer.ok) return fill(problem, tr((await answer.text()).trim()));
    const file = URL.createObjectURL(await answer.blob());
    element("a", { href: file, download }).click();
    setTimeout(() => URL.revokeObjectURL(file), KEEP_DOWNLOAD_MS);
  } catch {
    fill(problem, tr("Cannot reach {}.", location.host));
  }
}

// Tells a tab that is playing from one that a phone has closed or frozen: only the first answers.

const ANSWER_MS = 250;

const channel = "BroadcastChannel" in window ? new BroadcastChannel("gomoku") : null;
let held = "";

channel?.addEventListener("message", ({ data }) => {
  if (held && data.asks === held) channel.postMessage({ holds: held });
});

/** @param {string} token Empty for none. */
export function hold(token) {
  held = token;
}

/** @param {string} token */
export async function isHeldByAnotherTab(token) {
  let answered = false;
  const listen = (/** @type {MessageEvent} */ { data }) => (answered ||= data.holds === token);
  channel?.addEventListener("message", listen);
  channel?.postMessage({ asks: token });
  await new Promise((resolve) => setTimeout(resolve, ANSWER_MS));
  channel?.removeEventListener("message", listen);
  return answered;
}

// Tells a tab that is playing from one that a phone has closed or frozen: only the first answers.

const ANSWER_MS = 1500;

const channel = "BroadcastChannel" in window ? new BroadcastChannel("gomoku") : null;
let held = "";

channel?.addEventListener("message", ({ data }) => {
  if (held && data.asks === held) channel.postMessage({ holds: held });
});

/** @param {string} token Empty for none. */
export function hold(token) {
  held = token;
}

/** @param {string} token @returns {Promise<boolean>} */
export function isHeldByAnotherTab(token) {
  return new Promise((resolve) => {
    setTimeout(() => resolve(false), ANSWER_MS);
    channel?.addEventListener("message", ({ data }) => data.holds === token && resolve(true));
    channel?.postMessage({ asks: token });
  });
}

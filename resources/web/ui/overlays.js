// Back closes a dialog or a panel. While any is open, the history has one more entry for it.

/** What closes each, the topmost last. @type {(() => void)[]} */
const closers = [];
/** The address of the entry beneath ours, while we are on ours. That outlasts a reload. */
let beneath = history.length > 1 ? (history.state?.beneath ?? "") : "";
/** Our entry was the last to be left, so Forward leads to it. */
let isAhead = false;
/** We are taking our entry away. @type {{ done: Promise<void>, finish(): void, address: string } | undefined} */
let leaving;

function matchHistory() {
  if (leaving || closers.length > 0 === (beneath !== "")) return;
  if (beneath) {
    let finish = () => {};
    const done = new Promise((resolve) => (finish = () => resolve(undefined)));
    leaving = { done, finish, address: location.href };
    history.back();
  } else {
    beneath = location.href;
    history.pushState({ ...history.state, beneath }, "");
  }
}

/** Gives what to call once it has closed. @param {() => void} close */
export function addOverlay(close) {
  closers.push(close);
  matchHistory();
  return () => {
    if (closers.includes(close)) closers.splice(closers.indexOf(close), 1);
    // Later, since one overlay often opens another as it closes.
    queueMicrotask(matchHistory);
  };
}

/** The history may be changed once this is done. */
export async function closeOverlays() {
  for (const close of closers.splice(0)) close();
  matchHistory();
  await leaving?.done;
}

/** For `popstate`. Returns whether the screen stays, since our entry was only left or returned to. */
export function followHistory() {
  const left = beneath === location.href && !history.state?.beneath;
  beneath = history.state?.beneath ?? "";
  const stays = left || (isAhead && beneath !== "");
  isAhead = left;
  // The room may have changed the address meanwhile.
  if (left && leaving) history.replaceState(history.state, "", leaving.address);
  else if (left) closers.pop()?.();
  leaving?.finish();
  leaving = undefined;
  if (stays) matchHistory();
  return stays;
}

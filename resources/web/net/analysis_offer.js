import { ask } from "./requests.js";

/** @type {Promise<boolean> | undefined} */
let answer;

/** Whether the host lets the relay analyse. It is asked once, unless it cannot be reached. */
export const offersAnalysis = (room = "") =>
  (answer ??= ask("learn", {}, [...room][0]).then((learn) => {
    if (learn.type === "error" && learn.code === "unreachable") answer = undefined;
    return learn.type === "learn" && learn.analysis;
  }));

import { ask } from "./requests.js";

/** Whether the host lets the relay analyse. Unset if it cannot be reached. @param {string} code Chooses the relay. */
export async function offersAnalysis(code = "") {
  const answer = await ask("learn", {}, code[0]);
  if (answer.type === "learn") return answer.analysis;
  return answer.code === "unreachable" ? undefined : false;
}

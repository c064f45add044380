/** @import { Added } from "../../net/homework.js" */
/** @import { Refused } from "../../net/learning.js" */
/** @import { LearningConnection } from "../../net/learning_connection.js" */

/** In base64, with the other fields, this fits a line. */
const PART_BYTES = 2700;
const MOST_STARTS = 3;

/**
 * Sends a file in parts, and starts again if a lost connection has taken some. Gives the last answer.
 * @param {LearningConnection} connection @param {File} file @param {object} fields
 * @param {(answer: Added) => void} progress @returns {Promise<Added | Refused>}
 */
export async function upload(connection, file, fields, progress) {
  for (let offset = 0, starts = 1; ;) {
    const part = new Uint8Array(await file.slice(offset, offset + PART_BYTES).arrayBuffer());
    const isLast = offset + part.length >= file.size;
    const data = btoa(String.fromCharCode(...part));
    /** @type {Added | Refused} */
    const answer = await new Promise((resolve) =>
      connection.follow("add_file", { ...fields, bytes: file.size, offset, data }, (heard) => {
        if (heard.type !== "refused" && !heard.done) progress(heard);
        const ends = heard.type === "refused" || heard.done || !isLast;
        if (ends) resolve(heard);
        return ends;
      }),
    );
    if (answer.type === "refused" && answer.code === "stale" && starts++ < MOST_STARTS) offset = 0;
    else if (answer.type === "refused" || isLast) return answer;
    else offset += part.length;
  }
}

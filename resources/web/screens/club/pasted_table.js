// Splits pasted text into rows of cells, whether it came from a spreadsheet, a CSV file or a chat.

const HAN = /\p{sc=Han}/u;
/** Such as `1.`, `1、`, `(1)`, `1号`, `01 `, `①` or a bullet. */
const NUMBERING =
  /^(?:(?:no\.? ?|[#([（【])?\p{Nd}+ ?(?:[.．、:：)）\]】号]|- | |(?=\p{sc=Han}))|[①-⒛•●·*]|[-–] )[ .、]*/iu;

/** @param {string} cell */
export const isNumbered = (cell) => NUMBERING.test(cell);

/** @param {string} cell */
export const withoutNumbering = (cell) => cell.replace(NUMBERING, "");

/** Joiners stay, since some scripts and emoji need them. @param {string} text */
export const tidy = (text) =>
  text
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g, "")
    .replace(/\p{Cs}/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();

/** As in RFC 4180, but a quote that does not enclose a whole cell is just text. @param {string} text @param {string} separators */
function split(text, separators) {
  const quoted = ` *"((?:[^"]|"")*)" *`;
  const cell = new RegExp(`(?:${quoted}|([^${separators}\\n]*))([${separators}\\n])`, "gy");
  /** @type {string[][]} */
  const rows = [[]];
  for (const [, inQuotes, bare, end] of `${text}\n`.matchAll(cell)) {
    rows[rows.length - 1].push(tidy(inQuotes?.replaceAll('""', '"') ?? bare));
    if (end === "\n") rows.push([]);
  }
  return rows.filter((row) => row.some(Boolean));
}

/** Spaces part Chinese cells, but also pad a short name: `王 芳 李小明` is two. @param {string} line */
function chineseCells(line) {
  /** @type {string[]} */
  const cells = [];
  const isSingle = (word = "") => /^\p{sc=Han}$/u.test(word);
  const words = line.split(" ");
  for (const [at, word] of words.entries()) {
    const last = cells.at(-1) ?? "";
    const endsName =
      isSingle(word) && /^\p{sc=Han}{2}$/u.test(last) && !/[男女]/.test(word) && !words[at + 1];
    const followsSurname = isSingle(last) && !/[男女]/.test(last) && HAN.test(word[0]);
    if (endsName || followsSurname) cells[cells.length - 1] += word;
    else cells.push(word);
  }
  return cells;
}

/** A line without columns may still hold several names. @param {string} line */
function cellsOfLine(line) {
  const number = NUMBERING.exec(line)?.[0] ?? "";
  const rest = line.slice(number.length);
  const isChinese = HAN.test(rest) && !/[a-z]{2}/i.test(rest);
  const [first, ...others] = isChinese ? chineseCells(rest) : [rest];
  return [number + first, ...others];
}

/**
 * Blank rows are left out. In a list, every cell is a name, wherever it stands.
 * @param {string} pasted @returns {{ rows: string[][], isList: boolean }}
 */
export function readTable(pasted) {
  const whole = pasted.replace(/\ufeff/g, "").replace(/\r\n?|[\u2028\u2029]/g, "\n");
  const lines = whole.split("\n").filter((line) => line.trim());
  // A stray tab makes no columns, nor do those that only indent lines or trail after them.
  const tabbed = lines.filter((line) => line.includes("\t"));
  if (tabbed.length > lines.length / 3 && tabbed.some((line) => line.trim().includes("\t")))
    return { rows: split(whole, "\t"), isList: false };

  const text = lines
    .map(tidy)
    // "1. Ann 2. Bo" is two lines.
    .map((line) =>
      isNumbered(line) ? line.replace(/[ ,，;；、]+(?=\d+[.．、)）] ?\p{L})/gu, "\n") : line,
    )
    .join("\n")
    .replace(/(^|[,，;；|] ?)(\p{Nd}+)、/gmu, "$1$2.");
  const unquoted = text.replace(/"[^"]*"/g, "");
  if (unquoted.includes("、")) return { rows: split(text, "、,，;；"), isList: true };
  const count = (/** @type {string} */ marks) => unquoted.split(new RegExp(`[${marks}]`)).length;
  const [separators] = [";；", "|", ",，"].sort((one, other) => count(other) - count(one));
  if (count(separators) > 1) return { rows: split(text, separators), isList: false };
  return { rows: split(text, "\t").map(([line]) => cellsOfLine(line)), isList: false };
}

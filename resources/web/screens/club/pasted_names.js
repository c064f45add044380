// Finds the names in a pasted table. It can only guess, so it offers other readings, and says what it left out.

import { isNumbered, readTable, withoutNumbering } from "./pasted_table.js";

/**
 * @typedef {object} Reading
 * @property {number[][]} columns Each list of columns gives one name a row.
 * @property {string[]} names
 */

const OWNER = "(?:(?:student|pupil|player|member|child|full|legal|preferred)(?:['’]?s)?)*";
const NAME_HEADING = new RegExp(
  `^(?:${OWNER}(?:names?)?|children|(?:学生|學生|学员|选手|棋手|会员|队员|幼儿)?(?:姓名|名字|名单)?)$`,
);
const GIVEN_HEADING = new RegExp(`^(?:${OWNER}(?:first|(?:first|given|fore|christian)names?)|名)$`);
const FAMILY_HEADING = new RegExp(`^(?:${OWNER}(?:last|(?:last|family|sur)names?)|姓氏?)$`);
const OTHER_HEADING =
  /^(?:#|no|nr|number|id|class|form|grade|year|sex|gender|age|email|[序编学座][号號]|班[级級]|年级|性[别別]|年龄|备注)$/;
const TITLE_OR_TOTAL =
  /名单|名册|接龙|报名|[\d一二三四五六七八九十)）]\s*(?:班|年级|组)|^(?:合计|总计|共\s*\d)|\b(?:roster|register|(?:class|name|club) list)\b|^(?:class|year|grade|form|group) \d|^total\b|^sep=|[:：]$/i;
const ATTRIBUTE =
  /^(?:[mf男女]|[男女]生|male|female|boy|girl|yes|no|[是否]|.{1,4}族|.*(?:班|年级))$/i;

/** @param {string} cell */
const heading = (cell) => cell.toLowerCase().replace(/[(（].*[)）]|[\s_.:：*-]/g, "");

/** @param {RegExp} pattern */
const isHeadingOf = (pattern) => (/** @type {string} */ cell) =>
  heading(cell) !== "" && pattern.test(heading(cell));

/** @param {string} cell */
const isHeading = (cell) =>
  [NAME_HEADING, GIVEN_HEADING, FAMILY_HEADING, OTHER_HEADING].some((it) => isHeadingOf(it)(cell));

/** @param {string[]} row */
const filled = (row) => row.filter(Boolean);

/** A child may be called "No", so one heading among many cells makes no header. @param {string[]} row */
const isHeader = (row) =>
  row.some(isHeadingOf(NAME_HEADING)) || row.filter(isHeading).length >= Math.min(2, row.length);

/** @template Item @param {Item[]} items @param {(item: Item) => boolean} test */
const mostly = (items, test) => items.filter(test).length > items.length / 2;

/** @param {string} cell */
const looksLikeName = (cell) =>
  /\p{L}/u.test(cell) && !/[\p{Nd}@]/u.test(withoutNumbering(cell)) && !ATTRIBUTE.test(cell);

/** Also closes up `王 芳`, and joins a Chinese surname and given name. @param {string[]} cells */
function nameFrom(cells) {
  const name = filled(cells.map(withoutNumbering))
    .join(" ")
    .trim()
    .replace(/(\p{sc=Han}) (?=\p{sc=Han})/gu, "$1");
  return /[\p{L}\p{Extended_Pictographic}]/u.test(name) ? name : "";
}

/** Parts the rows that hold names from headers, titles and totals. @param {string[][]} rows */
function findBody(rows) {
  const headerAt = rows.slice(0, 8).findIndex(isHeader);
  const hasNumber = (/** @type {string[]} */ row) => isNumbered(`${row[0]} `);
  const below = rows.slice(headerAt + 1);
  const firstNumbered = mostly(below, hasNumber) ? rows.findIndex(hasNumber) : 0;
  const start = headerAt >= 0 ? headerAt + 1 : firstNumbered;
  const isCaption = (/** @type {string[]} */ row) => {
    const [first, ...others] = filled(row);
    return !hasNumber(row) && TITLE_OR_TOTAL.test(first) && !others.some(looksLikeName);
  };
  const body = rows.slice(start).filter((row) => !isHeader(row) && !isCaption(row));
  return { header: rows[headerAt] ?? [], body };
}

/** @param {string[]} header @param {string[][]} body @returns {number[][]} */
function columnsByHeader(header, body) {
  // Under a lone "Name", the commas in "Smith, Ann" made columns that it does not describe.
  if (header.length < 2) return [];
  const [whole, given, family] = [NAME_HEADING, GIVEN_HEADING, FAMILY_HEADING].map((pattern) =>
    header.flatMap((cell, at) => (isHeadingOf(pattern)(cell) ? [at] : [])),
  );
  // "Student" may head a column of numbers.
  const named = whole.filter((at) => body.some((row) => nameFrom([row[at] ?? ""])));
  const first = given[0] ?? named[0];
  if (first !== undefined && family.length > 0 && (given.length === 0 || named.length === 0)) {
    const isChinese = mostly(body, (row) => /\p{sc=Han}/u.test(row[family[0]] ?? ""));
    return [isChinese ? [family[0], first] : [first, family[0]]];
  }
  // A long list is often printed in two halves, side by side.
  const twins = named.filter((at) => heading(header[at]) === heading(header[named[0]]));
  return (twins.length > 0 ? twins : given.slice(0, 1)).map((at) => [at]);
}

/** @param {string[][]} body @param {number[]} used @returns {number[][]} */
function columnsByContent(body, used) {
  const cells = (/** @type {number} */ at) => filled(body.map((row) => row[at]));
  const isSameForAll = (/** @type {number} */ at) =>
    cells(at).length > 3 && new Set(cells(at)).size === 1;
  const likely = used.filter((at) => mostly(cells(at), looksLikeName) && !isSameForAll(at));
  const [first, second] = likely;
  if (first === undefined) return [];
  const isPart = (/** @type {string} */ cell) =>
    /^(?:\p{sc=Han}|[^\p{sc=Han} ]+)$/u.test(withoutNumbering(cell));
  const onlyNames = likely.length === used.length;
  const isGrid = onlyNames && (body.length === 1 || likely.length > 2);
  const isSplit = second === first + 1 && mostly(body, (row) => Boolean(row[second]));
  if (!isGrid && isSplit && mostly(cells(first), isPart)) return [[first, second]];
  const isNumber = (/** @type {number} */ at) => mostly(cells(at), (cell) => /^\d+$/.test(cell));
  const inHalves = likely.every((at) => isNumber(at - 1));
  return (onlyNames || inHalves ? likely : [first]).map((at) => [at]);
}

/** "Group 1: Ann, Bo and Cy." @param {string[]} row */
function withoutProse(row) {
  if (row.length < 2) return row;
  const [first, ...others] = row;
  const last = others.pop() ?? "";
  const ending = last
    .replace(/。$|^and /g, "")
    .replace(/(\p{Ll}{2})\.$/u, "$1")
    .split(" and ");
  return [
    isNumbered(first) ? first : first.replace(/^[^:：]+[:：] ?(?=.)/, ""),
    ...others,
    ...ending,
  ];
}

/**
 * The likeliest reading comes first. There is none if the text has no names.
 * @param {string} text @returns {{ readings: Reading[], leftOut: string[] }}
 */
export function readNames(text) {
  const table = readTable(text);
  const isProse = table.isList || table.rows.length === 1;
  const rows = isProse ? table.rows.map(withoutProse) : table.rows;
  const { header, body } = findBody(rows);
  const width = body.reduce((widest, row) => Math.max(widest, row.length), 0);
  const used = [...Array(width).keys()].filter((at) => body.some((row) => row[at]));
  const worded = used.filter((at) =>
    body.some(({ [at]: cell = "" }) => nameFrom([cell]) && !ATTRIBUTE.test(cell)),
  );
  const singles = worded.map((at) => [at]);
  const pairs = worded.slice(1, 8).map((at, index) => [worded[index], at]);
  const guesses = [
    table.isList ? singles : columnsByHeader(header, body),
    columnsByContent(body, used),
    ...singles.slice(0, 12).map((column) => [column]),
    ...pairs.flatMap(([one, other]) => [[[one, other]], [[other, one]]]),
    singles,
  ];
  const namesIn = (/** @type {string[]} */ row, /** @type {number[][]} */ columns) =>
    filled(columns.map((parts) => nameFrom(parts.map((at) => row[at] ?? ""))));
  /** @type {Map<string, Reading>} */
  const distinct = new Map();
  for (const columns of guesses) {
    const names = body.flatMap((row) => namesIn(row, columns));
    const key = names.join("\n");
    if (key && !distinct.has(key)) distinct.set(key, { columns, names });
  }
  const readings = [...distinct.values()];
  const taken = new Set(body.filter((row) => namesIn(row, readings[0]?.columns ?? []).length));
  const leftOut = rows.filter((row) => !taken.has(row)).map((row) => filled(row).join(" "));
  return { readings, leftOut };
}

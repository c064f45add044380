// Reading the names that an organiser pastes.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { alreadyMembers, inBatches } from "../../resources/web/screens/club/new_names.js";
import { readNames } from "../../resources/web/screens/club/pasted_names.js";
import { seeded } from "./random.js";

const namesIn = (text) => readNames(text).readings[0]?.names ?? [];

const ENGLISH = ["Ann Lee", "Bo O'Neil"];
const CHINESE = ["王芳", "李小明"];

describe("pasted names", () => {
  for (const [what, text, names] of [
    ["one a line", "Ann Lee\nBo O'Neil", ENGLISH],
    ["a BOM, CRLF and blank rows", "\ufeffName\r\n\r\n Ann  Lee \r\n\t\r\nBo O'Neil\r\n", ENGLISH],
    ["a title and a header", "Chess club\nStudent's name\nAnn Lee\nBo O'Neil\nTotal: 2", ENGLISH],
    ["a title alone", "三年级二班名单\n王芳\n李小明", CHINESE],
    ["numbering", "1. Ann\n2) Bo\n(3) Cy\n4 Di\n#5 Ed\n- Flo", "Ann Bo Cy Di Ed Flo".split(" ")],
    ["Chinese numbering", "1、王芳\n（２）李小明\n③张伟\n04刘洋", [...CHINESE, "张伟", "刘洋"]],
    ["a chat's sign-up list", "#接龙\n周六下棋，请报名\n\n1. 王芳\n2. 李小明\n3.", CHINESE],
    ["numbering on one line", "1、王芳 2、李小明", CHINESE],
    ["padding", "姓　名\n王　芳\n李 小 明", CHINESE],
    [
      "a register",
      "序号\t姓名\t性别\t班级\n1\t王　芳\t女\t三(2)班\n2\t李小明\t男\t三(2)班",
      CHINESE,
    ],
    ["columns without a header", "3班\t01\t女\t王芳\n3班\t02\t男\t李小明", CHINESE],
    ["columns parted by spaces", "1 王 芳 女 三班\n2 李小明 男 三班", CHINESE],
    ["a parent's name beside", "家长姓名\t学生姓名\n王强\t王芳\n李军\t李小明", CHINESE],
    ["halves side by side", "序号\t姓名\t序号\t姓名\n1\t王芳\t2\t李小明", CHINESE],
    ["first and last names", "Ann\tLee\nBo\tO'Neil", ENGLISH],
    ["the surname first", "Surname,First name,Class\nLee,Ann,3B\nO'Neil,Bo,3B", ENGLISH],
    ["a name and a surname", "Name;Surname\nAnn;Lee\nBo;O'Neil", ENGLISH],
    ["a Chinese surname apart", "名\t姓\n芳\t王\n小明\t李", CHINESE],
    ["quoted cells", 'No,Name\n1,"Lee, Ann"\n2,"Bo ""B""\nNeil"', ["Lee, Ann", 'Bo "B" Neil']],
    ["commas within a column", "Name\nLee, Ann\nNeil, Bo", ["Lee Ann", "Neil Bo"]],
    ["addresses beside", "ann@example.org,Ann Lee\nbo@example.org,Bo O'Neil", ENGLISH],
    ["a sentence", "Players: Ann, Bo Neil, Cy and Dee.", ["Ann", "Bo Neil", "Cy", "Dee"]],
    ["a Chinese sentence", "第一组：王芳、李小明，张伟。", [...CHINESE, "张伟"]],
    ["a wrapped list", "Ann, Bo, Cy,\nDi, Ed", ["Ann", "Bo", "Cy", "Di", "Ed"]],
    ["spaces between Chinese names", "王　芳 李小明 张 伟", [...CHINESE, "张伟"]],
    ["one row of a register", "7\tAnn Lee\tF\t3B", ["Ann Lee"]],
    ["two children with one name", "王芳\n王芳", ["王芳", "王芳"]],
    ["names with numbers", "Player 1\nPlayer 2\nR2D2", ["Player 1", "Player 2", "R2D2"]],
    ["a name in two scripts", "王芳 Fang\n阿依古丽·买买提", ["王芳 Fang", "阿依古丽·买买提"]],
    ["a name that begins a heading", "Ann\nChristian", ["Ann", "Christian"]],
    ["a stray tab", "No,Name\n1,Ann\tLee\n2,Bo O'Neil", ENGLISH],
    ["an empty column of names", "序号,姓名,性别\n1,,女\n2,,男", []],
    ["no names", "Name\n1\n2\n\n", []],
  ]) {
    test(`are found with ${what}`, () => assert.deepEqual(namesIn(text), names));
  }

  test("say what was left out, and offer the other columns", () => {
    const { readings, leftOut } = readNames("No\tName\tNickname\n1\tAnn\tAnnie\n2\t\tBobo");
    assert.deepEqual(leftOut, ["No Name Nickname", "2 Bobo"]);
    assert(readings.some(({ names }) => names.join() === "Annie,Bobo"));
  });

  test("come back from any register that a spreadsheet writes", () => {
    const below = seeded(19);
    const pick = (items) => items[below(items.length)];
    for (let round = 0; round < 2000; round += 1) {
      const chinese = below(2) === 1;
      const name = () =>
        chinese
          ? pick([..."王李张刘陈", "欧阳"]) + pick([..."芳伟娜敏", "小明", "子涵", "亚男"])
          : `${pick(["Ann", "Bo", "Zoë", "Jean-Luc"])} ${pick(["Lee", "O'Neil", "de la Cruz"])}`;
      const names = Array.from({ length: 2 + below(30) }, name);
      const numbering = pick([() => "", (n) => `${n}. `, (n) => `${n}、`, (n) => `(${n})`]);
      const pad = (text) => (text.length === 2 ? [...text].join(pick(["", "　", "  "])) : text);
      const others = [
        [chinese ? "序号" : "No.", (at) => String(at + 1)],
        [chinese ? "性别" : "Sex", () => pick(chinese ? ["男", "女"] : ["M", "F", "female"])],
        [chinese ? "班级" : "Class", () => pick(chinese ? ["三(2)班", "五班"] : ["3B", "Year 4"])],
      ].filter(() => below(2));
      const columns = [...others];
      columns.splice(below(others.length + 1), 0, [
        pick(chinese ? ["姓名", "学生姓名"] : ["Name", "FULL NAME"]),
        (at) => numbering(at + 1) + pad(names[at]),
      ]);
      const rows = names.map((_, at) => columns.map(([, cell]) => cell(at)));
      if (below(2)) rows.unshift(columns.map(([title]) => title));
      if (below(2)) rows.splice(below(rows.length), 0, Array(columns.length).fill(""));
      const [separator, quote] = [pick(["\t", ",", ";"]), pick(["", '"'])];
      const lines = rows.map((row) => row.map((cell) => quote + cell + quote).join(separator));
      const text = pick(["", "\ufeff"]) + lines.join(pick(["\n", "\r\n", "\r"]));
      assert.deepEqual(namesIn(text), names, JSON.stringify(text));
    }
  });

  test("are never blank, padded or broken, whatever is pasted", () => {
    const below = seeded(7);
    const pieces = [...'\t\n\r",;、，:|1.() 　\0\u202e王男aB😀', "\ud83d", "Name", " and "];
    for (let round = 0; round < 5000; round += 1) {
      const text = Array.from({ length: below(30) }, () => pieces[below(pieces.length)]).join("");
      for (const name of readNames(text).readings.flatMap(({ names }) => names))
        assert.match(name, /^(?! )[^\p{C}]+(?<! )$/u, JSON.stringify(text));
    }
  });
});

describe("new names", () => {
  test("are members already only as often as the roster has them", () => {
    const names = ["ann", "Ann", "Ann", "Bo", "Player 2"];
    const roster = ["Ann", "Ann (2)", "Player 1"];
    assert.deepEqual(alreadyMembers(names, roster), [true, true, false, false, false]);
  });

  test("go in order, in messages that the relay takes", () => {
    for (const name of ["A", "王".repeat(32), "😀".repeat(32), '"'.repeat(32)]) {
      const all = Array.from({ length: 512 }, (_, at) => (at % 7 ? name : `Ann ${at}`));
      const batches = inBatches(all);
      assert.deepEqual(batches.flat(), all);
      for (const names of batches) {
        const fields = { club: "K7XWDA3M", key: "k".repeat(128), attempt: "a".repeat(32), names };
        const line = JSON.stringify({ type: "add_members", version: 2, probes: true, ...fields });
        assert(names.length <= 100 && Buffer.byteLength(line) <= 4096);
      }
    }
  });
});

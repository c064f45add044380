// Links as people paste and forward them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { linkFields, linkIn, roomCode } from "../../resources/web/text/links.js";

const PAGE = "https://example.org/go/";
const TEA = `${PAGE}?room=TEA`;

test("a link is found in what was pasted", () => {
  for (const [typed, link] of [
    [`  ${TEA} `, TEA],
    [`Come (${TEA}), now!`, TEA],
    [`来玩“${TEA}”`, TEA],
    [`【${TEA}】`, TEA],
    [`${TEA}。快来`, TEA],
    [`${TEA}\u200b`, TEA],
    [`${TEA}&watch.`, `${TEA}&watch`],
    [`${PAGE}?room= TEA`, TEA],
    ["ｈｔｔｐｓ：／／ｅｘａｍｐｌｅ。ｏｒｇ／ｇｏ／？ｒｏｏｍ＝ＴＥＡ", TEA],
    ["?room=TEA", TEA],
    ["example.org/go/?room=TEA", TEA],
    ["example.net:31500/?room=TEA", "https://example.net:31500/?room=TEA"],
    [`${PAGE}?room=茶_1-A`, `${PAGE}?room=%E8%8C%B6_1-A`],
    [`${PAGE}#key=a.b~c.`, `${PAGE}#key=a.b~c`],
    ["TEA", undefined],
    [`${PAGE}?room=`, undefined],
    ["http://[?room=TEA", undefined],
  ])
    assert.equal(linkIn(typed, PAGE)?.href, link, typed);
});

test("an address loses the punctuation of its sentence, and nothing that a code may have", () => {
  for (const ending of ["", ".", ").", "。", "、", "！", "%20"]) {
    assert.equal(linkFields(`?room=TEA${ending}`).get("room"), "TEA", ending);
    assert(linkFields(`?room=TEA&watch${ending}`).has("watch"), ending);
  }
  assert.equal(linkFields("?room=《茶》").get("room"), "《茶》");
  assert.equal(roomCode("\u3000ｔｅａ－茶 "), "TEA-茶");
});

// What a room says and which buttons it shows, by the table that the window is also held to.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  actionSpecs,
  choiceSpecs,
  claimSpecs,
  offerSpecs,
} from "../../resources/web/screens/room/button_specs.js";
import { playerName, summary } from "../../resources/web/text/names.js";
import { openingText } from "../../resources/web/text/opening_wording.js";
import {
  newsText,
  offerText,
  playerDetails,
  statusText,
} from "../../resources/web/text/wording.js";

const table = JSON.parse(readFileSync("test/room_cases.json"));

/** As RFC 7386 merges, except that null is a value, and that a list is patched by index. */
function patched(target, patch) {
  if (patch?.constructor !== Object || !target || typeof target !== "object") return patch;
  const copy = structuredClone(target);
  for (const [key, value] of Object.entries(patch)) copy[key] = patched(copy[key], value);
  return copy;
}

const described = ({ label, command, primary, enabled, question }) =>
  [
    [label, "→", ...Object.values(command)].filter(Boolean).join(" "),
    primary && "primary",
    !enabled && "disabled",
    question && `asks: ${question}`,
  ]
    .filter(Boolean)
    .join(", ");

test("one of three who has accepted is told so", () => {
  const state = patched(table.states.playing, { offer: { kind: "draw", from: 0, agreed: [0, 1] } });
  assert.equal(offerText({ state, seat: 1 }), "Ann offers a draw. You have agreed.");
  assert.equal(offerText({ state, seat: 2 }), "Ann offers a draw.");
});

for (const example of table.cases) {
  test(example.name, () => {
    const state = patched(table.states[example.from], example.with);
    const view = { state, seat: example.seat };
    const actual = {
      status: statusText(view),
      summary: summary(state.settings),
      opening: openingText(view),
      offer: offerText(view),
      players: state.players.flatMap((player, seat) =>
        player ? `${playerName(state, seat)}: ${playerDetails(view, player, seat)}` : [],
      ),
      answers: [claimSpecs, offerSpecs, choiceSpecs].flatMap((specs) => specs(view).map(described)),
      actions: actionSpecs(view).map(described),
      news: example.event && newsText(view, example.event),
    };
    for (const [part, expected] of Object.entries(example.shows)) {
      assert.deepEqual(actual[part], expected, part);
    }
  });
}

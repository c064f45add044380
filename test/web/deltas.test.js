// The page's socket, without a browser: its fold against the relay's guided states, and its faults.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { get } from "node:http";
import { describe, test } from "node:test";
import { Deltas } from "../../resources/web/net/deltas.js";
import { Socket } from "../../resources/web/net/socket.js";
import { seeded } from "./random.js";
import { Site } from "./support.js";

/** A WebSocket client for short commands. It keeps what it hears, as `expand` gives it. */
class Client extends EventEmitter {
  heard = [];
  /** Each message as it came. */
  texts = [];
  #unread = Buffer.alloc(0);

  static async open(site, query, first) {
    const headers = {
      Connection: "Upgrade",
      Upgrade: "websocket",
      "Sec-WebSocket-Version": 13,
      "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
    };
    const [, socket] = await once(get(`${site.url}ws?${query}`, { headers }), "upgrade");
    const client = new Client();
    client.deltas = new Deltas(() => assert.fail("a gap"));
    client.socket = socket.on("data", (bytes) => client.#read(bytes)).on("error", () => {});
    client.send({ ...first, version: 2 });
    await client.settle();
    return client;
  }

  get state() {
    return this.heard.findLast(({ type }) => type === "state");
  }

  send(command) {
    const text = Buffer.from(JSON.stringify(command));
    const size = text.length < 126 ? [0x80 | text.length] : [0xfe, text.length >> 8, text.length];
    this.socket.write(Buffer.concat([Buffer.from([0x81, ...size, 0, 0, 0, 0]), text]));
  }

  /** Waits for all that the relay has for it so far. */
  async settle() {
    this.send({ type: "ping" });
    await once(this, "pong");
  }

  /** Waits until the relay has seen it go. */
  async close() {
    this.socket.write(Buffer.from([0x88, 0x80, 0, 0, 0, 0]));
    await once(this.socket, "end");
  }

  #read(bytes) {
    let unread = Buffer.concat([this.#unread, bytes]);
    while (unread.length >= 4) {
      const [start, size] = unread[1] === 126 ? [4, unread.readUInt16BE(2)] : [2, unread[1]];
      if (unread.length < start + size) break;
      if (unread[0] === 0x81) this.#hear(unread.toString("utf8", start, start + size));
      unread = unread.subarray(start + size);
    }
    this.#unread = unread;
  }

  #hear(text) {
    const message = JSON.parse(text);
    if (message.type === "pong") return this.emit("pong");
    this.texts.push(text);
    this.heard.push(...this.deltas.expand(message));
  }
}

/** One place in a room, seen by a guided client and by one that takes deltas. */
class Twins {
  #compared;

  static async enter(site, first) {
    const twins = new Twins();
    twins.guided = await Client.open(site, "guided", first);
    // With the same key, the second shares the seat.
    const second = first.key ? { type: "join", room: first.room, key: first.key } : first;
    twins.folded = await Client.open(site, "guided&deltas", second);
    twins.#compared = twins.folded.state.seq;
    return twins;
  }

  async compare() {
    await Promise.all([this.guided.settle(), this.folded.settle()]);
    const news = (client) => client.heard.filter(({ seq }) => seq > this.#compared);
    assert.deepEqual(news(this.folded), news(this.guided));
    this.#compared = this.guided.state.seq;
  }

  async close() {
    await this.guided.close();
    await this.folded.close();
  }
}

function commandFor(name, state) {
  const [type, kind] = name.split("_");
  if (type === "offer") return { type, kind };
  if (name === "set_chat") return { type: name, on: !state.settings.chat };
  return { type: name, kind: state.offer?.kind };
}

/** Black crowds its stones and White stays away, so that renju has fouls. */
function randomTurn(state, below) {
  const { options, stone, opening } = state.ask;
  const { step, zone, count, proposals } = opening ?? {};
  const { size } = state.settings;
  const near = (side) => (size >> 1) - (side >> 1) + below(side);
  if (step === "number") return { type: "declare", count: 1 + below(count) };
  if (step === "proposals")
    return { type: "propose", points: Array.from({ length: count }, (_, x) => [x, below(2)]) };
  if (step === "selection") {
    const [x, y] = proposals[below(count)];
    return { type: "select", x, y };
  }
  if (zone) return { type: "move", x: near(zone.side), y: near(zone.side) };
  if (options) return { type: "choose", option: options[below(options.length)] };
  const span = stone === "black" ? 6 : size;
  return { type: "move", x: 1 + below(span - 1), y: 1 + below(span - 1) };
}

async function playAtRandom(site, room, settings, below, seen) {
  const keyOf = (seat) => `${room}-${seat}`.padEnd(32, "k");
  const sit = (seat, type = "join") =>
    Twins.enter(site, { type, room, key: keyOf(seat), settings });
  const seats = [await sit(0, "create")];
  const spectator = await Twins.enter(site, { type: "watch", room });
  while (seats.length < settings.seats) seats.push(await sit(seats.length));
  const everyone = [spectator, ...seats];
  for (let step = 0; step < 150; ++step) {
    for (const twins of [spectator, ...seats]) await twins?.compare();
    const { state } = spectator.guided;
    const seat = state.turn !== null && below(3) > 0 ? state.turn : below(seats.length);
    if (!seats[seat]) {
      if (below(3) === 0) everyone.push((seats[seat] = await sit(seat)));
    } else if (below(40) === 0) {
      await seats[seat].close();
      seats[seat] = null;
    } else {
      const { guided } = seats[seat];
      const skipped = ["chat", "remove_1", "remove_2", below(8) > 0 && "resign"];
      const may = guided.state.may?.filter((name) => !skipped.includes(name)) ?? [];
      if (seat === state.turn && below(5) > 0) guided.send(randomTurn(state, below));
      else if (may.length > 0) guided.send(commandFor(may[below(may.length)], state));
      await guided.settle();
    }
  }
  for (const twins of [spectator, ...seats]) await twins?.close();
  const deltas = everyone.flatMap(({ folded }) => folded.texts.map((text) => JSON.parse(text)));
  for (const delta of deltas.filter(({ type }) => type === "delta")) {
    for (const { type, x } of delta.events) seen.add(x === null ? "pass" : type);
    for (const field of ["named_opening", "count", "points"])
      if (delta.events.some((event) => field in event)) seen.add(field);
    if (!delta.state) for (const field of Object.keys(delta)) seen.add(field);
  }
}

describe("deltas", () => {
  test("fold into the very events and states that a guided client gets", async (t) => {
    const site = await Site.open(t, null, "--max-rate", "0");
    const timings = [{}, { clock: { initial_ms: 3_600_000, increment_ms: 1000 } }, { days: 2 }];
    const games = [
      ...["freestyle", "standard", "caro", "renju", "renju"].flatMap((rule) =>
        ["none", "swap2"].map((opening) => ({ rule, opening, seats: 2 })),
      ),
      ...["freestyle", "standard", "freestyle"].map((rule) => ({ rule, seats: 3 })),
      ...["taraguchi10", "soosyrv8"].map((opening) => ({ rule: "renju", opening, seats: 2 })),
    ];
    const seen = new Set();
    await Promise.all(
      games.map((game, index) => {
        const settings = { size: 11, ...game, ...timings[index % timings.length] };
        return playAtRandom(site, `R${index}`, settings, seeded(7919 * (index + 1)), seen);
      }),
    );
    const events = "moved pass chosen undone offered accepted declined lapsed retired over started";
    const rest = "joined disconnected reconnected chat_set fouls offer clocks grace_ms";
    const opening = "named_opening count points";
    const missed = `${events} ${rest} ${opening}`.split(" ").filter((name) => !seen.has(name));
    assert.deepEqual(missed, []);
  });

  test("are one message of under 500 bytes a move, the same for all, however long the game", async (t) => {
    const site = await Site.open(t, null, "--max-rate", "0");
    const settings = { size: 22, clock: { initial_ms: 86_400_000 } };
    const clients = [];
    for (const type of ["create", "join", "watch"])
      clients.push(await Client.open(site, "guided&deltas", { type, room: "R", settings }));
    for (const client of clients) await client.settle();
    for (const client of clients) client.texts = [];
    // Two of a colour side by side, and never two above each other, make no five.
    const free = [[], []];
    for (let y = 0; y < 22; ++y) {
      for (let x = 0; x < 22; ++x) free[((x >> 1) + y) % 2].push({ type: "move", x, y });
    }
    for (let ply = 0; ply < 460; ++ply) {
      clients[ply % 2].send(free[ply % 2].shift());
      await clients[ply % 2].settle();
    }
    for (const client of clients) await client.settle();
    for (const client of clients) assert.deepEqual(client.texts, clients[0].texts);
    assert.equal(clients[2].texts.length, 460);
    assert.equal(clients[2].state.moves.length, 460);
    assert(clients[2].texts.every((text) => text.length < 500));
  });
});

describe("the page's socket", () => {
  class FakeWebSocket extends EventTarget {
    static OPEN = 1;
    static last;
    readyState = 1;
    sent = [];

    constructor() {
      super();
      FakeWebSocket.last = this;
    }

    send = (text) => this.sent.push(JSON.parse(text));
    close() {}
    hear = (message) =>
      this.dispatchEvent(new MessageEvent("message", { data: JSON.stringify(message) }));
  }

  function open(t, WebSocket, lost = assert.fail) {
    const location = { href: "http://relay.test/" };
    const document = new EventTarget();
    Object.assign(globalThis, { WebSocket, location, document, addEventListener() {} });
    const heard = [];
    const socket = new Socket("", { type: "list" }, (message) => heard.push(message), lost);
    t.after(() => socket.close());
    return { socket, heard, relay: FakeWebSocket.last };
  }

  const state = (seq) => ({ type: "state", seq, moves: [], players: [{ name: "Ann" }] });
  const delta = (seq, type = "moved") => ({
    type: "delta",
    events: [{ type, seq, x: seq, y: 0, colour: "black", turn: 0 }],
    may: [[], ["chat"]],
  });

  test("asks once for the state after a gap, or an event that it does not know", (t) => {
    for (const unfit of [delta(3), delta(2, "declared")]) {
      const { heard, relay } = open(t, FakeWebSocket);
      for (const message of [state(1), unfit, delta(4), state(4), delta(5)]) relay.hear(message);
      assert.deepEqual(relay.sent, [{ type: "sync" }]);
      const states = heard.filter(({ type }) => type === "state");
      assert.deepEqual(
        states.map(({ seq }) => seq),
        [1, 4, 5],
      );
      assert.deepEqual(states[2].moves, [[5, 0]]);
    }
  });

  test("hands over states that its listener may change", (t) => {
    const { heard, relay } = open(t, FakeWebSocket);
    for (const message of [state(1), delta(2), delta(3)]) {
      relay.hear(message);
      assert.equal(heard.at(-1).players.pop().name, "Ann");
    }
  });

  test("counts a WebSocket that the browser refuses as lost, but not at once", async (t) => {
    class Refused extends FakeWebSocket {
      constructor() {
        super();
        throw new DOMException("The operation is insecure.", "SecurityError");
      }
    }
    const losses = [];
    open(t, Refused, () => losses.push("closed first")).socket.close();
    await new Promise((resolve) => {
      open(t, Refused, () => resolve(losses.push("lost"))).socket.send({ type: "ping" });
      losses.push("returned");
    });
    assert.deepEqual(losses, ["returned", "lost"]);
  });

  test("promises a hidden tab's next ping late enough for its slow timers", (t) => {
    const { relay } = open(t, FakeWebSocket);
    Object.assign(document, { hidden: true }).dispatchEvent(new Event("visibilitychange"));
    assert(relay.sent.at(-1).again_ms > 60_000);
  });
});

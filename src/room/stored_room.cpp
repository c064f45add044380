#include "gomoku/room/stored_room.hpp"

#include "protocol/typed.hpp"

namespace gomoku {
namespace {

struct StoredPlayer {
    std::string name;
    PlayerKind kind = PlayerKind::person;
    std::optional<int> level;
    Presence presence = Presence::connected;
    bool free_undo = true;
    int wins = 0;
    int draws = 0;
    bool clock_waits = false;
    bool has_key = false;
};

struct StoredOffer {
    OfferKind kind = OfferKind::draw;
    Seat from;
    std::vector<Seat> agreed;
};

struct StoredResult {
    std::optional<Seat> winner;
    EndReason reason = EndReason::draw;
    std::vector<Point> line;
};

struct StoredRoom {
    std::string code;
    int seq = 0;
    Settings settings;
    RoomPolicy policy;
    Seat creator;
    std::vector<std::optional<StoredPlayer>> players;
    /// Empty before the first game.
    std::vector<Seat> order;
    std::vector<Move> moves;
    std::vector<Colour> stones;
    std::vector<Option> choices;
    std::vector<Seat> retired;
    std::vector<Millis> clocks;
    std::optional<StoredOffer> offer;
    std::optional<StoredResult> result;
    std::string game;
    std::string last_game;
    std::vector<PlayedDecision> decisions;
};

struct StoredGame {
    StoredRoom room;
    std::vector<std::optional<Colour>> colours;
    Status status = Status::over;
    std::optional<Seat> turn;
};

}  // namespace

namespace json {

GOMOKU_JSON_FIELDS(StoredPlayer, required("name", &T::name), required("kind", &T::kind),
                   omissible("level", &T::level), required("presence", &T::presence),
                   required("free_undo", &T::free_undo), required("wins", &T::wins),
                   required("draws", &T::draws), unless_default("clock_waits", &T::clock_waits),
                   unless_default("has_key", &T::has_key));
GOMOKU_JSON_FIELDS(StoredOffer, required("kind", &T::kind), required("from", &T::from),
                   required("agreed", &T::agreed));
GOMOKU_JSON_FIELDS(StoredResult, required("winner", &T::winner), required("reason", &T::reason),
                   omissible("line", &T::line));
GOMOKU_JSON_FIELDS(StoredRoom, required("room", &T::code), required("seq", &T::seq),
                   required("settings", &T::settings), unless_default("policy", &T::policy),
                   required("creator", &T::creator), required("players", &T::players),
                   omissible("order", &T::order), required("moves", &T::moves),
                   omissible("stones", &T::stones), omissible("choices", &T::choices),
                   omissible("retired", &T::retired), omissible("clocks", &T::clocks),
                   omissible("offer", &T::offer), omissible("result", &T::result),
                   unless_empty("game", &T::game), unless_empty("last_game", &T::last_game),
                   omissible("decisions", &T::decisions));
GOMOKU_JSON_TYPE(StoredGame, "state", inlined(&T::room), required("colours", &T::colours),
                 required("status", &T::status), required("turn", &T::turn));

}  // namespace json

namespace {

// Each of these copies either way between a stored type and its twin.

template <class To, class From>
std::vector<std::optional<To>> copy_players(const std::vector<std::optional<From>>& players) {
    std::vector<std::optional<To>> copies;
    for (const auto& from : players) {
        copies.emplace_back();
        if (!from) continue;
        copies.back() =
            To{from->name, from->kind,  from->level,       from->presence, from->free_undo,
               from->wins, from->draws, from->clock_waits, from->has_key};
    }
    return copies;
}

template <class To, class From>
void copy_room(const From& from, To& to) {
    to.seq = from.seq;
    to.settings = from.settings;
    to.policy = from.policy;
    to.creator = from.creator;
    to.players = copy_players<typename decltype(to.players)::value_type::value_type>(from.players);
    to.order = from.order;
    to.moves = from.moves;
    to.stones = from.stones;
    to.choices = from.choices;
    to.decisions = from.decisions;
    to.retired = from.retired;
    to.clocks = from.clocks;
    to.game = from.game;
    to.last_game = from.last_game;
    if (const auto& offer = from.offer) to.offer = {offer->kind, offer->from, offer->agreed};
    if (const auto& end = from.result) to.result = {end->winner, end->reason, end->line};
}

StoredRoom stored(const Snapshot& snapshot) {
    StoredRoom room{snapshot.room};
    copy_room(snapshot, room);
    return room;
}

}  // namespace

std::string stored_room_json(const RoomState& state) {
    return json::text_of(stored(snapshot_of(state)));
}

std::string archived_game_json(const RoomState& state) {
    const Snapshot snapshot = snapshot_of(state);
    std::string text;
    json::write_typed(StoredGame{stored(snapshot), snapshot.colours}, text);
    return text + '}';
}

RoomState load_stored_room(std::string_view json) {
    const auto room = json::from_text<StoredRoom>(json);
    Snapshot snapshot{.room = room.code,
                      .status = room.order.empty() ? Status::waiting : Status::playing};
    copy_room(room, snapshot);
    return restore(snapshot);
}

}  // namespace gomoku

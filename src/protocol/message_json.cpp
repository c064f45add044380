#include "gomoku/core/overloaded.hpp"
#include "gomoku/protocol/json.hpp"
#include "gomoku/protocol/response.hpp"

#include "club_answer_schema.hpp"
#include "delta.hpp"
#include "learning_answer_schema.hpp"

namespace gomoku {
namespace json {

// A value that only describes may be unknown. One that the rules depend on may not.
template <>
inline const EndReason fallback<EndReason> = EndReason::other;

GOMOKU_JSON_FIELDS(Zone, required("side", &T::side), unless_default("outside", &T::outside));
GOMOKU_JSON_FIELDS(OpeningAsk, required("step", &T::step), omissible("zone", &T::zone),
                   required("count", &T::count), tolerant(omissible("then", &T::then)),
                   omissible("proposals", &T::proposals));
GOMOKU_JSON_FIELDS(Ask, omissible("stone", &T::stone), omissible("options", &T::options),
                   omissible("forbidden", &T::forbidden), omissible("may_pass", &T::may_pass),
                   omissible("opening", &T::opening), omissible("twins", &T::twins));
GOMOKU_JSON_FIELDS(Prompt, required("turn", &T::turn), omissible("ask", &T::ask));
GOMOKU_JSON_FIELDS(Result, required("winner", &T::winner), tolerant(required("reason", &T::reason)),
                   omissible("line", &T::line));
GOMOKU_JSON_FIELDS(Player, required("name", &T::name), tolerant(required("kind", &T::kind)),
                   omissible("level", &T::level), tolerant(required("presence", &T::presence)),
                   required("free_undo", &T::free_undo), required("wins", &T::wins),
                   required("draws", &T::draws), omissible("clock_waits", &T::clock_waits),
                   unless_default("has_key", &T::has_key));
GOMOKU_JSON_FIELDS(OpenOffer, required("kind", &T::kind), required("from", &T::from),
                   required("agreed", &T::agreed));
GOMOKU_JSON_FIELDS(RoomSummary, required("room", &T::room), required("status", &T::status),
                   required("settings", &T::settings), required("names", &T::names),
                   required("spectators", &T::spectators), tolerant(omissible("kinds", &T::kinds)),
                   unless_empty("board", &T::board));
// The event's own fields stand beside these.
GOMOKU_JSON_FIELDS(NumberedEvent, inlined(&T::prompt), omissible("clocks", &T::clocks),
                   required("seq", &T::seq));

GOMOKU_JSON_TYPE(event::Joined, "joined", required("seat", &T::seat), required("name", &T::name),
                 required("kind", &T::kind), omissible("level", &T::level),
                 unless_default("has_key", &T::has_key));
GOMOKU_JSON_TYPE(event::Left, "left", required("seat", &T::seat), required("cause", &T::cause),
                 unless_default("forgotten", &T::forgotten));
GOMOKU_JSON_TYPE(event::Disconnected, "disconnected", required("seat", &T::seat),
                 required("grace_ms", &T::grace), omissible("clock_waits", &T::clock_waits));
GOMOKU_JSON_TYPE(event::Reconnected, "reconnected", required("seat", &T::seat),
                 unless_empty("name", &T::name), unless_empty("was", &T::was),
                 unless_default("has_key", &T::has_key));
GOMOKU_JSON_TYPE(event::Overdue, "overdue", required("seat", &T::seat));
GOMOKU_JSON_TYPE(event::TakenOver, "taken_over", required("seat", &T::seat),
                 required("level", &T::level));
GOMOKU_JSON_TYPE(event::Started, "started", required("order", &T::order),
                 unless_empty("game", &T::game));
GOMOKU_JSON_TYPE(event::Moved, "moved", inlined(&T::move), required("seat", &T::seat),
                 required("colour", &T::colour),
                 tolerant(omissible("named_opening", &T::named_opening)));
// It has a `write_fields` and a `read_fields` of its own.
GOMOKU_JSON_TYPE(event::Chosen, "chosen", );
GOMOKU_JSON_TYPE(event::Undone, "undone", required("seat", &T::seat), required("free", &T::free),
                 required("moves", &T::moves));
GOMOKU_JSON_TYPE(event::Retired, "retired", required("seat", &T::seat),
                 required("reason", &T::reason));
GOMOKU_JSON_TYPE(event::Offered, "offered", required("seat", &T::seat), required("kind", &T::kind),
                 omissible("level", &T::level));
GOMOKU_JSON_TYPE(event::Accepted, "accepted", required("seat", &T::seat),
                 required("kind", &T::kind));
GOMOKU_JSON_TYPE(event::Declined, "declined", required("seat", &T::seat),
                 required("kind", &T::kind), omissible("withdrawn", &T::withdrawn));
GOMOKU_JSON_TYPE(event::Lapsed, "lapsed", required("kind", &T::kind));
GOMOKU_JSON_TYPE(event::ChatSet, "chat_set", required("on", &T::on));
GOMOKU_JSON_TYPE(event::Over, "over", inlined(&T::result), unless_empty("game", &T::game));

GOMOKU_JSON_TYPE(Seated, "seated", required("room", &T::room), required("seat", &T::seat),
                 required("token", &T::token), unless_default("again", &T::again));
GOMOKU_JSON_TYPE(ChatLine, "chat", required("seat", &T::seat), required("name", &T::name),
                 required("text", &T::text), unless_empty("id", &T::id));
GOMOKU_JSON_TYPE(Snapshot, "state", required("room", &T::room), required("status", &T::status),
                 required("moves", &T::moves), inlined(&T::prompt),
                 required("settings", &T::settings), required("creator", &T::creator),
                 required("players", &T::players), required("colours", &T::colours),
                 omissible("order", &T::order), omissible("stones", &T::stones),
                 omissible("choices", &T::choices), omissible("retired", &T::retired),
                 omissible("clocks", &T::clocks), tolerant(omissible("offer", &T::offer)),
                 omissible("result", &T::result), required("seq", &T::seq),
                 unless_empty("page", &T::page), omissible("may", &T::may),
                 unless_empty("sgf", &T::sgf), unless_default("policy", &T::policy),
                 unless_empty("game", &T::game), unless_empty("last_game", &T::last_game),
                 unless_default("open_seat", &T::open_seat), tolerant(omissible("chat", &T::chat)),
                 omissible("grace_ms", &T::grace), omissible("fouls", &T::fouls),
                 omissible("decisions", &T::decisions),
                 tolerant(omissible("named_opening", &T::named_opening)));
GOMOKU_JSON_TYPE(Spectators, "spectators", required("count", &T::count));
GOMOKU_JSON_TYPE(RoomList, "rooms", tolerant(required("rooms", &T::rooms)),
                 required("page", &T::page), required("pages", &T::pages));
GOMOKU_JSON_TYPE(Pong, "pong", omissible("id", &T::id));
GOMOKU_JSON_TYPE(Refusal, "error", required("code", &T::code), required("message", &T::message));

GOMOKU_JSON_FIELDS(GameSummary, required("room", &T::room), required("seat", &T::seat),
                   required("status", &T::status), required("settings", &T::settings),
                   required("names", &T::names), required("ply", &T::ply),
                   required("board", &T::board), omissible("my_turn", &T::my_turn),
                   omissible("left_ms", &T::left), unless_empty("game", &T::game),
                   omissible("finished", &T::finished), tolerant(omissible("outcome", &T::outcome)),
                   tolerant(omissible("reason", &T::reason)), unless_empty("club", &T::club),
                   unless_empty("tournament", &T::tournament));
GOMOKU_JSON_TYPE(answer::Mine, "mine", omissible("name", &T::name),
                 tolerant(required("rooms", &T::rooms)), tolerant(required("games", &T::games)),
                 omissible("page", &T::page), omissible("more_rooms", &T::more_rooms),
                 omissible("more_games", &T::more_games), unless_empty("elsewhere", &T::elsewhere));
GOMOKU_JSON_TYPE(answer::FetchedGame, "game", required("game", &T::game),
                 required("finished", &T::finished), omissible("seat", &T::seat),
                 required("state", &T::state));
GOMOKU_JSON_TYPE(answer::Renamed, "renamed", unless_empty("elsewhere", &T::elsewhere));
GOMOKU_JSON_TYPE(answer::Forgotten, "forgotten", unless_empty("elsewhere", &T::elsewhere));
GOMOKU_JSON_TYPE(answer::QrRows, "qr_code", required("rows", &T::rows));
GOMOKU_JSON_TYPE(answer::Hint, "hint", required("ply", &T::ply), inlined(&T::action));
GOMOKU_JSON_TYPE(answer::Probe, "probe", required("id", &T::id), omissible("late_ms", &T::late));

// The rest of its fields are written by hand.
GOMOKU_JSON_FIELDS(Delta, omissible("state", &T::state), omissible("offer", &T::offer),
                   omissible("clocks", &T::clocks), omissible("grace_ms", &T::grace));

}  // namespace json

namespace {

std::optional<Message> read_message(const json::object& source) {
    const std::string_view type = json::type_of(source);
    if (auto event = json::read_typed<Event>(type, source)) {
        NumberedEvent numbered{std::move(*event)};
        json::read_fields(source, numbered);
        return numbered;
    }
    return json::read_typed<Message>(type, source);
}

/// For names of our own, which need no escapes.
void write_names(const std::vector<std::string>& names, std::string& out) {
    out += '[';
    for (const std::string& name : names) {
        if (out.back() != '[') out += ',';
        out += '"';
        out += name;
        out += '"';
    }
    out += ']';
}

char foul_digit(std::string_view name) {
    return name == "overline" ? '6' : name == "double_four" ? '4' : '3';
}

}  // namespace

std::string to_json(const Message& message) {
    std::string out;
    // Enough for a move, and a line feed after it.
    out.reserve(160);
    std::visit(Overloaded{[&](const NumberedEvent& numbered) {
                              json::write_typed(numbered.event, out);
                              json::write_fields(numbered, out);
                          },
                          [&](const auto& other) { json::write_typed(other, out); }},
               message);
    out += '}';
    return out;
}

std::string answer_json(const Answer& answer) {
    std::string out;
    json::write_typed(answer, out);
    return out + '}';
}

bool is_routine(const Event& event) {
    if (const auto* offered = std::get_if<event::Offered>(&event)) return !offered->level;
    return std::holds_alternative<event::Moved>(event) ||
           std::holds_alternative<event::Accepted>(event) ||
           std::holds_alternative<event::Declined>(event) ||
           std::holds_alternative<event::Lapsed>(event);
}

std::string delta_json(const Delta& delta) {
    std::string out;
    // Enough for a move, and a line feed after it.
    out.reserve(400);
    out.append(R"({"type":"delta","events":[)").append(delta.events).append(R"(],"may":[)");
    for (const auto& names : delta.may) {
        if (out.back() != '[') out += ',';
        write_names(names, out);
    }
    out += ']';
    if (!delta.fouls.empty()) {
        out += R"(,"fouls":")";
        for (const std::string& name : delta.fouls) out += foul_digit(name);
        out += '"';
    }
    json::write_fields(delta, out);
    out += '}';
    return out;
}

std::optional<Message> parse_message(std::string_view json) {
    return read_message(json::parse_object(json));
}

std::optional<Response> parse_response(std::string_view json) {
    const json::object source = json::parse_object(json);
    const std::string_view type = json::type_of(source);
    const bool is_state =
        type == json::type_name<Snapshot> || type == json::type_name<answer::FetchedGame>;
    const auto unreadable = [&]() -> std::optional<Response> {
        if (!is_state && !source.contains("seq")) return std::nullopt;
        return Unreadable{is_state};
    };
    try {
        if (auto message = read_message(source)) return std::move(*message);
        if (auto answer = json::read_typed<Answer>(type, source)) return std::move(*answer);
        return unreadable();
    } catch (const json::UnknownValue&) {
        return unreadable();
    } catch (const JsonError&) {
        if (is_state) throw;
        return unreadable();
    }
}

std::string followed_json(const std::string& room, std::string_view message) {
    return R"({"type":"followed","room":)" + json::text_of(room) + R"(,"message":)" +
           std::string(message) + '}';
}

}  // namespace gomoku

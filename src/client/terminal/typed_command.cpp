#include "typed_command.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

#include "gomoku/client/wording.hpp"
#include "gomoku/core/notation.hpp"
#include "gomoku/core/overloaded.hpp"
#include "gomoku/core/text.hpp"
#include "gomoku/i18n/translate.hpp"

#include "room_text.hpp"

namespace gomoku::client::terminal {
namespace {

std::map<std::string_view, TypedCommand> one_word_commands(const RoomModel& model) {
    const RoomState& state = *model.state();
    const OfferKind offered = state.offer ? state.offer->kind : OfferKind::draw;
    return {
        {"pass", command::Pass{state.ply()}},
        {"black", command::Choose{Option::black, state.ply()}},
        {"white", command::Choose{Option::white, state.ply()}},
        {"two", command::Choose{Option::place_two, state.ply()}},
        {"place_two", command::Choose{Option::place_two, state.ply()}},
        {"ten", command::Choose{Option::offer_ten, state.ply()}},
        {"offer_ten", command::Choose{Option::offer_ten, state.ply()}},
        {"send", LocalCommand::send},
        {"clear", LocalCommand::clear},
        {"undo", model.take_back()},
        {"draw", command::Offer{OfferKind::draw}},
        {"rematch", command::Offer{OfferKind::rematch}},
        {"accept", command::Accept{offered, state.ply()}},
        {"decline", command::Decline{offered}},
        {"resign", command::Resign{}},
        {"start", command::Start{}},
        {"computer", command::AddComputer{}},
        {"claim", command::Claim{}},
        {"hint", LocalCommand::hint},
        {"invite", LocalCommand::invite},
        {"help", LocalCommand::help},
        {"?", LocalCommand::help},
        {"board", LocalCommand::board},
        {"moves", LocalCommand::moves},
        {"mute", LocalCommand::mute},
        {"unmute", LocalCommand::unmute},
        {"quit", LocalCommand::quit},
        {"exit", LocalCommand::quit},
        {"leave", LocalCommand::leave},
        {"keep", LocalCommand::keep},
        {"sit", LocalCommand::sit},
    };
}

TypedCommand parse_chat(const std::string& text) {
    if (text.empty() || count_characters(text) > max_chat_length) {
        return InvalidCommand{explain(refusal::bad_chat())};
    }
    return command::Chat{text};
}

/// Seats are shown, and typed, from 1.
TypedCommand parse_remove(const std::string& number) {
    for (std::size_t index = 0; index < max_seats; ++index) {
        if (number == std::to_string(index + 1)) return command::Remove{Seat{index}};
    }
    return InvalidCommand{explain(refusal::bad_seat())};
}

TypedCommand parse_with_level(const std::string& verb, const std::string& number) {
    const int level = typed_number(number).value_or(0);
    if (level < 1 || level > max_level) return InvalidCommand{explain(refusal::bad_level())};
    if (verb == "computer") return command::AddComputer{level};
    return command::Offer{.kind = OfferKind::rematch, .level = level};
}

/// Empty unless the text is nothing but points.
std::vector<Point> points_in(std::string_view text, const RoomState& state) {
    std::vector<Point> points;
    try {
        for (const Move move : parse_moves(text, state.settings.rules().size)) {
            if (!move) return {};
            points.push_back(*move);
        }
    } catch (const NotationError&) {
        return {};
    }
    return points;
}

/// Alone, `keep` leaves the room, which nobody means when asked to keep a fifth move.
bool lacks_its_argument(const std::string& verb, const RoomModel& model) {
    const StepKind step = model.our_turn() ? model.state()->turn()->step() : StepKind::stone;
    return (step == StepKind::selection && (verb == "keep" || verb == "select")) ||
           (step == StepKind::number && verb == "declare");
}

std::optional<TypedCommand> parse_opening_step(const std::string& verb, const std::string& argument,
                                               const RoomState& state) {
    const auto turn = state.turn();
    const auto number = typed_number(argument.empty() ? verb : argument);
    const bool keeps = verb == "select" || verb == "keep";
    if (number && turn && turn->step() == StepKind::selection && (argument.empty() || keeps)) {
        const std::vector<Point>& proposals = turn->opening->proposals;
        if (*number < 1 || *number > std::ssize(proposals))
            return InvalidCommand{explain(refusal::not_proposed())};
        return command::Select{proposals[*number - 1], state.ply()};
    }
    if (number && (verb == "declare" || (argument.empty() && turn && turn->opening)))
        return command::Declare{*number, state.ply()};
    if (verb != "propose" && !keeps) return std::nullopt;
    const std::vector<Point> points = points_in(argument, state);
    if (verb == "propose" && !points.empty()) return command::Propose{points, state.ply()};
    if (points.size() == 1) return command::Select{points.front(), state.ply()};
    return std::nullopt;
}

}  // namespace

std::optional<int> typed_number(std::string_view typed) {
    const std::string text = as_typed(typed);
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return number;
}

Words split_verb(std::string_view line) {
    const std::u32string text = from_utf8(printable(line));
    const std::size_t gap = std::min(text.find_first_of(U" \u3000"), text.size());
    return {lower_case(as_typed(to_utf8(text.substr(0, gap)))),
            printable(to_utf8(text.substr(std::min(gap + 1, text.size()))))};
}

TypedCommand parse_typed_command(std::string_view line, const RoomModel& model) {
    const auto [verb, rest] = split_verb(line);
    const std::string argument = lower_case(as_typed(rest));
    if (verb == "chat" && (argument == "on" || argument == "off")) {
        return command::SetChat{argument == "on"};
    }
    if (verb == "say" || verb == "chat") return parse_chat(rest);
    if (verb == "remove") return parse_remove(argument);
    if ((verb == "computer" || verb == "rematch") && !rest.empty())
        return parse_with_level(verb, argument);
    if (rest.empty() && lacks_its_argument(verb, model))
        return InvalidCommand{opening_prompt(model, {})};
    if (rest.empty() || verb == "choose") {
        const auto words = one_word_commands(model);
        const auto found = words.find(rest.empty() ? verb : argument);
        if (found != words.end()) return found->second;
    }
    if (auto step = parse_opening_step(verb, argument, *model.state())) return std::move(*step);
    if (auto points = points_in(line, *model.state()); !points.empty())
        return TypedPoints{std::move(points)};
    return InvalidCommand{tr("'{}' is neither a point nor a command. Type help.", printable(line))};
}

bool is_ready(const TypedCommand& typed, const RoomModel& model) {
    const auto* action = std::get_if<RoomAction>(&typed);
    if (model.is_spectator()) return true;
    if (const auto* local = std::get_if<LocalCommand>(&typed);
        local && *local == LocalCommand::hint) {
        return model.our_turn() || model.state()->result;
    }
    if (std::holds_alternative<TypedPoints>(typed) || (action && game_action_of(*action)))
        return model.our_turn();
    if (!action) return true;
    const RoomState& state = *model.state();
    const bool started = state.status() != Status::waiting;
    const bool over = state.status() == Status::over;
    return std::visit(
        Overloaded{
            [&](const command::Accept&) { return model.must_answer(); },
            [&](const command::Decline&) { return state.offer.has_value(); },
            [&](const command::Offer& offer) {
                return offer.kind == OfferKind::rematch ? over : started;
            },
            [&](const command::Start&) { return state.seats_held().size() >= 2; },
            [&](const command::Remove& remove) { return started || state.player(remove.seat); },
            [&](const command::SetChat&) { return true; },
            [&](const command::AddComputer&) { return true; },
            [&](const command::Claim&) { return !state.seats_overdue().empty(); },
            [&](const auto&) { return started; },
        },
        *action);
}

std::string help_text(const Settings& settings) {
    using Rows = std::vector<std::pair<std::string_view, std::string>>;
    const Rows opening{
        {"black | white", tr("opening: take a colour")},
        {"two | ten", tr("opening: place two more stones, or propose ten fifth moves")},
        {"declare N", tr("opening: say how many fifth moves Black must propose")},
        {"propose g9 i7", tr("opening: propose fifth moves, all at once")},
        {"send | clear", tr("opening: send the points that you have marked, or start again")},
        {"select g9", tr("opening: keep that fifth move")},
    };
    const Rows always{
        {"undo", tr("take your move back, or ask to")},
        {"draw | rematch", tr("offer one")},
        {"rematch LEVEL", tr("play the computer again, at another level")},
        {"accept | decline", tr("answer an offer; decline also withdraws yours")},
        {"resign", tr("give the game up")},
        {"claim", tr("stop waiting for a player who did not come back")},
        {"hint", tr("ask for advice, against the computer")},
        {"invite", tr("show the link, and its QR code, for a friend's browser")},
        {"say TEXT", tr("chat")},
        {"mute | unmute", tr("hide or show what others say")},
        {"board | moves", tr("show the board and clocks, or the moves so far")},
        {"start", tr("creator: begin with two players")},
        {"computer [LEVEL]", tr("creator: give an empty seat to a computer")},
        {"remove N", tr("creator: remove player N before the first stone")},
        {"chat on | chat off", tr("creator: allow or stop chat")},
        {"sit", tr("take a free seat, as a spectator or as a second player")},
        {"keep", tr("go, but keep your seat")},
        {"leave", tr("as quit, but it also frees your seat between games over days")},
        {"quit", tr("leave; this resigns, except in a game over days")},
    };
    std::string text = tr("Commands:");
    const auto add = [&](const Rows& rows) {
        for (const auto& [words, what] : rows) text += fmt::format("\n  {:<21}{}", words, what);
    };
    add({{"h8 | 7,7 | 7 7", tr("place a stone: by name, or zero-based from the top left")}});
    if (settings.rule == Rule::renju) add({{"pass", tr("pass (renju)")}});
    if (settings.opening != Opening::none) add(opening);
    add(always);
    return text;
}

}  // namespace gomoku::client::terminal

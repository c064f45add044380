#include "room_text.hpp"

#include <algorithm>
#include <array>

#include "gomoku/client/star_points.hpp"
#include "gomoku/client/wording.hpp"
#include "gomoku/core/notation.hpp"
#include "gomoku/i18n/translate.hpp"
#include "gomoku/present/review_text.hpp"

#include "client/is_you.hpp"

namespace gomoku::client::terminal {
namespace {

// ASCII throughout: circles are two columns wide in many Chinese terminals, which bends the grid.
constexpr std::array<char, 3> symbols{'X', 'O', '#'};
constexpr char forbidden_symbol = '!';
constexpr char clash_symbol = '=';

constexpr std::array<std::string_view, 3> stone_styles{
    "\x1b[1;38;5;231;48;5;16m", "\x1b[1;38;5;16;48;5;231m", "\x1b[1;38;5;231;48;5;160m"};
constexpr std::string_view wood_style = "\x1b[0;38;5;94;48;5;180m";
constexpr std::string_view warning_style = "\x1b[1;38;5;124;48;5;180m";
constexpr std::string_view shaded_style = "\x1b[0;38;5;94;48;5;137m";
constexpr std::string_view proposal_style = "\x1b[1;38;5;231;48;5;25m";
constexpr std::string_view plain_style = "\x1b[0m";

char symbol_of(Colour colour) {
    return symbols[static_cast<std::size_t>(colour)];
}

bool holds(const std::vector<Point>& points, Point point) {
    return std::ranges::count(points, point) > 0;
}

struct Marks {
    std::vector<Point> stars;
    std::vector<Point> forbidden;
    /// The last move, or the winning line.
    std::vector<Point> bracketed;
    std::optional<Zone> zone;
    std::vector<Point> proposals;
    std::optional<Point> clash;
};

Marks marks_of(const RoomState& state, const Game& game, const ProposalDraft& draft) {
    Marks marks{star_points(game.board().size()), {}, game.winning_line()};
    if (!game.moves().empty() && game.moves().back().move) {
        marks.bracketed.push_back(*game.moves().back().move);
    }
    const auto turn = state.turn();
    if (turn) marks.forbidden = game.forbidden_points();
    if (turn && turn->opening) {
        marks.zone = turn->opening->zone;
        marks.proposals = draft.is_open() ? draft.points() : turn->opening->proposals;
    }
    if (draft.clash()) marks.clash = draft.clash()->point;
    return marks;
}

/// Three columns wide.
std::string cell_text(const Board& board, const Marks& marks, Point point, bool coloured) {
    const bool shaded = marks.zone && !marks.zone->contains(point, board.size());
    const std::string_view ground = shaded ? shaded_style : wood_style;
    std::string symbol(1, shaded ? ' ' : holds(marks.stars, point) ? '+' : '.');
    std::string_view style = ground;
    if (const auto stone = board.at(point)) {
        symbol = symbol_of(*stone);
        style = stone_styles[static_cast<std::size_t>(*stone)];
    } else if (const auto mark = std::ranges::find(marks.proposals, point);
               mark != marks.proposals.end()) {
        symbol = std::to_string(mark - marks.proposals.begin() + 1);
        style = proposal_style;
    } else if (marks.clash == point || holds(marks.forbidden, point)) {
        symbol = marks.clash == point ? clash_symbol : forbidden_symbol;
        style = warning_style;
    }
    const bool bracketed = holds(marks.bracketed, point);
    const std::string_view left = bracketed ? "[" : symbol.size() == 1 ? " " : "";
    if (coloured && style != ground) symbol = fmt::format("{}{}{}", style, symbol, ground);
    const std::string cell = fmt::format("{}{}{}", left, symbol, bracketed ? ']' : ' ');
    return coloured && shaded ? fmt::format("{}{}{}", shaded_style, cell, wood_style) : cell;
}

std::string board_text(const Game& game, const Marks& marks, bool coloured) {
    const Board& board = game.board();
    std::string letters = "   ";
    for (int x = 0; x < board.size(); ++x) letters += " " + column_name(x) + " ";

    std::string text = letters + '\n';
    for (int y = 0; y < board.size(); ++y) {
        text += fmt::format("{:>2} {}", row_name(y, board.size()), coloured ? wood_style : "");
        for (int x = 0; x < board.size(); ++x) text += cell_text(board, marks, {x, y}, coloured);
        text += fmt::format("{}\n", coloured ? plain_style : "");
    }
    if (!marks.forbidden.empty())
        text += tr("{} marks a point forbidden to Black.", forbidden_symbol) + '\n';
    return text;
}

/// Whether the last move is a proposal that was kept.
bool was_selected(const Game& game) {
    const std::vector<PlayedDecision> decisions = game.decisions();
    return !decisions.empty() && decisions.back().ply + 1 == game.moves().size() &&
           std::holds_alternative<Proposal>(decisions.back().decision);
}

std::string player_text(const RoomModel& model, Seat seat, Instant now) {
    const RoomState& state = *model.state();
    const auto turn = state.turn();
    const auto colour = state.game ? state.game->colour_of(seat) : std::nullopt;
    const std::vector<Millis> clocks = model.clocks(now);
    return fmt::format("{} {}. {} {}", turn && turn->seat == seat ? '>' : ' ', seat.index + 1,
                       colour ? symbol_of(*colour) : ' ',
                       dotted({player_name(state, seat), player_details(model, seat),
                               clocks.empty() ? "" : clock_text(clocks[seat.index])}));
}

std::string prompt_text(const RoomModel& model, const ProposalDraft& draft) {
    const RoomState& state = *model.state();
    if (!model.objection(command::Claim{})) return tr("Type claim to stop waiting.");
    if (!model.objection(command::Start{})) {
        return model.objection(command::AddComputer{})
                   ? tr("Type start to begin.")
                   : tr("Type start to begin with two, or computer to add one.");
    }
    if (model.is_spectator() && state.has_open_seat())
        return tr("A seat is free. Type sit to take it.");
    if (!model.objection(command::Offer{.kind = OfferKind::rematch, .level = 1}))
        return tr("Type rematch, with a number for another level, or quit.");
    if (!model.objection(command::Offer{OfferKind::rematch})) return tr("Type rematch or quit.");
    if (!model.our_turn()) return {};
    if (state.game->in_opening()) return opening_prompt(model, draft);
    const bool after_pass = state.ply() > 0 && !state.game->moves().back().move;
    return after_pass ? tr("A second pass draws the game.") : "";
}

std::string position_with(const RoomModel& model, const ProposalDraft& draft, Instant now,
                          bool coloured) {
    const RoomState& state = *model.state();
    std::string text =
        fmt::format("\n{} — {}\n", summary(state.settings), meaning(state.settings.rule));
    if (state.game) {
        if (const auto named = state.game->named_opening())
            text += tr("Opening: {}", label(*named)) + '\n';
        text += board_text(*state.game, marks_of(state, *state.game, draft), coloured);
    }
    for (std::size_t index = 0; index < state.players.size(); ++index) {
        if (state.players[index]) text += player_text(model, Seat{index}, now) + '\n';
    }
    return text + status_text(model);
}

}  // namespace

std::string position_text(const RoomModel& model, Instant now, bool coloured) {
    return position_with(model, {}, now, coloured);
}

std::string opening_prompt(const RoomModel& model, const ProposalDraft& draft) {
    const Turn turn = model.state()->turn().value();
    const int size = model.state()->game->board().size();
    switch (turn.step()) {
        case StepKind::choice:
            if (turn.options.back() == Option::place_two)
                return tr("Type black, white, or two to place two more stones.");
            return turn.options.back() == Option::offer_ten
                       ? tr("Type black, white, or ten to propose ten fifth moves.")
                       : tr("Type black or white.");
        case StepKind::number: return tr("Type a number from 1 to {}.", turn.opening->count);
        case StepKind::proposals: return marks_prompt(draft);
        case StepKind::selection:
            return tr("Type its number, or one of: {}",
                      present::line_text(turn.opening->proposals, size));
        case StepKind::stone: break;
    }
    return "";
}

std::string marks_prompt(const ProposalDraft& draft) {
    return draft.is_complete()
               ? tr("Type send, or a marked point to take it off.")
               : tr("{} of {} are marked. Type points to mark them, or to take them off.",
                    draft.points().size(), draft.wanted());
}

std::string room_text(const RoomModel& model, const ProposalDraft& draft, Instant now,
                      bool coloured) {
    const std::string prompt = prompt_text(model, draft);
    std::string text = position_with(model, draft, now, coloured);
    const bool explains = model.our_turn() && model.state()->game->in_opening();
    if (explains) text += '\n' + opening_text(model);
    if (!prompt.empty()) text += (explains ? "\n" : "  ") + prompt;
    if (const auto awaited = grace_text(model, now)) text += '\n' + *awaited;
    return text;
}

std::string stone_text(const RoomModel& model, const event::Moved& moved) {
    const RoomState& state = *model.state();
    const std::string point = move_text(moved.move, state.game->board().size());
    const bool you = is_you(model, moved.seat);
    const std::string name = player_name(state, moved.seat);
    if (was_selected(*state.game))
        return you ? tr("You kept {}.", point) : tr("{} kept {}.", name, point);
    return you ? tr("You played {}.", point) : tr("{} played {}.", name, point);
}

std::string move_list_text(const RoomModel& model) {
    const RoomState& state = *model.state();
    if (state.ply() == 0) return tr("No moves yet.");
    std::string text;
    int number = 0;
    for (const PlayedMove& played : state.game->moves()) {
        if (number > 0) text += number % 10 == 0 ? "\n" : "  ";
        text += fmt::format("{}. {}", ++number, move_text(played.move, state.game->board().size()));
    }
    for (const auto& [ply, seat, decision] : state.game->decisions())
        text += '\n' + tr("After move {}: {}", ply, decision_text(model, seat, decision));
    return text;
}

std::string qr_text(const QrCode& code) {
    constexpr std::array<std::string_view, 4> blocks{" ", "▀", "▄", "█"};
    std::string text;
    for (int y = 0; y < code.size(); y += 2) {
        text.append(y == 0 ? "" : "\n").append("\x1b[38;5;16;48;5;231m");
        for (int x = 0; x < code.size(); ++x)
            text += blocks[(code.is_dark(x, y) ? 1 : 0) + (code.is_dark(x, y + 1) ? 2 : 0)];
        text += plain_style;
    }
    return text;
}

}  // namespace gomoku::client::terminal

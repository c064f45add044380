#include "room_text.hpp"

#include <algorithm>
#include <array>

#include "gomoku/client/star_points.hpp"
#include "gomoku/client/wording.hpp"
#include "gomoku/core/notation.hpp"
#include "gomoku/i18n/translate.hpp"

namespace gomoku::client::terminal {
namespace {

// ASCII throughout: circles are two columns wide in many Chinese terminals, which bends the grid.
constexpr std::array<char, 3> symbols{'X', 'O', '#'};
constexpr char forbidden_symbol = '!';

constexpr std::array<std::string_view, 3> stone_styles{
    "\x1b[1;38;5;231;48;5;16m", "\x1b[1;38;5;16;48;5;231m", "\x1b[1;38;5;231;48;5;160m"};
constexpr std::string_view wood_style = "\x1b[0;38;5;94;48;5;180m";
constexpr std::string_view warning_style = "\x1b[1;38;5;124;48;5;180m";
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
};

Marks marks_of(const RoomState& state, const Game& game) {
    Marks marks{star_points(game.board().size()), {}, game.winning_line()};
    if (state.turn()) marks.forbidden = game.forbidden_points();
    if (!game.moves().empty() && game.moves().back().move) {
        marks.bracketed.push_back(*game.moves().back().move);
    }
    return marks;
}

std::string cell_text(const Board& board, const Marks& marks, Point point, bool coloured) {
    const auto stone = board.at(point);
    const bool forbidden = holds(marks.forbidden, point);
    const char empty = forbidden ? forbidden_symbol : holds(marks.stars, point) ? '+' : '.';
    std::string middle(1, stone ? symbol_of(*stone) : empty);
    if (coloured && (stone || forbidden)) {
        middle = fmt::format("{}{}{}",
                             stone ? stone_styles[static_cast<std::size_t>(*stone)] : warning_style,
                             middle, wood_style);
    }
    return holds(marks.bracketed, point) ? "[" + middle + "]" : " " + middle + " ";
}

std::string board_text(const RoomState& state, const Game& game, bool coloured) {
    const Board& board = game.board();
    const Marks marks = marks_of(state, game);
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

std::string prompt_text(const RoomModel& model) {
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
    const std::size_t options = state.turn()->options.size();
    if (options == 3) return tr("Type black, white, or two to place two more stones.");
    if (options == 2) return tr("Type black or white.");
    const bool after_pass = state.ply() > 0 && !state.game->moves().back().move;
    return after_pass ? tr("A second pass draws the game.") : "";
}

}  // namespace

std::string position_text(const RoomModel& model, Instant now, bool coloured) {
    const RoomState& state = *model.state();
    std::string text =
        fmt::format("\n{} — {}\n", summary(state.settings), meaning(state.settings.rule));
    if (state.game) text += board_text(state, *state.game, coloured);
    for (std::size_t index = 0; index < state.players.size(); ++index) {
        if (state.players[index]) text += player_text(model, Seat{index}, now) + '\n';
    }
    return text + status_text(model);
}

std::string room_text(const RoomModel& model, Instant now, bool coloured) {
    const std::string prompt = prompt_text(model);
    std::string text = position_text(model, now, coloured);
    if (model.our_turn() && model.state()->game->in_opening()) text += '\n' + opening_text(model);
    if (!prompt.empty()) text += "  " + prompt;
    if (const auto awaited = grace_text(model, now)) text += '\n' + *awaited;
    return text;
}

std::string stone_text(const RoomModel& model, const event::Moved& moved) {
    const RoomState& state = *model.state();
    const std::string point = move_text(moved.move, state.game->board().size());
    return model.owns(moved.seat) && !model.shares_screen()
               ? tr("You played {}.", point)
               : tr("{} played {}.", player_name(state, moved.seat), point);
}

std::string move_list_text(const RoomState& state) {
    if (state.ply() == 0) return tr("No moves yet.");
    std::string text;
    int number = 0;
    for (const PlayedMove& played : state.game->moves()) {
        if (number > 0) text += number % 10 == 0 ? "\n" : "  ";
        text += fmt::format("{}. {}", ++number, move_text(played.move, state.game->board().size()));
    }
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

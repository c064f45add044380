#include "gomoku/protocol/settings.hpp"

#include "gomoku/protocol/limits.hpp"

namespace gomoku {
namespace {

bool is_valid(const TimeControl& clock) {
    using namespace std::chrono_literals;
    return clock.initial > 0ms && clock.initial <= 24h && clock.increment >= 0ms &&
           clock.increment <= 1h;
}

bool can_start(const Settings& settings) {
    if (settings.seats != 2 || settings.computers != 1 || settings.opening != Opening::none)
        return false;
    Game game(settings.rules(), {Seat{0}, Seat{1}});
    for (const Move move : settings.start_from) {
        if (game.check(move)) return false;
        game.play(move);
        if (game.finished()) return false;
    }
    return true;
}

std::optional<Refusal> check_position(const Settings& settings) {
    const StartingPosition& position = *settings.position;
    if (settings.seats != 2 || settings.opening != Opening::none || !settings.start_from.empty() ||
        position.to_move == Colour::red) {
        return refusal::position_for_two();
    }
    const auto board = board_of(position, settings.rules().size);
    if (!board) return refusal::position_off_board();
    if (board->full() || winner_on(*board, settings.rule)) return refusal::position_finished();
    return std::nullopt;
}

}  // namespace

std::optional<Refusal> check(const Settings& settings) {
    const int size = settings.rules().size;
    if (size < Board::min_size || size > Board::max_size) return refusal::bad_size();
    if (settings.seats != 2 && settings.seats != 3) return refusal::bad_seats();
    if (settings.seats == 3) {
        if (settings.rule == Rule::renju || settings.rule == Rule::caro) {
            return refusal::rule_for_two();
        }
        if (settings.opening != Opening::none) return refusal::opening_for_two();
    }
    if (!fits_board(settings.opening, size)) return refusal::no_centre();
    if (settings.clock && !is_valid(*settings.clock)) return refusal::bad_clock();
    if (settings.days && (settings.days < 1 || settings.days > max_days || settings.clock ||
                          settings.computers != 0)) {
        return refusal::bad_days();
    }
    if (settings.computers < 0 || settings.computers >= settings.seats)
        return refusal::bad_computers();
    if (settings.level < 1 || settings.level > max_level) return refusal::bad_level();
    if (settings.position) return check_position(settings);
    if (!settings.start_from.empty() && !can_start(settings)) return refusal::bad_start();
    return std::nullopt;
}

}  // namespace gomoku

#include "tally.hpp"

#include <functional>

#include <fmt/format.h>

#include "gomoku/client/wording.hpp"
#include "gomoku/core/text.hpp"

namespace gomoku::client {

std::string Tally::Record::score() const {
    return fmt::format("{}-{}", won + drawn / 2.0, lost + drawn / 2.0);
}

std::string Tally::Record::details() const {
    return fmt::format("{} won, {} drawn, {} lost", won, drawn, lost);
}

std::string Tally::progress() const {
    const int last = planned_.value_or(games());
    return fmt::format("{}{} {}", planned_ ? fmt::format("{} of ", games()) : "", last,
                       last == 1 ? "game" : "games");
}

std::string Tally::add(const RoomState& state, Seat own) {
    const Game& game = *state.game;
    const std::optional<Seat> winner = state.result->winner;
    const auto outcome = !winner ? &Record::drawn : winner == own ? &Record::won : &Record::lost;
    const Seat opener = game.moves().empty() ? game.order().front() : game.moves().front().seat;
    ++(all_.*outcome);
    // Named, since g++ 12 applies `.*` to a copy of a conditional.
    Record& side = opener == own ? opened_ : replied_;
    ++(side.*outcome);
    if (planned_ && state.ply() > 0 &&
        !endings_.insert(std::hash<std::string>()(board_string(state)) + opener.index).second)
        ++repeats_;

    std::string opponents;
    for (const Seat seat : game.order()) {
        if (seat != own) opponents += (opponents.empty() ? "" : " and ") + player_name(state, seat);
    }
    const auto colour = game.colour_of(own);
    return fmt::format("Game {}{} against {}: {}{} in {}. Score {}.", games(),
                       planned_ ? fmt::format(" of {}", *planned_) : "", printable(opponents),
                       !winner         ? "drawn"
                       : winner == own ? "won"
                                       : "lost",
                       colour ? " as " + label(*colour) : "", moves_text(game.moves().size()),
                       all_.score());
}

std::string Tally::report() const {
    std::string text =
        fmt::format("Score after {}: {} ({})", progress(), all_.score(), all_.details());
    if (games() == 0) return text;
    text += "\n  moving first:  " + opened_.details() + "\n  moving second: " + replied_.details();
    if (repeats_ > 0) text += fmt::format("\n  repeats of an earlier game: {}", repeats_);
    return text;
}

}  // namespace gomoku::client

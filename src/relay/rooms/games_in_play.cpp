#include "games_in_play.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "gomoku/core/symmetry.hpp"

namespace gomoku {
namespace {

/// With fewer, strangers' games are too often the same.
constexpr int least_shared_stones = 8;
constexpr int most_different_stones = 6;
constexpr std::size_t stone_codes = std::size_t{2} * Board::max_size * Board::max_size;
/// Each symmetry, with the colours as they are and swapped.
constexpr std::size_t orientation_count = 2 * symmetries.size();

constexpr int allowed_difference(int shared) {
    return std::min(shared / 3, most_different_stones);
}

std::uint16_t stone_code(Point point, bool is_white) {
    return static_cast<std::uint16_t>(2 * (point.y * Board::max_size + point.x) +
                                      (is_white ? 1 : 0));
}

/// A line in all its orientations at once, so that most games are ruled out by a few stones.
class OrientedLine {
public:
    explicit OrientedLine(const review::Line& line) : size_(line.rules.size) {
        for (const auto& [point, colour] : line.setup) add(point, colour);
        shortest_ = count_;
        for (const auto& [move, colour] : line.steps) {
            if (move) add(*move, colour);
        }
    }

    bool is_like(const GamesInPlay::Stones& game) const {
        const int stones = static_cast<int>(game.codes.size());
        if (game.size != size_ || stones > count_ + most_different_stones ||
            stones < shortest_ - most_different_stones)
            return false;
        // Element n has a bit for each orientation that lacks at most n of the game's stones.
        std::array<std::uint16_t, most_different_stones + 1> lacking{};
        lacking.fill(UINT16_MAX);
        const int most = std::min(stones - least_shared_stones, allowed_difference(stones));
        for (const std::uint16_t code : game.codes) {
            for (int n = most; n > 0; --n) lacking[n] = (lacking[n] & held_[code]) | lacking[n - 1];
            lacking[0] &= held_[code];
            if (lacking[most] == 0) return false;
        }
        for (std::size_t orientation = 0; orientation < orientation_count; ++orientation) {
            if ((lacking[most] >> orientation & 1) != 0 && passes_near(game, orientation))
                return true;
        }
        return false;
    }

private:
    void add(Point point, Colour colour) {
        ++count_;
        // Doubled, so that the centre of an even board is a point too.
        const Point corner{size_ - 1, size_ - 1};
        for (std::size_t orientation = 0; orientation < orientation_count; ++orientation) {
            const Point seen = symmetries[orientation / 2](point * 2 - corner) + corner;
            const std::uint16_t code = stone_code(
                {seen.x / 2, seen.y / 2}, (colour == Colour::white) != (orientation % 2 == 1));
            held_[code] |= static_cast<std::uint16_t>(1U << orientation);
            number_[code][orientation] = static_cast<std::uint16_t>(count_);
        }
    }

    bool passes_near(const GamesInPlay::Stones& game, std::size_t orientation) const {
        std::vector<int> numbers;
        for (const std::uint16_t code : game.codes) {
            if (const int number = number_[code][orientation]) numbers.push_back(number);
        }
        std::ranges::sort(numbers);
        for (int shared = least_shared_stones; shared <= std::ssize(numbers); ++shared) {
            const int length = std::max(numbers[shared - 1], shortest_);
            if (std::ssize(game.codes) - shared + length - shared <= allowed_difference(shared))
                return true;
        }
        return false;
    }

    int size_;
    /// The stones of the last position, and of the first.
    int count_ = 0;
    int shortest_ = 0;
    /// By code: a bit for each orientation that has the stone, and its number there, from 1.
    std::array<std::uint16_t, stone_codes> held_{};
    std::array<std::array<std::uint16_t, orientation_count>, stone_codes> number_{};
};

}  // namespace

bool is_between_people(const RoomState& state) {
    if (!state.game || state.result) return false;
    return std::ranges::count_if(state.game->order(), [&](Seat seat) {
               return state.player(seat)->kind != PlayerKind::computer;
           }) >= 2;
}

std::optional<GamesInPlay::Stones> GamesInPlay::stones_of(const RoomState& state) {
    if (!is_between_people(state)) return std::nullopt;
    const Game& game = state.game.value();
    Stones stones{state.code, game.rules().size, state.settings.days.has_value()};
    stones.codes.reserve(game.start().stone_count() + game.moves().size());
    for (const Point point : game.start().black) stones.codes.push_back(stone_code(point, false));
    for (const Point point : game.start().white) stones.codes.push_back(stone_code(point, true));
    for (const auto& [move, colour, seat] : game.moves()) {
        if (move && colour != Colour::red)
            stones.codes.push_back(stone_code(*move, colour == Colour::white));
    }
    if (std::ssize(stones.codes) < least_shared_stones) return std::nullopt;
    return stones;
}

void GamesInPlay::update(const RoomState& state) {
    if (loading_ > 0 && state.settings.days) awake_while_loading_.insert(state.code);
    auto stones = stones_of(state);
    stones ? put(std::move(*stones)) : erase(state.code);
}

void GamesInPlay::end_loading(std::vector<Stones> games) {
    for (Stones& game : games) {
        if (!awake_while_loading_.contains(game.room)) put(std::move(game));
    }
    if (--loading_ == 0) awake_while_loading_.clear();
}

bool GamesInPlay::has(const Board& board) const {
    return has_any({{board.size()}, review::Position{board}.stones()});
}

bool GamesInPlay::has_any(const review::Line& line) const {
    const OrientedLine oriented(line);
    return std::ranges::any_of(games_,
                               [&](const Entry& game) { return oriented.is_like(game.stones); });
}

void GamesInPlay::put(Stones stones) {
    const auto [found, is_new] = index_.try_emplace(stones.room, games_.size());
    Entry& entry = is_new ? games_.emplace_back() : games_[found->second];
    if (is_new && stones.over_days) ++over_days_;
    entry = {std::move(stones), ++touches_};
    if (over_days_ <= most_over_days) return;
    complete_ = false;
    const auto oldest = std::ranges::min_element(games_, {}, [](const Entry& game) {
        return game.stones.over_days ? game.touched : UINT64_MAX;
    });
    erase(std::string(oldest->stones.room));
}

void GamesInPlay::erase(const std::string& room) {
    const auto gone = index_.extract(room);
    if (!gone) return;
    Entry& entry = games_[gone.mapped()];
    if (entry.stones.over_days) --over_days_;
    if (&entry != &games_.back()) {
        entry = std::move(games_.back());
        index_[entry.stones.room] = gone.mapped();
    }
    games_.pop_back();
}

}  // namespace gomoku

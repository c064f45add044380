// A rating is an estimate from what makes a position hard for people: how far they must look, how
// many moves look as good, how full the board is, and whether the first idea is wrong.

#include "grading.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace gomoku::puzzles {
namespace {

using review::Tactic;

/// By theme, for the shortest case on a sparse board.
constexpr std::array base_ratings{400, 480, 560, 640, 660, 700, 760, 1000, 900, 940, 1120};
constexpr int per_stone = 4;
constexpr int most_stones = 60;
constexpr int per_false_lead = 14;
constexpr int most_false_leads = 16;
constexpr int per_doubling_of_length = 520;
constexpr int wrong_first_idea = 150;
constexpr int shortest_combination = 3;

int forcing_moves(const review::Position& position) {
    return static_cast<int>(std::ranges::count_if(
        position.free_points(), [&](Point point) { return is_forcing(position, point); }));
}

Puzzle graded(engine::Engine& engine, const review::Position& position, Theme theme, int length,
              const std::vector<Point>& solutions) {
    const int stones = std::min(static_cast<int>(position.stones().size()), most_stones);
    int rating = base_ratings[static_cast<std::size_t>(theme)] + per_stone * stones;
    if (theme > Theme::block_three) {
        const double doublings = std::log2(std::max(1.0, 1.0 * length / shortest_combination));
        rating += static_cast<int>(per_doubling_of_length * doublings);
        rating += per_false_lead * std::min(forcing_moves(position), most_false_leads);
        engine.forget();
        const Move first_idea = engine.search(position.setup(), {.depth = 1}).move();
        if (std::ranges::count(solutions, first_idea) == 0) rating += wrong_first_idea;
    }
    return {position, {}, theme, rating / 10 * 10};
}

}  // namespace

bool is_forcing(const review::Position& position, Point move) {
    const auto has_two_stones = [&](Point direction) {
        int stones = 0;
        for (int step = -4; step <= 4; ++step)
            stones += position.board.at(move + direction * step) == position.to_move ? 1 : 0;
        return stones >= 2;
    };
    if (std::ranges::none_of(directions, has_two_stones)) return false;
    const review::Threats made = review::threats_made(position, move);
    return !made.fours.empty() || !made.threes.empty();
}

Theme theme_of(Tactic tactic) {
    constexpr std::array themes{Theme::five,       Theme::open_four,    Theme::double_four,
                                Theme::four_three, Theme::double_three, Theme::trap,
                                Theme::fours,      Theme::threats};
    return themes[static_cast<std::size_t>(tactic)];
}

Puzzle graded_win(engine::Engine& engine, const review::Position& position,
                  const review::ForcedWin& win) {
    return graded(engine, position, theme_of(win.tactic), win.moves(), {win.line.front()});
}

Puzzle graded_defence(engine::Engine& engine, const review::Position& position,
                      const review::ForcedWin& threat, const std::vector<Point>& defences) {
    const auto holds = [&](Point block) { return std::ranges::count(defences, block) > 0; };
    if (threat.tactic == Tactic::five)
        return graded(engine, position, Theme::block_four, threat.moves(), defences);
    // Where only some blocks of a three hold, the puzzle is to choose between them.
    const std::vector<Point> blocks = review::blocks_of_threes(position);
    const bool is_plain = !blocks.empty() && std::ranges::all_of(blocks, holds);
    return graded(engine, position, is_plain ? Theme::block_three : Theme::defence, threat.moves(),
                  defences);
}

}  // namespace gomoku::puzzles

#include "miner.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "gomoku/engine/player.hpp"
#include "gomoku/review/cause.hpp"

#include "engine/board/random.hpp"
#include "puzzles/grading.hpp"

namespace gomoku::puzzles {
namespace {

using engine::Attack;
using engine::Solved;
using review::ForcedWin;
using review::Position;
using review::Tactic;

constexpr int board_size = 15;
constexpr std::size_t table_bytes = std::size_t{2} << 20;

constexpr std::size_t least_stones = 8;
constexpr std::size_t most_stones = 56;
/// A first step should not be hidden in a crowd.
constexpr std::size_t most_stones_for_basics = 26;
/// Positions that are closer in one game would be the same puzzle twice.
constexpr std::size_t least_plies_apart = 10;

constexpr int long_win = 6;
constexpr int longest_fours = 12;
constexpr int longest_threats = 9;
constexpr int longest_threat_to_stop = 6;
constexpr std::size_t least_false_leads = 2;
constexpr std::size_t most_solutions = 5;
constexpr std::size_t most_unsettled = 2;
constexpr std::size_t most_defences = 6;

constexpr int hopeless_score = -600;

constexpr std::uint64_t probe_nodes = 1500;
constexpr std::uint64_t move_nodes = 600;
constexpr std::uint64_t proof_nodes = 8000;
constexpr std::uint64_t shortening_nodes = 40'000;
constexpr std::uint64_t defence_nodes = 20'000;

/// Low levels leave the simple wins that strong ones never allow.
std::vector<Point> play_game(engine::Engine& engine, Rule rule, engine::Random& random) {
    Game game({board_size, rule}, {Seat{0}, Seat{1}});
    std::vector<Point> moves;
    const int level = random.between(2, 4);
    const std::array levels{level, std::max(1, level - random.below(2))};
    const auto random_stones = static_cast<std::size_t>(random.between(2, 4));
    while (!game.finished() && moves.size() < most_stones) {
        const Move move =
            moves.size() < random_stones
                ? Point{random.between(5, 9), random.between(5, 9)}
                : std::get<Move>(engine::choose_action(
                      engine, game, {.level = levels[moves.size() % 2], .seed = random.next()}));
        if (!move) break;
        if (game.check(move)) continue;
        game.play(move);
        moves.push_back(*move);
    }
    return moves;
}

/// The legal moves within two steps of a stone of that colour.
std::vector<Point> moves_near(const Position& position, Colour colour) {
    const auto is_near = [&](Point point) {
        for (Point step{-2, -2}; step.x <= 2; ++step.x) {
            for (step.y = -2; step.y <= 2; ++step.y) {
                if (position.board.at(point + step) == colour) return true;
            }
        }
        return false;
    };
    std::vector<Point> moves = position.free_points();
    std::erase_if(moves, [&](Point point) { return !is_near(point) || position.foul(point); });
    return moves;
}

Kind kind_of(Rule rule, const ForcedWin& win) {
    return {rule, theme_of(win.tactic), win.tactic >= Tactic::fours && win.moves() >= long_win};
}

/// Decides which positions a teacher would set.
class Selector {
public:
    Selector(engine::Engine& engine, const Quotas& quotas)
        : engine_(engine), solver_(table_bytes), quotas_(quotas) {}

    std::optional<Mined> select(const Position& position) {
        const bool is_basic = position.stones().size() <= most_stones_for_basics;
        const auto win = probe(position);
        if (win) return as_win(position, *win, is_basic);
        if (!quotas_.wants(position.rule, Goal::defend)) return std::nullopt;
        const auto threat = probe(position.after(Move()));
        return threat ? as_defence(position, *threat, is_basic) : std::nullopt;
    }

private:
    std::optional<ForcedWin> probe(const Position& position) {
        const auto found = solver_.solve(position.setup(), Attack::threats, {.nodes = probe_nodes});
        if (found.result != Solved::win) return std::nullopt;
        return review::name_win(position, found);
    }

    std::optional<Mined> as_win(const Position& position, const ForcedWin& seen, bool is_basic) {
        if (!quotas_.wants(kind_of(position.rule, seen))) return std::nullopt;
        if (seen.tactic <= Tactic::open_four) {
            if (!is_basic || !is_only_row(position, seen) || !is_urgent(position, seen))
                return std::nullopt;
            return Mined{graded_win(engine_, position, seen), kind_of(position.rule, seen)};
        }
        if (begins_with_block(position, seen)) return std::nullopt;
        // Whoever has a double four has slower wins too, and it is still the move to find.
        if (seen.tactic == Tactic::double_four ? !is_urgent(position, seen)
                                               : !has_few_solutions(position))
            return std::nullopt;
        // The theme is that of the shortest win, which a probe has no time to find.
        const ForcedWin win =
            review::find_win(solver_, position, {.nodes = shortening_nodes}).value_or(seen);
        const Kind kind = kind_of(position.rule, win);
        const int longest = win.tactic == Tactic::fours ? longest_fours : longest_threats;
        if (!quotas_.wants(kind) || win.moves() > longest) return std::nullopt;
        return Mined{graded_win(engine_, position, win), kind};
    }

    /// A player would find that move without seeing the win.
    static bool begins_with_block(const Position& position, const ForcedWin& win) {
        return review::faces_four(position) ||
               (!review::open_threes(position.after(Move())).empty() &&
                review::threats_made(position, win.line.front()).fours.empty());
    }

    /// With an open four, or two threes, nearly any move would win.
    static bool is_only_row(const Position& position, const ForcedWin& win) {
        if (win.tactic == Tactic::open_four) return review::open_threes(position).size() == 1;
        const std::vector<review::Row> fours = review::fours(position);
        return fours.size() == 1 && fours.front().points.size() == 1 &&
               review::open_threes(position).empty();
    }

    /// Few moves win, and at least as many that look as good are proved not to. Most positions
    /// fail a short search, so that comes first.
    bool has_few_solutions(const Position& position) {
        std::vector<Point> open = moves_near(position, position.to_move);
        std::size_t solutions = 0;
        std::size_t false_leads = 0;
        for (const std::uint64_t nodes : {move_nodes, proof_nodes}) {
            std::size_t unsettled = 0;
            for (const Point move : std::exchange(open, {})) {
                const engine::Setup after = position.after(move).setup();
                const Solved result =
                    solver_.solve_after_move(after, Attack::threats, {.nodes = nodes}).result;
                if (result == Solved::win) ++solutions;
                if (result == Solved::none && is_forcing(position, move)) ++false_leads;
                if (result == Solved::unknown) open.push_back(move);
                if (result == Solved::unknown && nodes == proof_nodes) ++unsettled;
                if (solutions > most_solutions || unsettled > most_unsettled) return false;
            }
        }
        return false_leads >= std::max(solutions, least_false_leads);
    }

    /// The win is gone if the opponent is left to take its first point.
    bool is_urgent(const Position& position, const ForcedWin& win) {
        const Position passed = position.after(Move());
        return passed.is_legal(win.line.front()) &&
               (probe(passed) ||
                solve(passed.after(win.line.front()), 4 * probe_nodes) != Solved::win);
    }

    std::optional<Mined> as_defence(const Position& position, const ForcedWin& threat,
                                    bool is_basic) {
        const Rule rule = position.rule;
        const bool is_row = threat.tactic <= Tactic::open_four;
        const Theme theme = !is_row                         ? Theme::defence
                            : threat.tactic == Tactic::five ? Theme::block_four
                                                            : Theme::block_three;
        if (!quotas_.wants({rule, theme}) || (is_row && !is_basic) ||
            threat.moves() > longest_threat_to_stop)
            return std::nullopt;
        // Most threats cannot be met, which the engine sees sooner than the solver proves it.
        const engine::Analysis best = engine_.search(position.setup(), {.nodes = move_nodes});
        if (!best.move() || best.score < hopeless_score) return std::nullopt;
        // With a win of one's own there is no need to defend.
        if (solve(position, probe_nodes * 4) == Solved::win) return std::nullopt;
        const std::vector<Point> defences =
            is_row ? proved_blocks(position, threat) : few_defences(position, threat, *best.move());
        if (defences.empty()) return std::nullopt;
        return Mined{graded_defence(engine_, position, threat, defences), {rule, theme}};
    }

    /// Nothing unless all of them hold, since a beginner cannot choose between them.
    std::vector<Point> proved_blocks(const Position& position, const ForcedWin& threat) {
        std::vector<Point> blocks = threat.tactic == Tactic::five
                                        ? review::blocks_of_fours(position)
                                        : review::blocks_of_threes(position);
        if (!std::ranges::all_of(blocks, [&](Point block) { return holds(position, block); }))
            blocks.clear();
        return blocks;
    }

    /// The quiet moves after which no win is seen, if they are few and `best` is proved to hold.
    std::vector<Point> few_defences(const Position& position, const ForcedWin& threat, Point best) {
        std::vector<Point> defences;
        for (const Point move : moves_near(position, threat.winner)) {
            if (!review::threats_made(position, move).fours.empty()) continue;
            if (solve(position.after(move), move_nodes) == Solved::win) continue;
            defences.push_back(move);
            if (defences.size() > most_defences) return {};
        }
        if (std::ranges::count(defences, best) == 0 || !holds(position, best)) return {};
        return defences;
    }

    bool holds(const Position& position, Point move) {
        return solve(position.after(move), defence_nodes) == Solved::none;
    }

    Solved solve(const Position& position, std::uint64_t nodes) {
        return solver_.solve(position.setup(), Attack::threats, {.nodes = nodes}).result;
    }

    engine::Engine& engine_;
    engine::Solver solver_;
    const Quotas& quotas_;
};

}  // namespace

std::vector<Mined> mine_game(Rule rule, std::uint64_t seed, const Quotas& quotas) {
    engine::Random random(seed);
    engine::Engine engine(table_bytes);
    const std::vector<Point> moves = play_game(engine, rule, random);
    Selector selector(engine, quotas);
    std::vector<Mined> found;
    Position position{Board(board_size), rule};
    std::size_t next_ply = least_stones + random.below(static_cast<int>(least_plies_apart));
    for (std::size_t ply = 0; ply < moves.size(); position = position.after(moves[ply++])) {
        if (ply < next_ply) continue;
        auto mined = selector.select(position);
        if (!mined) continue;
        mined->puzzle.last = moves[ply - 1];
        found.push_back(*mined);
        next_ply = ply + least_plies_apart;
    }
    return found;
}

}  // namespace gomoku::puzzles

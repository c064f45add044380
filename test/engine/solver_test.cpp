#include "gomoku/engine/solver.hpp"

#include <map>

#include "gomoku/core/notation.hpp"

#include "engine/solver/forcing_moves.hpp"
#include "engine/solver/relevance.hpp"
#include "engine/solver/vct_search.hpp"
#include "support/catch.hpp"
#include "support/diagram.hpp"
#include "support/rng.hpp"
#include "threat_rules.hpp"

namespace gomoku::test {
namespace {

using engine::Attack;
using engine::Solution;
using engine::Solved;
using engine::Solver;

constexpr std::size_t solver_bytes = std::size_t{16} << 20;

engine::Setup problem(const Diagram& diagram, Rule rule, Colour to_move) {
    engine::Setup setup{.variant = engine::variant_of(rule), .to_move = to_move};
    for (int i = 0; i < 15 * 15; ++i) {
        const Point point{i % 15, i / 15};
        if (const auto colour = diagram.board.at(point)) setup.stones.push_back({point, *colour});
    }
    return setup;
}

/// Up to so many stones, with no five among them. Black gets a random share, for the sake of fouls.
engine::Setup scattered(Rng& rng, Rule rule, int size, int stones) {
    engine::Setup setup{size, size, engine::variant_of(rule)};
    Board board(size);
    const int black_share = rng.between(40, 75);
    for (int tries = 0; tries < 4 * stones && std::ssize(setup.stones) < stones; ++tries) {
        const Point point{rng.below(size), rng.below(size)};
        const Colour colour = rng.below(100) < black_share ? Colour::black : Colour::white;
        if (!board.is_free(point)) continue;
        board.place(point, colour);
        setup.stones.push_back({point, colour});
        // A position that is won at once tests little, so few of them may have a four.
        const AttackBoard with_stone(setup, colour);
        if (with_stone.wins(point, colour) || (with_stone.has_five(colour) && !rng.one_in(30))) {
            board.lift(point);
            setup.stones.pop_back();
        }
    }
    setup.to_move = rng.one_in(2) ? Colour::black : Colour::white;
    return setup;
}

Solution solve(const engine::Setup& setup, Attack attack) {
    return Solver(solver_bytes).solve(setup, attack, {});
}

void compare_with_brute_force(const engine::Setup& setup, Attack attack, Solver& solver,
                              std::map<Solved, int>& seen) {
    AttackBoard board(setup, setup.to_move);
    INFO(board.picture() << name_of(setup.to_move) << " attacks");
    BruteForce brute_force(board);
    const Solution ahead = solver.solve(setup, attack, {});
    REQUIRE(ahead.result == (brute_force.wins(attack) ? Solved::win : Solved::none));
    if (ahead.result == Solved::win) REQUIRE(ends_in_win(board, board.attacker, ahead.line));
    const Solution behind = solver.solve_after_move(board.setup(board.defender), attack, {});
    REQUIRE(behind.result == (brute_force.has_won(attack) ? Solved::win : Solved::none));
    if (behind.result == Solved::win) REQUIRE(ends_in_win(board, board.defender, behind.line));
    if (ahead.line.size() != 1) ++seen[ahead.result];
}

TEST_CASE("the solver agrees with brute force on small boards, in every rule", "[engine][solver]") {
    Rng rng(20);
    for (const Rule rule : all_of<Rule>()) {
        INFO(name_of(rule));
        // Tables this small lose most entries, and serve every position.
        Solver solver(0);
        for (const Attack attack : {Attack::fours, Attack::threats}) {
            std::map<Solved, int> seen;
            for (int round = 0; round < 25; ++round) {
                const int size = rng.between(6, 7);
                compare_with_brute_force(
                    scattered(rng, rule, size, size * size - (attack == Attack::fours ? 17 : 14)),
                    attack, solver, seen);
            }
            CHECK(seen[Solved::win] > 2);
            CHECK(seen[Solved::none] > 2);
        }
    }
}

TEST_CASE("the defences are the quiet moves after which brute force finds no win",
          "[engine][solver]") {
    Rng rng(21);
    int threats = 0;
    for (int round = 0; round < 40; ++round) {
        const Attack attack = round % 2 == 0 ? Attack::fours : Attack::threats;
        const engine::Setup setup = scattered(rng, rng.pick(all_of<Rule>()), 6, 22);
        AttackBoard board(setup, setup.to_move);
        INFO(board.picture() << name_of(setup.to_move) << " attacks");
        const auto found = Solver(solver_bytes).defences(board.setup(board.defender), attack, {});
        BruteForce brute_force(board);
        REQUIRE((found.threat.result == Solved::win) == brute_force.wins(attack));
        REQUIRE(found.undecided.empty());
        if (found.threat.result != Solved::win) continue;
        ++threats;
        CHECK_FALSE(board.any_move(board.defender, [&](Point point) {
            const bool listed = std::ranges::count(found.points, point) == 1;
            if (board.wins(point, board.defender)) return !listed;
            return board.with(point, board.defender, [&] {
                const bool holds = !brute_force.wins(attack);
                return board.has_five(board.defender) ? listed && !holds : listed != holds;
            });
        }));
    }
    CHECK(threats > 5);
}

/// Returns whether the side to move has a win by fours.
bool check_zone(const engine::Setup& setup) {
    engine::Position position(setup);
    engine::VcfTable table(solver_bytes);
    const engine::Limits limits;
    engine::Budget budget(limits);
    engine::VcfSearch search(position, table, budget);
    const engine::ForcedWin win = search.find(engine::any_length, {});
    const engine::CellSet zone =
        win ? defence_zone(position, search, win.length) : threat_zone(position, budget);
    const engine::Side attacker = position.to_move();
    engine::CellSet others = position.empties();
    (others -= zone).for_each([&](engine::Cell cell) {
        const engine::Side owner = win ? engine::other(attacker) : attacker;
        if (position.is_forbidden(cell, owner)) return;
        position.place(cell, owner);
        if (!win) position.pass();
        const bool wins = static_cast<bool>(search.find(engine::any_length, {}));
        position.undo();
        if (wins != static_cast<bool>(win))
            FAIL(AttackBoard(setup, setup.to_move).picture()
                 << point_name(engine::point_at(cell), setup.width) << " matters");
    });
    return static_cast<bool>(win);
}

TEST_CASE("no stone outside a relevance zone makes or spoils a win by fours", "[engine][solver]") {
    Rng rng(22);
    for (const Rule rule : all_of<Rule>()) {
        INFO(name_of(rule));
        const int rounds = rule == Rule::renju ? 1000 : 200;
        int wins = 0;
        for (int round = 0; round < rounds; ++round)
            wins += check_zone(scattered(rng, rule, 9, rng.between(14, 34))) ? 1 : 0;
        CHECK(wins > rounds / 10);
        CHECK(wins < rounds - rounds / 10);
    }
}

TEST_CASE("every proof holds against every defence, by the core's rules", "[engine][solver]") {
    Rng rng(23);
    for (const Rule rule : all_of<Rule>()) {
        for (int checked = 0; checked < 2;) {
            const engine::Setup setup = scattered(rng, rule, 8, 16);
            Solver solver(solver_bytes);
            const Solution found = solver.solve(setup, Attack::threats, {.nodes = 2000});
            if (found.result != Solved::win || found.by_fours || found.line.size() > 9) continue;
            ++checked;
            AttackBoard board(setup, setup.to_move);
            INFO(board.picture() << name_of(rule) << ", " << name_of(setup.to_move) << " attacks");
            CHECK(ProofChecker(board, solver).holds(Attack::threats));
        }
    }
}

TEST_CASE("the quick search finds a first move that alone makes no three", "[engine][solver]") {
    Rng rng(25);
    bool found = false;
    for (int round = 0; round < 2000 && !found; ++round) {
        engine::Position position(scattered(rng, Rule::freestyle, 8, 22));
        engine::SolverTables tables(solver_bytes);
        const engine::Limits limits{.nodes = 2000};
        engine::Budget budget(limits);
        const engine::ForcedWin win =
            engine::VctSearch(position, position.to_move(), Attack::threats, tables, budget)
                .find_quickly(engine::any_length);
        found = win && !likely_threats(position).contains(win.move);
    }
    CHECK(found);
}

TEST_CASE("White wins with a four that Black may not block", "[engine][solver]") {
    const Diagram diagram{". . . . . . . .",  //
                          ". . . . . . . .",  //
                          ". . . . X . . .",  //
                          ". . . . X . . .",  //
                          ". . X X . . . .",  //
                          ". . . . . * . .",  //
                          ". . . . . . O .",  //
                          ". . . . . . . O",  //
                          ". . . . . . . . O", ". . . . . . . . . X"};
    const Solution trap = solve(problem(diagram, Rule::renju, Colour::white), Attack::fours);
    CHECK(trap.line == std::vector{diagram.star});
    CHECK(trap.score == engine::win_score - 3);
    CHECK_FALSE(trap.ends_in_five());
    CHECK(solve(problem(diagram, Rule::standard, Colour::white), Attack::fours).result ==
          Solved::none);
}

TEST_CASE("a four-three fails if the block makes a four", "[engine][solver]") {
    Diagram diagram{". . . . . . . . .",  //
                    ". . . . . . . . .",  //
                    ". . . . X . . . .",  //
                    ". . . . X . . . .",  //
                    "O X X X * . . . .",  //
                    ". . . . . O . . .",  //
                    ". . . . . O . . ."};
    const Solution won = solve(problem(diagram, Rule::freestyle, Colour::black), Attack::fours);
    REQUIRE(won.line.size() == 5);
    CHECK(won.line.front() == diagram.star);
    CHECK(won.by_fours);
    CHECK(won.ends_in_five());
    diagram.board.place({5, 7}, Colour::white);
    CHECK(solve(problem(diagram, Rule::freestyle, Colour::black), Attack::fours).result ==
          Solved::none);
}

TEST_CASE("a line is short, and a useless four is neither in it nor a defence",
          "[engine][solver]") {
    const Diagram diagram{"O O O . . . . . . . . . . . .",  //
                          ". . . . . . . . . . . . . . .",  //
                          ". . . . . . . . . . . . . . .",  //
                          ". . . . . . . . . . . . . . .",  //
                          ". . . . . . . . . . . . . . .",  //
                          ". . . . . . . . X . . . . . .",  //
                          ". . . . . . . . X . . . . . .",  //
                          ". . . . . . X X * . . . . . ."};
    const Solution found = solve(problem(diagram, Rule::freestyle, Colour::black), Attack::threats);
    CHECK(found.line.size() == 5);
    CHECK_FALSE(found.by_fours);

    const Diagram three{"O O O . . . . . . .", ".", ".", ".", ". . . . . X X X . ."};
    const auto answers =
        Solver(solver_bytes)
            .defences(problem(three, Rule::freestyle, Colour::white), Attack::fours, {});
    CHECK(answers.points == std::vector<Point>{{4, 4}, {8, 4}});
}

TEST_CASE("a search that is cut short says unknown, and misleads no later one",
          "[engine][solver]") {
    Rng rng(24);
    int cut_short = 0;
    for (int round = 0; round < 20; ++round) {
        const engine::Setup setup = scattered(rng, rng.pick(all_of<Rule>()), 7, 24);
        const Solved truth = solve(setup, Attack::threats).result;
        Solver solver(solver_bytes);
        for (std::uint64_t nodes = 1;; nodes *= 2) {
            const Solved result = solver.solve(setup, Attack::threats, {.nodes = nodes}).result;
            if (result == truth) break;
            REQUIRE(result == Solved::unknown);
            ++cut_short;
        }
    }
    CHECK(cut_short > 5);
}

}  // namespace
}  // namespace gomoku::test

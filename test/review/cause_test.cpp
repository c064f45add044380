#include "gomoku/review/cause.hpp"

#include <array>
#include <set>

#include "gomoku/core/notation.hpp"
#include "gomoku/engine/player.hpp"
#include "gomoku/present/cause_text.hpp"
#include "gomoku/present/review_text.hpp"
#include "gomoku/puzzles/puzzle.hpp"

#include "engine/threat_rules.hpp"
#include "support/catch.hpp"
#include "support/rng.hpp"

namespace gomoku::test {
namespace {

using review::Cause, review::Flaw, review::Lapse, review::Tactic;

review::Line scripted_game(const std::string& moves, Rule rule = Rule::freestyle) {
    review::Line line{{15, rule}};
    for (const Move move : parse_moves(moves, 15)) {
        line.steps.push_back({move, line.to_move_at_end});
        line.to_move_at_end = review::opponent_of(line.to_move_at_end);
    }
    return line;
}

review::Appraisal last_move_of(const std::string& moves, Rule rule = Rule::freestyle) {
    return review_line(scripted_game(moves, rule), 2000).moves.back();
}

std::string said_of(const std::string& moves, Rule rule = Rule::freestyle) {
    const review::Appraisal move = last_move_of(moves, rule);
    REQUIRE(move.flaw);
    return present::flaw_text(move, 15);
}

TEST_CASE("a review names the row that was ignored, and every block", "[review]") {
    CHECK_THAT(said_of("h8 i8 g10 j9 a1 k10 h12"),
               Catch::Matchers::StartsWith(
                   "White had an open three (i8, j9, k10), and Black had to block at h7 or l11."));
    CHECK_THAT(
        said_of("a1 h8 a15 i8 o1 k8 o15"),
        Catch::Matchers::StartsWith(
            "White had an open three (h8, i8, k8), and Black had to block at g8, j8 or l8."));
    CHECK_THAT(said_of("g8 h8 a15 i8 o1 j8 o15 k8 a1"),
               Catch::Matchers::StartsWith(
                   "White had a four (h8, i8, j8, k8), and Black had to block at l8."));
}

TEST_CASE("a player who could win first is not told that they had to block", "[review]") {
    CHECK(said_of("h8 c3 i8 d3 j8 e3 o15") ==
          "Black had an open three (h8, i8, j8), and could have won with an open four at g8. "
          "White had an open three (c3, d3, e3), and Black left it open.");
}

TEST_CASE("turning a win into a loss is a blunder, and only losing the win is not", "[review]") {
    CHECK(last_move_of("h8 c3 i8 d3 j8 e3 o15").flaw == Flaw::blunder);
    CHECK(last_move_of("h8 a1 i8 a15 j8 o1 o15").flaw == Flaw::missed_win);
    CHECK(present::sign(Flaw::missed_win) == "?");
}

TEST_CASE("a four that is ignored in a lost game is still named", "[review]") {
    CHECK(said_of("e8 d8 f8 a1 g8 a15 h9 o1 h10 o15 h8 a8") ==
          "Black had a four (e8, f8, g8, h8), and White had to block at i8. "
          "Against best play, the game was lost already.");
}

TEST_CASE("double threats and traps are named, whether missed or allowed", "[review]") {
    engine::Solver solver(1 << 20);
    const auto said = [&](const char* puzzle, bool by_opponent = false) {
        const review::Position position = puzzles::from_text(puzzle).value().position;
        const auto causes = causes_of(solver, by_opponent ? position.after(Move()) : position,
                                      Point{0, 0}, {.nodes = 5000});
        return present::cause_text(causes.at(0), position.board.size());
    };
    CHECK(said("freestyle 9 five 0 black f8f7f6c5d5e5 f9c6e6g6b5g4 -") ==
          "Black could have won with a double four at f5.");
    CHECK(said("freestyle 9 five 0 black f7f6c5d5e5 d7g7e6b5h3 -", true) ==
          "Now Black can win with a four-three at f5.");
    CHECK(said("freestyle 9 five 0 black e7e6c5d5 b8f7d6f4 -") ==
          "Black could have won with a double three at e5.");
    CHECK(said("renju 11 five 0 white f8f7d6e6k1 i7g5c4h4j2 -") ==
          "White could have won by a trap, starting at i3. Black may not block the last four, "
          "since f6 is forbidden: a double three.");
}

/// Checks a cause's every claim with the core's rules, and with none of the code that made it.
class ClaimChecker {
public:
    ClaimChecker(const review::Position& before, Point move, const Cause& cause)
        : cause_(cause),
          win_(cause.win),
          move_(move),
          before_(before.setup(), win_.winner),
          own_(before.setup(), before.to_move),
          board_((cause.lapse == Lapse::missed ? before : before.after(move)).setup(), win_.winner),
          stones_(before) {
        if (cause.lapse != Lapse::missed) stones_ = before.after(move);
    }

    void check(engine::Solver& solver) {
        CHECK((cause_.lapse == Lapse::missed) == (win_.winner == own_.attacker));
        CHECK(ends_in_win(board_, win_.winner, win_.line));
        if (win_.moves() <= 3) CHECK(ProofChecker(board_, solver).holds(engine::Attack::threats));
        if (win_.tactic <= Tactic::open_four) {
            check_standing_row(board_);
        } else if (win_.tactic <= Tactic::double_three) {
            board_.with(win_.line.front(), win_.winner, [&] { return check_double_threat(); });
        } else if (win_.tactic == Tactic::trap) {
            for (const Point point : win_.line) stones_ = stones_.after(point);
            CHECK(foul_at(stones_.board, win_.forbidden.value()) == win_.foul.value());
            CHECK(stones_.after(Move()).makes_five(*win_.forbidden));
        } else if (win_.tactic == Tactic::fours) {
            CHECK(ProofChecker(board_, solver).holds(engine::Attack::fours));
        }
        if (cause_.lapse == Lapse::ignored) check_blocks();
    }

private:
    static bool makes_open_four(AttackBoard& board, Point point) {
        const auto has_five = [&] { return board.has_five(board.attacker); };
        return board.may_play(point, board.attacker) && board.with(point, board.attacker, [&] {
            return has_five() && !board.any_move(board.defender, [&](Point block) {
                return !board.with(block, board.defender, has_five);
            });
        });
    }

    /// With the row's stones alone, and all of the opponent's.
    AttackBoard only(const review::Row& row) const {
        engine::Setup setup = stones_.setup();
        std::erase_if(setup.stones, [&](const auto& stone) { return stone.colour == win_.winner; });
        for (const Point point : row.stones) {
            CHECK((stones_.board.at(point) == win_.winner || point == win_.line.front()));
            setup.stones.push_back({point, win_.winner});
        }
        return {setup, win_.winner};
    }

    void check_row(AttackBoard& board, const review::Row& row, bool is_four) const {
        REQUIRE(row.stones.size() == (is_four ? 4 : 3));
        const Point point = row.points.front();
        AttackBoard alone = only(row);
        CHECK(board.may_play(point, win_.winner));
        // A four within a longer row may need the stones beyond it.
        CHECK((is_four ? board.wins(point, win_.winner) : makes_open_four(alone, point)));
    }

    void check_standing_row(AttackBoard& board) const {
        REQUIRE(win_.rows.size() == 1);
        check_row(board, win_.rows.front(), win_.tactic == Tactic::five);
    }

    bool check_double_threat() {
        REQUIRE(win_.rows.size() >= 2);
        check_row(board_, win_.rows[0], win_.tactic != Tactic::double_three);
        check_row(board_, win_.rows[1], win_.tactic == Tactic::double_four);
        CHECK(win_.rows[0].stones != win_.rows[1].stones);
        for (const review::Row& row : win_.rows)
            CHECK(std::ranges::count(row.stones, win_.line.front()) == 1);
        return true;
    }

    /// The row was there before, each block stops it, and any other move but a four loses at once.
    void check_blocks() {
        check_standing_row(before_);
        if (cause_.blocks.empty()) return;
        CHECK(std::ranges::count(cause_.blocks, move_) == 0);
        CHECK_FALSE(own_.has_five(own_.attacker));
        const bool is_four = win_.tactic == Tactic::five;
        const Point threat = win_.line.front();
        before_.any_move(before_.defender, [&](Point point) {
            const bool is_block = std::ranges::count(cause_.blocks, point) > 0;
            return before_.with(point, before_.defender, [&] {
                const auto opens = [&](Point next) { return makes_open_four(before_, next); };
                if (is_four) {
                    CHECK(before_.has_five(before_.attacker) != is_block);
                } else if (is_block) {
                    // The row may still help to a double four, which is another threat.
                    AttackBoard alone = only(win_.rows.front());
                    CHECK(alone.with(point, alone.defender, [&] {
                        return std::ranges::none_of(win_.rows.front().points, [&](Point next) {
                            return opens(next) && makes_open_four(alone, next);
                        });
                    }));
                } else {
                    CHECK((opens(threat) || before_.any_move(before_.attacker, opens)));
                }
                return false;
            });
        });
    }

    const Cause& cause_;
    const review::ForcedWin& win_;
    Point move_;
    AttackBoard before_;
    /// The same, with the mover as its attacker.
    AttackBoard own_;
    /// Where the win begins.
    AttackBoard board_;
    review::Position stones_;
};

review::Line careless_game(engine::Engine& engine, Rule rule, Rng& rng) {
    Game game({11, rule}, {Seat{0}, Seat{1}});
    review::Line line{game.rules()};
    while (!game.finished() && line.steps.size() < 44) {
        const engine::PlayOptions options{.level = rng.between(1, 3),
                                          .seed = static_cast<unsigned>(rng.below(9999))};
        const Move move = rng.one_in(6) ? Point{rng.between(2, 8), rng.between(2, 8)}
                                        : std::get<Move>(choose_action(engine, game, options));
        if (!move) break;
        if (game.check(move)) continue;
        line.steps.push_back({move, line.to_move_at_end});
        line.to_move_at_end = review::opponent_of(line.to_move_at_end);
        game.play(move);
    }
    return line;
}

TEST_CASE("in any game, every cause is true of its position, and the simplest is first",
          "[review]") {
    Rng rng(21);
    engine::Engine engine(1 << 16);
    engine::Solver solver(1 << 20);
    std::set<Tactic> tactics;
    std::set<Lapse> lapses;
    const auto has_seen_all = [&] {
        return tactics.size() == all_of<Tactic>().size() && lapses.size() == all_of<Lapse>().size();
    };
    constexpr std::array rules{Rule::freestyle, Rule::standard, Rule::caro, Rule::renju,
                               Rule::renju};
    // Random games seldom miss a double four.
    const review::Line first = scripted_game("f8 f9 c5 b5 f7 a15 d5 m12 f6 m11 e5 m10 a1");
    // The games depend on the engine's weights, so they go on until the rarest cause has come.
    for (std::size_t games = 0; games < 50 || !has_seen_all(); ++games) {
        REQUIRE(games < 1000);
        const Rule rule = rules[games % rules.size()];
        const review::Line line = games == 0 ? first : careless_game(engine, rule, rng);
        const review::Review review = review_line(line, 1000);
        for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
            const review::Appraisal& move = review.moves[ply];
            const review::Position position = position_after(line, ply);
            CHECK(std::ranges::is_sorted(move.causes, {},
                                         [](const Cause& cause) { return cause.win.tactic; }));
            for (const Cause& cause : move.causes) {
                INFO(AttackBoard(position.setup(), position.to_move).picture()
                     << name_of(rule) << ": " << present::flaw_text(move, line.rules.size));
                ClaimChecker(position, move.step.move.value(), cause).check(solver);
                tactics.insert(cause.win.tactic);
                lapses.insert(cause.lapse);
            }
        }
    }
}

}  // namespace
}  // namespace gomoku::test

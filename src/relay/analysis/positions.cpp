#include "positions.hpp"

#include <utility>

#include "gomoku/present/solver_text.hpp"

#include "views.hpp"

namespace gomoku {
namespace {

constexpr std::size_t candidate_count = 3;
constexpr std::size_t candidates_table_bytes = std::size_t{8} << 20;
constexpr std::size_t solving_table_bytes = std::size_t{32} << 20;

std::optional<Refusal> objection_to_stone(const review::Position& position, Point point) {
    if (!position.board.contains(point)) return refusal::off_board();
    if (!position.board.is_free(point)) return refusal::occupied();
    const auto foul = position.foul(point);
    return foul ? std::optional(refusal::forbidden(*foul)) : std::nullopt;
}

}  // namespace

std::variant<AskedPosition, Refusal> read_position(const PositionQuery& query) {
    if (query.size < Board::min_size || query.size > Board::max_size) return refusal::bad_size();
    if (query.position.to_move == Colour::red) return refusal::position_for_two();
    const auto board = board_of(query.position, query.size);
    if (!board) return refusal::position_off_board();
    AskedPosition asked{{*board, query.rule, query.position.to_move}};
    bool is_won = asked.now.has_five();
    for (const Move move : query.moves) {
        if (is_won) return refusal::game_over();
        if (move) {
            if (auto refused = objection_to_stone(asked.now, *move)) return *refused;
            is_won = asked.now.makes_five(*move);
        }
        asked = {asked.now.after(move), asked.now, move};
    }
    return asked;
}

answer::JudgedPosition judge_position(const AskedPosition& asked) {
    return {.board = board_view(asked.now, asked.last), .over = asked.is_over()};
}

answer::Analysis analyse_position(const AskedPosition& asked, std::uint64_t nodes,
                                  const std::stop_token& stop) {
    // It takes five searches, and someone is waiting.
    const std::uint64_t each = nodes / 4;
    const auto& [board, rule, to_move] = asked.now;
    answer::Analysis analysis;
    engine::Engine engine(candidates_table_bytes);
    for (const engine::Analysis& found :
         review::best_moves(engine, asked.now.setup(), candidate_count, each, stop))
        analysis.lines.push_back(candidate_view(found, to_move));
    if (!asked.before) return analysis;
    const review::Line line{{board.size(), rule},
                            asked.before->stones(),
                            {{asked.last, asked.before->to_move}},
                            to_move};
    analysis.last = appraisal_view(review::review_line(line, each, stop).moves.at(0), board.size());
    return analysis;
}

answer::Solution solve_position(const review::Position& position, const command::Solve& request,
                                std::uint64_t nodes, const std::stop_token& stop) {
    const present::SolverQuestion question{
        request.fours ? engine::Attack::fours : engine::Attack::threats, request.defences};
    const engine::Limits limits{.nodes = 10 * nodes, .stop = stop};
    const Instant began = std::chrono::steady_clock::now();
    engine::Solver solver(solving_table_bytes);
    const engine::Defences found =
        question.defends
            ? solver.defences(position.setup(), question.attack, limits)
            : engine::Defences{solver.solve(position.setup(), question.attack, limits)};
    const Millis taken = elapsed(began, std::chrono::steady_clock::now());
    return {.result = std::string(name_of(found.threat.result)),
            .text = present::solver_text(position, question, found, taken),
            .attacker = question.attacker(position),
            .line = found.threat.line,
            .defences = found.points,
            .undecided = found.undecided};
}

}  // namespace gomoku

#include <cmath>
#include <cstdlib>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <boost/json.hpp>

#include "gomoku/present/cause_text.hpp"

#include "analysis_output.hpp"

namespace gomoku {
namespace {

using boost::json::array;
using boost::json::object;

array point_json(Point point) {
    return {point.x, point.y};
}

array line_json(std::span<const Point> line) {
    array points;
    for (const Point point : line) points.emplace_back(point_json(point));
    return points;
}

object solution_json(const engine::Solution& solution) {
    return {{"result", name_of(solution.result)},
            {"line", line_json(solution.line)},
            {"nodes", solution.nodes}};
}

object rules_json(const records::Record& record) {
    return {{"size", record.size}, {"rule", name_of(record.rule.value())}};
}

/// A move with its worth to whoever makes it.
object scored_move(Move move, int score) {
    object entry{{"move", nullptr}, {"score", score}};
    if (move) entry["move"] = point_json(*move);
    if (engine::is_win(std::abs(score))) {
        entry[score > 0 ? "wins_in" : "loses_in"] = engine::winners_stones(score);
    } else {
        entry["percent"] = std::lround(100 * engine::winning_chance(score));
    }
    return entry;
}

object cause_json(const review::Cause& cause, int size) {
    array rows;
    for (const review::Row& row : cause.win.rows) rows.emplace_back(line_json(row.stones));
    return {{"lapse", name_of(cause.lapse)},     {"tactic", name_of(cause.win.tactic)},
            {"rows", std::move(rows)},           {"points", line_json(cause.points())},
            {"line", line_json(cause.win.line)}, {"text", present::cause_text(cause, size)}};
}

}  // namespace

std::string review_json(const records::Record& record, const review::Review& review) {
    array moves;
    for (const review::Appraisal& move : review.moves) {
        object entry = scored_move(move.step.move, move.score);
        entry["colour"] = name_of(move.step.colour);
        if (move.flaw) {
            entry["flaw"] = name_of(*move.flaw);
            entry["better"] = line_json(move.better);
            array& causes = entry["causes"].emplace_array();
            for (const review::Cause& cause : move.causes)
                causes.emplace_back(cause_json(cause, record.size));
        }
        moves.emplace_back(std::move(entry));
    }
    object all = rules_json(record);
    all["moves"] = std::move(moves);
    all["moves_after_win"] = record.tree.main_line().size() - review.moves.size();
    return serialize(all) + '\n';
}

std::string position_json(const records::Record& record, std::span<const engine::Analysis> best) {
    array moves;
    for (const engine::Analysis& each : best) {
        object entry = scored_move(each.move(), each.score);
        entry["depth"] = each.depth;
        entry["line"] = line_json(each.line);
        moves.emplace_back(std::move(entry));
    }
    object all = rules_json(record);
    all["to_move"] = name_of(record.to_move);
    all["best"] = std::move(moves);
    return serialize(all) + '\n';
}

std::string solver_json(const engine::Solution& solution) {
    return serialize(solution_json(solution));
}

std::string solver_json(const engine::Defences& defences) {
    return serialize(object{{"defences", line_json(defences.points)},
                            {"undecided", line_json(defences.undecided)},
                            {"threat", solution_json(defences.threat)},
                            {"nodes", defences.nodes}});
}

std::string error_json(const std::string& text) {
    return serialize(object{{"error", text}});
}

}  // namespace gomoku

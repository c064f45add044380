#include "gomoku/present/solver_text.hpp"

#include <algorithm>
#include <chrono>

#include "gomoku/present/names.hpp"
#include "gomoku/present/review_text.hpp"

namespace gomoku::present {
namespace {

long whole_seconds(Millis time) {
    return std::max<long>(1, std::chrono::round<std::chrono::seconds>(time).count());
}

std::string solved_win_text(const std::string& who, const engine::Solution& win) {
    const std::size_t moves = (win.line.size() + 1) / 2;
    const std::string text = moves == 1     ? tr("{} wins with one move.", who)
                             : win.by_fours ? tr("{} wins by fours in {} moves.", who, moves)
                                            : tr("{} wins by threats in {} moves.", who, moves);
    return win.ends_in_five() ? text : tr("{} Black may not block the last four.", text);
}

std::string defences_text(const engine::Defences& found, int size, Millis taken) {
    const std::string text = !found.points.empty()
                                 ? tr("Defences: {}.", line_text(found.points, size))
                             : found.undecided.empty() ? tr("There is no defence (proved).")
                                                       : tr("No defence was found.");
    if (found.undecided.empty()) return text;
    return tr("{} The points marked ? were not settled in {} s.", text, whole_seconds(taken));
}

}  // namespace

std::string solver_text(const review::Position& position, SolverQuestion question,
                        const engine::Defences& found, Millis taken) {
    const std::string who = label(question.attacker(position));
    const bool fours = question.attack == engine::Attack::fours;
    if (found.threat.result == engine::Solved::unknown)
        return tr("Not settled in {} s.", whole_seconds(taken));
    if (found.threat.result == engine::Solved::win) {
        const std::string win = solved_win_text(who, found.threat);
        if (!question.defends) return win;
        return tr("{} The threat: {}", defences_text(found, position.board.size(), taken), win);
    }
    if (question.defends) {
        return fours ? tr("Nothing to defend: {} threatens no win by fours (proved).", who)
                     : tr("Nothing to defend: {} threatens no win by threats (proved).", who);
    }
    return fours ? tr("{} has no win by fours (proved).", who)
                 : tr("{} has no win by threats (proved).", who);
}

}  // namespace gomoku::present

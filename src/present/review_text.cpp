#include "gomoku/present/review_text.hpp"

#include <algorithm>
#include <cmath>

#include "gomoku/present/cause_text.hpp"
#include "gomoku/present/names.hpp"
#include "gomoku/present/openings.hpp"

namespace gomoku::present {

using engine::winners_stones;
using review::Flaw;

std::string explain(const records::Problem& problem) {
    return describe(problem, [](const std::string& text) { return tr(text); });
}

std::string players_text(const records::Record& record) {
    std::string text;
    for (std::size_t index = 0; index < record.players.size(); ++index) {
        const std::string& name = record.players[index];
        text +=
            (index == 0 ? "" : " – ") + (name.empty() ? label(static_cast<Colour>(index)) : name);
    }
    return text;
}

std::string result_text(const records::Record& record) {
    if (!record.result) return "";
    if (!record.result->winner) return tr("Drawn");
    const std::string winner = label(*record.result->winner);
    switch (record.result->ending) {
        case records::Ending::resign: return tr("{} won by resignation", winner);
        case records::Ending::time: return tr("{} won on time", winner);
        default: return tr("{} won", winner);
    }
}

std::string details_text(const records::Record& record) {
    return dotted({result_text(record), record.rule ? label(*record.rule) : "",
                   fmt::format("{0}×{0}", record.size),
                   record.opening == Opening::none ? "" : label(record.opening), record.date,
                   record.event});
}

std::string label(Flaw flaw) {
    switch (flaw) {
        case Flaw::mistake: return tr("Mistake");
        case Flaw::blunder: return tr("Blunder");
        case Flaw::missed_win: break;
    }
    return tr("Missed win");
}

std::string sign(Flaw flaw) {
    return flaw == Flaw::blunder ? "??" : "?";
}

/// Only what is proven is shown as certain.
std::string percent(double chance) {
    const bool certain = chance == 0 || chance == 1;
    return fmt::format("{}%",
                       std::lround(100 * (certain ? chance : std::clamp(chance, 0.01, 0.99))));
}

std::string score_text(int score) {
    if (engine::is_win(score)) return tr("wins in {}", winners_stones(score));
    return engine::is_loss(score) ? tr("loses in {}", winners_stones(score))
                                  : percent(engine::winning_chance(score));
}

std::string score_label(int score) {
    if (engine::is_win(score)) return tr("W{}", winners_stones(score));
    return engine::is_loss(score) ? tr("L{}", winners_stones(score)) : score_text(score);
}

std::optional<std::string> forced_win_text(const review::Appraisal& move) {
    if (!engine::is_win(std::abs(move.score))) return std::nullopt;
    const Colour mover = move.step.colour;
    const std::string winner = label(move.score > 0 ? mover : review::opponent_of(mover));
    // The score counts the move itself.
    const int stones = (engine::win_score - std::abs(move.score)) / 2;
    return stones == 0 ? tr("{} won", winner) : tr("{} wins in {}", winner, stones);
}

std::string outlook_text(const review::Appraisal& move) {
    return forced_win_text(move).value_or(tr("Black's chances: {}", percent(move.chance_after())));
}

std::string line_text(std::span<const Point> line, int size) {
    std::string text;
    for (const Point point : line) text += (text.empty() ? "" : " ") + move_text(point, size);
    return text;
}

std::string flaw_text(const review::Appraisal& move, int size) {
    const std::string best = move_text(move.better.front(), size);
    if (!move.causes.empty()) {
        const std::string causes = causes_text(move.causes, size);
        if (engine::is_loss(move.best_score))
            return sentences({causes, tr("Against best play, the game was lost already.")});
        const bool names_better = std::ranges::any_of(move.causes, [](const review::Cause& cause) {
            return cause.lapse != review::Lapse::allowed;
        });
        return names_better ? causes : sentences({causes, tr("Better was {}.", best)});
    }
    const std::string after = percent(engine::winning_chance(move.score));
    const std::string mover = label(move.step.colour);
    const auto lost = forced_win_text(move);
    if (move.flaw == Flaw::missed_win || engine::is_win(move.best_score)) {
        return lost
                   ? tr("{} had a forced win with {}. Now {}.", mover, best, *lost)
                   : tr("{} had a forced win with {}. The chances fell to {}.", mover, best, after);
    }
    const std::string before = percent(engine::winning_chance(move.best_score));
    return lost ? tr("{}'s chances were {}, and now {}. Better was {}.", mover, before, *lost, best)
                : tr("{}'s chances fell from {} to {}. Better was {}.", mover, before, after, best);
}

std::string turning_text(const review::Review& review, int size) {
    const auto ply = review.turning_point();
    if (!ply) return tr("No single move decided the game.");
    const RecordedMove& step = review.moves[*ply].step;
    return tr("The game turned at move {}: {} played {}.", *ply + 1, label(step.colour),
              move_text(step.move, size));
}

}  // namespace gomoku::present

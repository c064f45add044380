#include "gomoku/review/review.hpp"

#include <algorithm>

#include "proving_search.hpp"

namespace gomoku::review {
namespace {

constexpr std::size_t table_bytes = std::size_t{32} << 20;
constexpr std::size_t longest_better_line = 15;

/// Thresholds for the drop in the mover's winning chances.
constexpr double mistake_loss = 0.15;
constexpr double blunder_loss = 0.30;
/// A lower threshold for a move that allows a forced win, since that is where the game was lost.
constexpr double losing_move_loss = 0.05;
/// Above this chance, a move has probably kept a win that is too deep for the search to prove.
constexpr double still_winning = 0.97;
/// A move that leaves no more than this has turned a win into a loss.
constexpr double losing = 0.30;

/// A win within seven plies. Missing or allowing one is a flaw whatever the change in chances.
constexpr int obvious_win_score = engine::win_score - 7;

/// A stone that an opening rule constrains is not meant to be the strongest.
bool is_judged(const Line& line, std::size_t ply) {
    return !line.setup.empty() ||
           (std::ranges::count(line.constrained, ply) == 0 &&
            std::ranges::count(constrained_plies(line.rules.opening, {}), ply) == 0);
}

std::optional<Flaw> flaw_of(const Appraisal& move) {
    if (engine::is_win(move.best_score) && !engine::is_win(move.score) &&
        (move.best_score >= obvious_win_score ||
         engine::winning_chance(move.score) < still_winning)) {
        return engine::winning_chance(move.score) <= losing ? Flaw::blunder : Flaw::missed_win;
    }
    if (move.loss() >= blunder_loss) return Flaw::blunder;
    const bool loses_by_force =
        engine::is_loss(move.score) && !engine::is_loss(move.best_score) &&
        (-move.score >= obvious_win_score || move.loss() >= losing_move_loss);
    return loses_by_force || move.loss() >= mistake_loss ? std::optional(Flaw::mistake)
                                                         : std::nullopt;
}

/// A four or an open three that is ignored is a flaw even in a lost game.
void find_flaw(ProvingSearch& search, const Position& position, const engine::Limits& limits,
               Appraisal& move) {
    move.flaw = flaw_of(move);
    if (!move.flaw && ignores_threat(position, move.step.move)) move.flaw = Flaw::mistake;
    if (!move.flaw) return;
    move.causes = search.causes(position, move.step.move, limits);
    const auto missed = std::ranges::find(move.causes, Lapse::missed, &Cause::lapse);
    if (missed != move.causes.end()) move.better = missed->win.line;
}

/// For the player to move in a line that nobody has won.
int score_at_end(ProvingSearch& search, const Line& line, const engine::Limits& limits) {
    const auto& steps = line.steps;
    const bool both_passed =
        steps.size() >= 2 && !steps.back().move && !steps[steps.size() - 2].move;
    return both_passed ? 0 : search.search(setup_after(line, steps.size()), limits).score;
}

/// Converts a score for `whose` to one for `by` a ply earlier, adjusting the distance to a win.
int score_one_ply_earlier(int score, Colour whose, Colour by) {
    const int later = engine::is_win(score) ? -1 : engine::is_loss(score) ? 1 : 0;
    return whose == by ? score + later : -(score + later);
}

}  // namespace

std::optional<std::size_t> Review::turning_point() const {
    if (moves.empty() || pending > 0) return std::nullopt;
    const Colour worse = moves.back().chance_after() < 0.5 ? Colour::black : Colour::white;
    std::optional<std::size_t> worst;
    for (std::size_t ply = moves.size(); ply-- > 0;) {
        const Appraisal& move = moves[ply];
        if (move.step.colour != worse) continue;
        if (move.flaw && move.loss() > (worst ? moves[*worst].loss() : 0)) worst = ply;
        if (worst && move.best_score >= 0) break;
    }
    return worst;
}

Review review_line(const Line& line, std::uint64_t nodes, const std::stop_token& stop,
                   const std::function<void(const Review&)>& progress) {
    engine::Engine engine(table_bytes);
    ProvingSearch search(engine);
    const auto win = first_win(line);
    const std::size_t length = win ? win->ply : line.steps.size();
    Review review{std::vector<Appraisal>(length), length};

    Colour whose = win ? win->winner : line.to_move_at_end;
    int later =
        win ? engine::win_score : score_at_end(search, line, {.nodes = nodes, .stop = stop});
    while (review.pending > 0) {
        const std::size_t ply = review.pending - 1;
        const RecordedMove step = line.steps[ply];
        const int score = score_one_ply_earlier(later, whose, step.colour);
        // The move that was played has its score already, so the search is for the best other.
        engine::Limits limits{.nodes = nodes, .stop = stop};
        if (step.move) limits.excluded = {*step.move};
        engine::Analysis other = search.search(setup_after(line, ply), limits);
        if (stop.stop_requested()) break;

        Appraisal& move = review.moves[ply] = {step, score, score};
        if (other.move() && other.score > score) {
            if (!engine::is_win(other.score))
                other.line.resize(std::min(other.line.size(), longest_better_line));
            move.best_score = other.score;
            if (is_judged(line, ply)) {
                move.better = std::move(other.line);
                find_flaw(search, position_after(line, ply), limits, move);
            }
        }
        later = move.best_score;
        whose = step.colour;
        review.pending = ply;
        if (progress) progress(review);
    }
    return review;
}

std::vector<engine::Analysis> best_moves(engine::Engine& engine, const engine::Setup& setup,
                                         std::size_t count, std::uint64_t nodes,
                                         const std::stop_token& stop) {
    return best_moves(engine, setup, count, engine::Limits{.nodes = nodes, .stop = stop});
}

std::vector<engine::Analysis> best_moves(engine::Engine& engine, const engine::Setup& setup,
                                         std::size_t count, engine::Limits limits) {
    ProvingSearch search(engine);
    std::vector<engine::Analysis> found;
    search.look_for_deep_win(setup, limits);
    while (found.size() < count) {
        engine::Analysis next = search.search(setup, limits);
        if (!next.move()) break;
        next.nodes = search.take_nodes();
        limits.excluded.push_back(*next.move());
        found.push_back(std::move(next));
    }
    std::ranges::sort(found, std::greater(), &engine::Analysis::score);
    return found;
}

}  // namespace gomoku::review

#include "study_state.hpp"

#include <utility>

#include "gomoku/client/wording_review.hpp"

#include "client/study/record_sides.hpp"

namespace gomoku::client::window {

StudyState::StudyState(AppContext& app, Study opened, std::optional<Colour> own)
    : context(app),
      study(std::move(opened)),
      own_puzzles(app.network, app.puzzle_store, study,
                  own ? own : colour_named(study.record(), app.preferences.name)) {
    study.set_follows_positions(true);
}

bool StudyState::update(Instant now) {
    follow_study();
    bool changed = analyst.poll();
    if (solver && solver->poll()) changed = true;
    if (own_puzzles.poll(analyst)) changed = true;
    if (preview && preview->advance(now)) changed = true;
    if (context.take_notice(notice_)) changed = true;
    if (analyst.is_reviewing() || !std::exchange(awaiting_review_, false) || !analyst.review())
        return changed;
    const auto turned = analyst.review()->turning_point();
    if (turned) study.visit(analyst.reviewed_nodes()[*turned]);
    review::Review shown = *analyst.review();
    if (const auto last = analyst.last_appraisal(); turned && last) shown.moves[*turned] = *last;
    notify(turning_text(shown, study.record().size));
    return true;
}

void StudyState::follow_study() {
    const std::pair current(study.node(), study.position());
    if (std::exchange(shown_, current) == current) return;
    preview.reset();
    notice_.clear();
    awaiting_review_ = false;
    if (solver && !solver->answer()) solver.reset();
}

void StudyState::open(StudyTab tab) {
    if (std::exchange(tab_, tab) == tab) return;
    analyst.set_live(tab == StudyTab::analysis);
    preview.reset();
    notice_.clear();
    awaiting_review_ = false;
}

void StudyState::notify(std::string text) {
    follow_study();
    notice_ = std::move(text);
}

Notify StudyState::notifier() {
    return [this](std::string text) { notify(std::move(text)); };
}

void StudyState::step(int plies) {
    preview ? preview->step(plies) : study.slide(plies);
}

void StudyState::start_review() {
    open(StudyTab::review);
    analyst.start_review();
    awaiting_review_ = true;
}

bool StudyState::is_line_reviewed() const {
    const auto& reviewed = analyst.reviewed_nodes();
    return !reviewed.empty() && !study.nodes().empty() && reviewed.back() == study.nodes().back();
}

std::optional<review::Appraisal> StudyState::flawed_move() const {
    auto last = analyst.last_appraisal();
    return tab_ == StudyTab::review && last && last->flaw ? last : std::nullopt;
}

const SolverTask* StudyState::solver_here() const {
    return tab_ == StudyTab::solver && solver && solver->position() == study.position() ? &*solver
                                                                                        : nullptr;
}

std::optional<LinePreview> StudyState::best_line() const {
    if (const auto flawed = flawed_move())
        return LinePreview{study.ply() - 1, {flawed->better.begin(), flawed->better.end()}};
    if (const SolverTask* task = solver_here(); task && !task->line().empty())
        return LinePreview{study.ply(), task->line(), task->line().front() ? 1 : 2};
    if (analyst.candidates().empty()) return std::nullopt;
    const std::vector<Point>& line = analyst.candidates().front().line;
    return LinePreview{study.ply(), {line.begin(), line.end()}};
}

std::optional<LinePreview> StudyState::refutation() const {
    const auto flawed = flawed_move();
    if (!flawed) return std::nullopt;
    for (const auto& [lapse, win, blocks] : flawed->causes) {
        if (lapse != review::Lapse::missed)
            return LinePreview{study.ply(), {win.line.begin(), win.line.end()}, 1, win};
    }
    return std::nullopt;
}

void StudyState::toggle_preview(std::optional<LinePreview> line) {
    if (line && preview && preview->punishment == line->punishment) line.reset();
    preview = std::move(line);
    if (preview) preview->autoplay.start();
}

std::size_t StudyState::ply_to_play_from() const {
    return study.ply() - (flawed_move() ? 1 : 0);
}

}  // namespace gomoku::client::window

#include "gomoku/client/analyst.hpp"

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

namespace gomoku::client {
namespace {

constexpr std::size_t candidates_shown = 3;
constexpr std::size_t table_bytes = std::size_t{16} << 20;
/// A window left open must not keep a core busy for good.
constexpr std::uint64_t most_nodes = 5'000'000;

/// The first passes are too short to gain from threads. A larger processor keeps a core free.
int threads_for(std::uint64_t nodes) {
    const auto cores = static_cast<int>(std::thread::hardware_concurrency());
    return nodes < 100'000 ? 1 : std::clamp(cores > 2 ? cores - 1 : cores, 1, 8);
}

void orient(review::Cause& cause, Orientation orientation) {
    const auto turn = [&](std::vector<Point>& points) {
        for (Point& point : points) point = orientation.shown(point);
    };
    turn(cause.blocks);
    turn(cause.win.line);
    cause.win.forbidden = orientation.shown(cause.win.forbidden);
    for (review::Row& row : cause.win.rows) {
        turn(row.stones);
        turn(row.points);
    }
}

}  // namespace

void Analyst::start_review() {
    reviewed_ = study_.nodes();
    if (!reviewed_.empty()) reviewed_ = study_.tree().path_to(reviewed_.back());
    reviewed_rule_ = study_.rule();
    review_ = review::Review{std::vector<review::Appraisal>(reviewed_.size()), reviewed_.size()};
    reviewer_.emplace(network_, [line = review::line_of(study_.record(), reviewed_, study_.rule())](
                                    const auto& report, const std::stop_token& stop) {
        report(review::review_line(line, review::default_nodes, stop, report));
    });
}

void Analyst::forget() {
    reviewer_.reset();
    review_.reset();
    reviewed_.clear();
    analysed_.reset();
    analyser_.reset();
    found_ = {};
}

const review::Appraisal* Analyst::appraisal(std::size_t index) const {
    const bool done = review_ && index >= review_->pending && index < review_->moves.size();
    const bool same = done && index < study_.nodes().size() &&
                      study_.nodes()[index] == reviewed_[index] && !study_.transposes_at(index + 1);
    return same ? &review_->moves[index] : nullptr;
}

std::optional<review::Appraisal> Analyst::last_appraisal() const {
    const review::Appraisal* stored = appraisal(study_.ply() - 1);
    if (!stored) return std::nullopt;
    const Orientation orientation = study_.orientation(study_.ply());
    review::Appraisal shown = *stored;
    shown.step.move = orientation.shown(shown.step.move);
    for (Point& point : shown.better) point = orientation.shown(point);
    for (review::Cause& cause : shown.causes) orient(cause, orientation);
    return shown;
}

std::optional<records::NodeId> Analyst::next_flaw() const {
    const std::size_t count = review_ ? review_->moves.size() : 0;
    for (std::size_t ahead = 0; ahead < count; ++ahead) {
        const std::size_t index = (std::min(study_.ply(), count) + ahead) % count;
        if (review_->moves[index].flaw) return reviewed_[index];
    }
    return std::nullopt;
}

bool Analyst::poll() {
    bool changed = is_review_outdated();
    if (changed) forget();
    const auto wanted = live_ ? std::optional(study_.position()) : std::nullopt;
    if (std::exchange(analysed_, wanted) != wanted) {
        follow();
        changed = true;
    }
    if (auto found = analyser_ ? analyser_->take() : std::nullopt) {
        found_ = std::move(*found);
        if (found_.is_final) analyser_.reset();
        changed = true;
    }
    if (auto progress = reviewer_ ? reviewer_->take() : std::nullopt) {
        review_ = std::move(progress);
        if (review_->pending == 0) reviewer_.reset();
        changed = true;
    }
    return changed;
}

bool Analyst::is_review_outdated() {
    if (std::exchange(checked_revision_, study_.revision()) == study_.revision()) return false;
    return !reviewed_.empty() &&
           (reviewed_rule_ != study_.rule() || !study_.contains(reviewed_.back()));
}

void Analyst::follow() {
    analyser_.reset();
    found_ = {};
    if (!live_ || study_.is_finished()) return;
    analyser_.emplace(network_, [setup = setup_after(study_.line(study_.ply()), study_.ply())](
                                    const auto& report, const std::stop_token& stop) {
        engine::Engine engine(table_bytes);
        const auto began = std::chrono::steady_clock::now();
        double searched = 0;
        for (std::uint64_t nodes = 5000; nodes <= most_nodes && !stop.stop_requested();
             nodes *= 3) {
            auto candidates =
                review::best_moves(engine, setup, candidates_shown,
                                   {.nodes = nodes, .stop = stop, .threads = threads_for(nodes)});
            for (const engine::Analysis& each : candidates)
                searched += static_cast<double>(each.nodes);
            const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
            report({std::move(candidates), static_cast<std::uint64_t>(searched / taken.count()),
                    nodes * 3 > most_nodes});
        }
    });
}

}  // namespace gomoku::client

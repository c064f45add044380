#include "gomoku/client/analyst.hpp"

namespace gomoku::client {
namespace {

constexpr std::size_t candidates_shown = 3;
constexpr std::size_t table_bytes = std::size_t{16} << 20;
/// A window left open must not keep a core busy for good.
constexpr std::uint64_t most_nodes = 5'000'000;

}  // namespace

void Analyst::start_review() {
    reviewed_ = study_.nodes();
    review_ = review::Review{std::vector<review::Appraisal>(reviewed_.size()), reviewed_.size()};
    reviewer_.emplace(network_, [line = study_.line(reviewed_.size())](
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
    candidates_.clear();
}

const review::Appraisal* Analyst::appraisal(std::size_t index) const {
    const bool done = review_ && index >= review_->pending && index < review_->moves.size();
    const bool same =
        done && index < study_.nodes().size() && study_.nodes()[index] == reviewed_[index];
    return same ? &review_->moves[index] : nullptr;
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
    const auto wanted = live_ ? std::optional(study_.node()) : std::nullopt;
    bool changed = std::exchange(analysed_, wanted) != wanted;
    if (changed) follow();
    if (auto found = analyser_ ? analyser_->take() : std::nullopt) {
        candidates_ = std::move(*found);
        changed = true;
    }
    if (auto progress = reviewer_ ? reviewer_->take() : std::nullopt) {
        review_ = std::move(progress);
        if (review_->pending == 0) reviewer_.reset();
        changed = true;
    }
    return changed;
}

void Analyst::follow() {
    analyser_.reset();
    candidates_.clear();
    const review::Line line = study_.line(study_.ply());
    if (!live_ || first_win(line)) return;
    analyser_.emplace(network_, [setup = setup_after(line, line.steps.size())](
                                    const auto& report, const std::stop_token& stop) {
        engine::Engine engine(table_bytes);
        for (std::uint64_t nodes = 5000; nodes <= most_nodes && !stop.stop_requested();
             nodes *= 3) {
            report(review::best_moves(engine, setup, candidates_shown, nodes, stop));
        }
    });
}

}  // namespace gomoku::client

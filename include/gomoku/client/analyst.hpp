#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gomoku/client/study.hpp"
#include "gomoku/client/worker.hpp"
#include "gomoku/review/review.hpp"

namespace gomoku::client {

/// The engine at a study's side: it reviews a line, and analyses the position in view. No call
/// waits.
class Analyst {
public:
    Analyst(Network& network, const Study& study) : network_(network), study_(study) {}

    /// Reviews the study's current line as the tree has it. It must be for two players.
    void start_review();
    /// `poll` does this when the rule has changed, or a reviewed move has been deleted.
    void forget();
    /// Null until one has been started.
    const review::Review* review() const { return review_ ? &*review_ : nullptr; }
    bool is_reviewing() const { return reviewer_.has_value(); }
    const std::vector<records::NodeId>& reviewed_nodes() const { return reviewed_; }
    /// Null unless the move at this index of the study's line has been appraised.
    const review::Appraisal* appraisal(std::size_t index) const;
    /// That of the last move, with its points as the board shows them.
    std::optional<review::Appraisal> last_appraisal() const;
    /// The reviewed line's first flaw after the study's place, going round at the end.
    std::optional<records::NodeId> next_flaw() const;

    bool is_live() const { return live_; }
    void set_live(bool live) { live_ = live; }
    /// For the position in view, best first; they improve for a while.
    const std::vector<engine::Analysis>& candidates() const { return found_.candidates; }
    std::uint64_t nodes_per_second() const { return found_.nodes_per_second; }
    /// Whether they may still improve.
    bool is_analysing() const { return analyser_.has_value(); }

    /// Follows the study, and takes in results. Returns whether anything has changed.
    bool poll();

private:
    struct Found {
        std::vector<engine::Analysis> candidates;
        std::uint64_t nodes_per_second = 0;
        bool is_final = false;
    };

    bool is_review_outdated();
    void follow();

    Network& network_;
    const Study& study_;
    std::vector<records::NodeId> reviewed_;
    Rule reviewed_rule_ = Rule::freestyle;
    std::uint64_t checked_revision_ = 0;
    std::optional<review::Review> review_;
    std::optional<Worker<review::Review>> reviewer_;
    bool live_ = false;
    std::optional<review::Position> analysed_;
    Found found_;
    std::optional<Worker<Found>> analyser_;
};

}  // namespace gomoku::client

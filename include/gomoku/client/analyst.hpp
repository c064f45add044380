#pragma once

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

    /// Reviews the study's current line, which must be for two players.
    void start_review();
    /// For when the rule, or the reviewed line itself, has changed.
    void forget();
    /// Null until one has been started.
    const review::Review* review() const { return review_ ? &*review_ : nullptr; }
    bool is_reviewing() const { return reviewer_.has_value(); }
    const std::vector<records::NodeId>& reviewed_nodes() const { return reviewed_; }
    /// Null unless the move at this index of the study's line has been appraised.
    const review::Appraisal* appraisal(std::size_t index) const;
    /// The reviewed line's first flaw after the study's place, going round at the end.
    std::optional<records::NodeId> next_flaw() const;

    bool is_live() const { return live_; }
    void set_live(bool live) { live_ = live; }
    /// For the position in view, best first; they improve for a while.
    const std::vector<engine::Analysis>& candidates() const { return candidates_; }

    /// Follows the study, and takes in results. Returns whether anything has changed.
    bool poll();

private:
    void follow();

    Network& network_;
    const Study& study_;
    std::vector<records::NodeId> reviewed_;
    std::optional<review::Review> review_;
    std::optional<Worker<review::Review>> reviewer_;
    bool live_ = false;
    std::optional<records::NodeId> analysed_;
    std::vector<engine::Analysis> candidates_;
    std::optional<Worker<std::vector<engine::Analysis>>> analyser_;
};

}  // namespace gomoku::client

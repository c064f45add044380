#pragma once

#include <functional>
#include <map>
#include <string>
#include <unordered_map>
#include <utility>

#include "gomoku/protocol/learning_request.hpp"

#include "fair_play.hpp"
#include "positions.hpp"
#include "reviews.hpp"

namespace gomoku {

/// Decides who may make each `LearningRequest`, and takes it to what answers it. The connection's
/// other requests do not wait for the answer.
class Learning {
public:
    using ServeHomework = std::function<void(const Asker&, const HomeworkRequest&)>;

    Learning(const RoomServices& services, AnalysisQueue& queue, FairPlay& fair_play,
             ServeHomework serve_homework)
        : services_(services),
          queue_(queue),
          fair_play_(fair_play),
          serve_homework_(std::move(serve_homework)) {}

    void handle(const ParticipantPtr& who, const LearningRequest& request);
    void on_gone(const Participant& who);
    /// Gives up whatever could still write something about the player.
    void forget(const std::string& player);
    void shut_down(const Refusal& why);

private:
    /// For the jobs that keep nothing. A connection has one in each, which a newer one replaces.
    enum class Slot : std::uint8_t { summary, position, lesson };
    using Jobs = std::map<Slot, AnalysisQueue::Ticket>;

    void serve(const Asker& asker, const command::Learn& request);
    void serve(const Asker& asker, const command::ReviewGame& request);
    void serve(const Asker& asker, const command::JudgePosition& request);
    void serve(const Asker& asker, const command::Analyse& request);
    void serve(const Asker& asker, const command::Solve& request);
    template <class PuzzleOrLesson>
    void serve(const Asker& asker, const PuzzleOrLesson& request);

    /// Refuses, and gives nothing, unless the engine may be asked about it.
    std::optional<AskedPosition> admit(const Asker& asker, const PositionQuery& query);
    void run(const Asker& asker, Slot slot, std::function<LearningReply(JobContext&)> work);
    void drop(const std::function<bool(const Asker&)>& is_meant, const Outcome& why);

    const RoomServices& services_;
    AnalysisQueue& queue_;
    FairPlay& fair_play_;
    ServeHomework serve_homework_;
    ProgressStore progress_{services_, queue_};
    Reviews reviews_{services_, queue_, progress_};
    /// For each connection that has made a request.
    std::unordered_map<const Participant*, Jobs> connections_;
    bool is_shut_down_ = false;
};

}  // namespace gomoku

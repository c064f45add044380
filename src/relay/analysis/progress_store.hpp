#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

#include "gomoku/puzzles/progress.hpp"

#include "analysis_queue.hpp"
#include "asker.hpp"

namespace gomoku {

/// What a step on a player's progress has to say.
struct StepResult {
    LearningReply reply;
    /// The position that the reply tells about, which fair play may keep back.
    std::optional<Board> about;
    /// The step counts even then, so that the player can get past that puzzle.
    bool always_counts = false;
};

/// Runs on an analysis thread, in the asker's language.
using ProgressStep = std::function<StepResult(puzzles::Progress&, JobContext&)>;

/// Players' puzzle progress, which is only in the archive. One player's steps run one at a time,
/// each on what the last has written, whichever device they come from.
class ProgressStore {
public:
    ProgressStore(const RoomServices& services, AnalysisQueue& queue)
        : services_(services), queue_(queue) {}

    /// Sends the step's reply. `on_success` may write more in the same commit.
    void run(const Asker& asker, ProgressStep step, std::function<void()> on_success = {});
    /// Gives up the steps of the askers that `is_meant`, and tells them why.
    void drop(const std::function<bool(const Asker&)>& is_meant, const Outcome& why);

private:
    struct Task {
        Asker asker;
        ProgressStep step;
        std::function<void()> on_success;
        AnalysisQueue::Ticket ticket;
    };

    struct Stored {
        std::optional<std::string> json;
        bool is_known_player = false;
    };

    struct Finished {
        StepResult result;
        /// Empty if nothing has changed.
        std::string json;
    };

    void begin(const std::shared_ptr<Task>& task);
    void submit(Task& task, const Stored& stored);
    std::optional<Refusal> commit(const Task& task, Finished finished, bool is_known_player);
    /// Goes on to the player's next task.
    void end(const Task& task, const std::optional<Refusal>& refused);

    const RoomServices& services_;
    AnalysisQueue& queue_;
    /// By player. The first is under way.
    std::unordered_map<std::string, std::deque<std::shared_ptr<Task>>> tasks_;
};

}  // namespace gomoku

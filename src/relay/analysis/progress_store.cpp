#include "progress_store.hpp"

#include <ranges>
#include <utility>
#include <vector>

#include "relay/journal/archive.hpp"
#include "relay/rooms/games_in_play.hpp"

namespace gomoku {

void ProgressStore::run(const Asker& asker, ProgressStep step, std::function<void()> on_success) {
    constexpr std::size_t most_steps_of_a_player = 16;
    if (asker.player.empty()) return asker.refuse(refusal::bad_key());
    if (!services_.archive) return asker.refuse(refusal::analysis_failed());
    auto& tasks = tasks_[asker.player];
    if (tasks.size() >= most_steps_of_a_player) return asker.refuse(refusal::rate_limited());
    tasks.push_back(std::make_shared<Task>(Task{asker, std::move(step), std::move(on_success)}));
    if (tasks.size() == 1) begin(tasks.front());
}

void ProgressStore::drop(const std::function<bool(const Asker&)>& is_meant, const Outcome& why) {
    std::vector<std::shared_ptr<Task>> meant;
    for (const auto& [player, tasks] : tasks_) {
        // The last first, so that none of them is begun.
        for (const auto& task : tasks | std::views::reverse) {
            if (is_meant(task->asker)) meant.push_back(task);
        }
    }
    for (const auto& task : meant) end(*task, why);
}

void ProgressStore::begin(const std::shared_ptr<Task>& task) {
    services_.archive->read(
        [player = task->asker.player](ArchiveReader& archive) {
            Stored stored{archive.progress(player)};
            stored.is_known_player = stored.json || archive.player(player);
            return stored;
        },
        [this, weak = std::weak_ptr(task)](const std::optional<Stored>& stored) {
            const auto wanted = weak.lock();
            if (wanted)
                stored ? submit(*wanted, *stored) : end(*wanted, refusal::analysis_failed());
        });
}

void ProgressStore::submit(Task& task, const Stored& stored) {
    task.ticket = queue_.submit(
        Lane::puzzles, *task.asker.who,
        [step = task.step, json = stored.json, language = task.asker.language](JobContext& job) {
            const LanguageScope scope(language);
            const auto before = json ? puzzles::progress_from_json(*json) : puzzles::Progress{};
            puzzles::Progress progress = before;
            StepResult result = step(progress, job);
            return Finished{std::move(result), progress == before ? "" : to_json(progress)};
        },
        [this, &task, is_known = stored.is_known_player](std::optional<Finished> finished) {
            end(task, finished ? commit(task, std::move(*finished), is_known)
                               : refusal::analysis_failed());
        });
    if (!task.ticket) end(task, refusal::analysis_busy());
}

std::optional<Refusal> ProgressStore::commit(const Task& task, Finished finished,
                                             bool is_known_player) {
    auto& [reply, about, always_counts] = finished.result;
    if (const auto* refused = std::get_if<Refusal>(&reply)) return *refused;
    const bool is_in_play = about && services_.games_in_play.has(*about);
    if (!finished.json.empty() && (!is_in_play || always_counts)) {
        Origin* origin = task.asker.who->origin().get();
        if (!is_known_player && origin && !origin->new_players.allows(services_.loop.now()))
            return refusal::too_many_players();
        services_.archive->write(
            [player = task.asker.player, json = std::move(finished.json)](ArchiveWriter& archive) {
                archive.put_progress(player, json);
            });
    }
    if (is_in_play) return refusal::position_in_play();
    if (task.on_success) task.on_success();
    task.asker.send(std::get<LearningAnswer>(std::move(reply)));
    return std::nullopt;
}

void ProgressStore::end(const Task& task, const std::optional<Refusal>& refused) {
    if (refused) task.asker.refuse(*refused);
    const auto found = tasks_.find(task.asker.player);
    auto& tasks = found->second;
    const bool was_under_way = tasks.front().get() == &task;
    std::erase_if(tasks, [gone = &task](const auto& each) { return each.get() == gone; });
    if (tasks.empty()) {
        tasks_.erase(found);
    } else if (was_under_way) {
        begin(tasks.front());
    }
}

}  // namespace gomoku

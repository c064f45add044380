#include "learning.hpp"

#include <chrono>
#include <utility>

#include "lesson.hpp"
#include "puzzle_steps.hpp"
#include "relay/rooms/request_order.hpp"
#include "relay/secrets.hpp"

namespace gomoku {

void Learning::handle(const ParticipantPtr& who, const LearningRequest& request) {
    using std::chrono::minutes;
    const auto& header =
        std::visit([](const auto& held) -> const LearningHeader& { return held; }, request);
    Asker asker{who, &services_, header.id, language_named(header.lang).value_or(Language::english),
                player_of(header.key)};
    const minutes offset(header.utc_offset);
    if (abs(offset) >= std::chrono::days(1)) return asker.refuse(refusal::bad_utc_offset());
    asker.today = std::chrono::floor<std::chrono::days>(services_.loop.time_of_day() + offset);
    if (who->origin() && !who->origin()->lookups.allows(services_.loop.now()))
        return asker.refuse(refusal::rate_limited());
    // Later requests wait for this one to be taken up, so that the newest is the one that counts.
    hold_requests(who);
    connections_.try_emplace(who.get());
    fair_play_.recall(asker.player, [this, asker, request] {
        release_requests(asker.who, [&] {
            if (is_shut_down_) return asker.refuse(refusal::shutting_down());
            std::visit([&](const auto& wanted) { this->serve(asker, wanted); }, request);
        });
    });
}

void Learning::on_gone(const Participant& who) {
    if (connections_.erase(&who) > 0)
        drop([&](const Asker& asker) { return asker.who.get() == &who; }, std::nullopt);
}

void Learning::forget(const std::string& player) {
    drop([&](const Asker& asker) { return asker.player == player; }, refusal::forgotten());
}

void Learning::shut_down(const Refusal& why) {
    is_shut_down_ = true;
    connections_.clear();
    drop([](const Asker&) { return true; }, why);
    reviews_.shut_down();
}

void Learning::serve(const Asker& asker, const command::Learn& /*request*/) {
    const answer::Learn summary{.analysis = !services_.options.no_analysis,
                                .elsewhere = other_initials(services_.options.code_initials)};
    const auto step = [summary, today = asker.today](puzzles::Progress& progress, JobContext&) {
        return StepResult{with_puzzles(summary, progress, today)};
    };
    if (!asker.player.empty()) return progress_.run(asker, step);
    run(asker, Slot::summary, [step](JobContext& job) {
        puzzles::Progress none;
        return step(none, job).reply;
    });
}

void Learning::serve(const Asker& asker, const command::ReviewGame& request) {
    const auto refused = fair_play_.objection_to_engine(*asker.who, asker.player);
    refused ? asker.refuse(*refused) : reviews_.ask(asker, request);
}

void Learning::serve(const Asker& asker, const command::JudgePosition& request) {
    connections_[asker.who.get()].erase(Slot::position);
    const auto asked = read_position(request);
    if (const auto* refused = std::get_if<Refusal>(&asked)) return asker.refuse(*refused);
    const LanguageScope scope(asker.language);
    asker.send(judge_position(std::get<AskedPosition>(asked)));
}

void Learning::serve(const Asker& asker, const command::Analyse& request) {
    const auto asked = admit(asker, request);
    if (!asked) return;
    const LanguageScope scope(asker.language);
    asker.send(judge_position(*asked));
    if (asked->is_over()) return;
    run(asker, Slot::position, [asked = *asked, nodes = queue_.nodes()](JobContext& job) {
        return analyse_position(asked, nodes, job.stop());
    });
}

void Learning::serve(const Asker& asker, const command::Solve& request) {
    const auto asked = admit(asker, request);
    if (!asked) return;
    if (asked->is_over()) return asker.refuse(refusal::game_over());
    run(asker, Slot::position,
        [request, now = asked->now, nodes = queue_.nodes()](JobContext& job) {
            return solve_position(now, request, nodes, job.stop());
        });
}

template <class PuzzleOrLesson>
void Learning::serve(const Asker& asker, const PuzzleOrLesson& request) {
    if constexpr (std::is_base_of_v<HomeworkHeader, PuzzleOrLesson>) {
        serve_homework_(asker, request);
    } else if constexpr (requires { step_for(request, asker.today); }) {
        progress_.run(asker, step_for(request, asker.today));
    } else {
        run(asker, Slot::lesson, [request](JobContext& job) { return lesson_reply(request, job); });
    }
}

std::optional<AskedPosition> Learning::admit(const Asker& asker, const PositionQuery& query) {
    connections_[asker.who.get()].erase(Slot::position);
    const auto found = read_position(query);
    const auto* asked = std::get_if<AskedPosition>(&found);
    std::optional<Refusal> refused =
        asked ? fair_play_.objection_to_engine(*asker.who, asker.player) : std::get<Refusal>(found);
    if (!refused && (fair_play_.games().has(asked->now.board) ||
                     (asked->before && fair_play_.games().has(asked->before->board))))
        refused = refusal::position_in_play();
    if (!refused) return *asked;
    asker.refuse(*refused);
    return std::nullopt;
}

void Learning::run(const Asker& asker, Slot slot, std::function<LearningReply(JobContext&)> work) {
    AnalysisQueue::Ticket& ticket = connections_[asker.who.get()][slot];
    ticket.reset();
    ticket = queue_.submit(
        slot == Slot::position ? Lane::positions : Lane::puzzles, *asker.who,
        [work = std::move(work), language = asker.language](JobContext& job) {
            const LanguageScope scope(language);
            return work(job);
        },
        [asker](std::optional<LearningReply> found) {
            LearningReply reply = std::move(found).value_or(refusal::analysis_failed());
            const auto* refused = std::get_if<Refusal>(&reply);
            refused ? asker.refuse(*refused)
                    : asker.send(std::get<LearningAnswer>(std::move(reply)));
        });
    if (!ticket) asker.refuse(refusal::analysis_busy());
}

void Learning::drop(const std::function<bool(const Asker&)>& is_meant, const Outcome& why) {
    reviews_.drop(is_meant, why);
    progress_.drop(is_meant, why);
}

}  // namespace gomoku

#pragma once

#include <chrono>
#include <string>
#include <variant>

#include "gomoku/i18n/language_scope.hpp"

#include "relay/rooms/live_room.hpp"

namespace gomoku {

using LearningReply = std::variant<LearningAnswer, Refusal>;

/// Who made a `LearningRequest`, and how to answer it. For the relay's thread.
struct Asker {
    ParticipantPtr who;
    const RoomServices* services = nullptr;
    int id = 0;
    Language language = Language::english;
    /// The key's hash, or empty.
    std::string player;
    /// In the asker's own calendar.
    std::chrono::sys_days today;

    /// Gives the answer its `id`.
    void send(LearningAnswer answer) const {
        std::visit([this](auto& held) { held.id = id; }, answer);
        if (!who->finished()) services->outbox.send_answer(who, Answer(std::move(answer)));
    }

    void refuse(const Refusal& why) const {
        const LanguageScope scope(language);
        ++services->metrics.refusals[why.code];
        send(answer::Refused{.code = why.code, .message = tr(why.message)});
    }
};

}  // namespace gomoku

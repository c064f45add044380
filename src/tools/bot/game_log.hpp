#pragma once

#include <iostream>
#include <stdexcept>
#include <string>
#include <utility>

#include "gomoku/client/change_tracker.hpp"
#include "gomoku/client/wording.hpp"

namespace gomoku::client {

/// Prints what happens in a bot's room. Throws `std::runtime_error` once its engine has failed.
class GameLog {
public:
    explicit GameLog(const Session& session) : session_(session) {}

    void on_message(const Message& message) {
        const RoomModel& model = session_.model();
        if (const auto* seated = std::get_if<Seated>(&message))
            print("Seated in room " + seated->room + ".");
        if (const auto* refused = std::get_if<Refusal>(&message)) {
            if (refused->code == engine_failed) throw std::runtime_error(refused->message);
        }
        note_new_game();
        const ChangeTracker::Changes missed = changes_.update(model, message);
        if (missed.result) print(status_text(model));
        if (missed.offer) print(offer_text(model));
        const auto* numbered = std::get_if<NumberedEvent>(&message);
        if (!numbered) return;
        if (const auto news = news_text(model, numbered->event)) print(*news);
        if (std::holds_alternative<event::Over>(numbered->event)) print(status_text(model));
    }

    static void print(const std::string& line) { std::cout << line << '\n' << std::flush; }

private:
    /// Lets a game be found in the engine's dialogue.
    void note_new_game() {
        const RoomState* state = session_.model().state();
        const auto& listener = session_.plan().machine->on_dialogue;
        if (listener && state && state->turn() &&
            std::exchange(noted_game_, state->game_id) != state->game_id)
            listener(engine::DialogueSource::note,
                     "game " + noted_game_ + " in room " + state->code);
    }

    const Session& session_;
    ChangeTracker changes_;
    std::string noted_game_;
};

}  // namespace gomoku::client

#include "lobby_bot.hpp"

#include <algorithm>
#include <chrono>
#include <stdexcept>
#include <utility>

#include "gomoku/i18n/language_scope.hpp"

namespace gomoku::client {
namespace {

constexpr Millis idle_warning_ahead{30'000};

/// Whether only the challenger can move things on, and no clock that they have accepted, by making
/// a move, will end the wait.
bool waits_on_challenger(const RoomModel& model) {
    const RoomState& state = *model.state();
    if (!state.game) return state.is_full();
    if (!state.turn() || model.our_turn()) return false;
    return !state.settings.clock ||
           std::ranges::all_of(state.game->moves(),
                               [&](const PlayedMove& played) { return model.owns(played.seat); });
}

/// In both languages, since a bot cannot know the reader's.
std::string idle_warning(Millis left) {
    const auto in = [seconds =
                         std::chrono::ceil<std::chrono::seconds>(left).count()](Language language) {
        const LanguageScope scope(language);
        return tr("No move for a while. The bot will leave in {} s, so that others can play.",
                  seconds);
    };
    return in(Language::english) + ' ' + in(Language::chinese);
}

}  // namespace

void LobbyBot::poll(Instant now) {
    if (!room_ && outage_ && !outage_->take_due(now)) return;
    if (!room_) room_.emplace(network_, options_, tally_);
    const bool stays = room_->poll(now);
    if (room_->session().inside()) {
        was_listed_ = true;
        outage_.reset();
        last_problem_.clear();
    }
    if (const auto& problem = room_->session().problem()) on_problem(*problem, now);
    if (stays && !is_challenger_idle(now)) return;
    if (stays) GameLog::print("The challenger does not move, so the bot leaves.");
    room_.reset();
}

void LobbyBot::on_problem(const Problem& problem, Instant now) {
    const std::string text = explain(problem);
    if (!was_listed_ || has_code(problem, engine_failed)) throw std::runtime_error(text);
    if (std::exchange(last_problem_, text) != text)
        GameLog::print(printable(text) + " Trying for a new room…");
    if (!outage_) outage_.emplace(now);
    outage_->on_failure(now);
}

/// Only a change on the board counts: chat, offers and reconnecting do not hold the bot.
bool LobbyBot::is_challenger_idle(Instant now) {
    Session& session = room_->session();
    const RoomState* state = session.model().state();
    if (!session.inside() || !waits_on_challenger(session.model()) ||
        awaited_game_ != state->game) {
        awaited_game_ = state ? state->game : std::nullopt;
        awaited_since_ = now;
        has_warned_ = false;
    }
    const Millis left = options_.idle - elapsed(awaited_since_, now);
    const Millis ahead = std::min(idle_warning_ahead, options_.idle / 2);
    if (left <= ahead && !std::exchange(has_warned_, true))
        session.act(command::Chat{idle_warning(ahead)});
    return left <= Millis{0};
}

}  // namespace gomoku::client

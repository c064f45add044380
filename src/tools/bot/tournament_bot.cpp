#include "tournament_bot.hpp"

#include <filesystem>
#include <functional>
#include <stdexcept>
#include <utility>

#include "gomoku/client/paths.hpp"
#include "gomoku/client/player_keys.hpp"
#include "gomoku/client/wording_tournament.hpp"

#include "client/session/engine_player.hpp"
#include "engine_check.hpp"
#include "interruption.hpp"

namespace gomoku::client {
namespace {

constexpr Millis pause_before_sitting_again{1000};

/// It also finds out whether the engine starts, before anyone is paired with it.
std::string engine_name(Network& network, const EngineSpec& engine) {
    try {
        return EnginePlayer(network, engine).name();
    } catch (const engine::ExternalEngineFailure& failure) {
        throw std::runtime_error(engine_refusal(failure).message);
    }
}

}  // namespace

TournamentBot::TournamentBot(Network& network, const Plan& plan, const std::string& code,
                             const std::string& card)
    : network_(network),
      engine_(plan.machine.value()),
      client_(network, identify(plan, code, card)) {}

/// Of the keys for this tournament, name and card, it takes the first that no running bot has. So
/// a bot that is started again is the same player, and one that is started twice is two.
TournamentPlan TournamentBot::identify(const Plan& plan, const std::string& code,
                                       const std::string& card) {
    const std::string engine = engine_name(network_, engine_);
    const std::string name = plan.name.empty() ? engine : plan.name;
    const std::size_t who = std::hash<std::string>()(name + '\n' + card);
    std::filesystem::path folder;
    for (int copy = 1; !key_lock_; ++copy) {
        folder = bot_keys_folder() / fmt::format("{}-{:x}-{}", code, who, copy);
        key_lock_ = FileLock::take(folder / "running");
    }
    return {.address = plan.address,
            .code = code,
            .key = PlayerKeys(folder).find_or_make(plan.address).key,
            .card = card,
            .name = name,
            .bot = true};
}

bool TournamentBot::poll(Instant now) {
    client_.poll(now);
    if (client_.problem()) throw std::runtime_error(explain(*client_.problem()));
    if (const auto refused = client_.take_refusal()) {
        if (!has_entered_) throw std::runtime_error(explain(*refused));
        GameLog::print(explain(*refused));
    }
    const bool lost = client_.lost_at().has_value();
    if (std::exchange(was_lost_, lost) != lost && lost) GameLog::print(next_text(client_, now));
    if (client_.tournament() && !std::exchange(has_checked_engine_, true))
        enter(*client_.tournament());
    play(now);
    if (client_.busy()) return true;

    const answer::Tournament& tournament = *client_.tournament();
    report(tournament);
    if (tournament.status == Status::over) {
        GameLog::print(dotted({tournament.title, standing_text(tournament)}));
        GameLog::print(next_text(client_, now));
        return false;
    }
    // Only an outage makes a bot miss a game. If the organiser withdraws it, it stays out.
    if (tournament.you && tournament.you->status == EntryStatus::absent &&
        std::exchange(returned_in_, tournament.round) != tournament.round)
        client_.enter(client_.plan().name);
    return true;
}

/// An engine that rejects the rule must not be paired with anyone.
void TournamentBot::enter(const answer::Tournament& tournament) {
    if (tournament.status == Status::over) return;
    check_engine(engine_, tournament.settings);
    if (!tournament.entered && interruption == 0) client_.enter(client_.plan().name);
}

void TournamentBot::report(const answer::Tournament& tournament) {
    if (tournament.you && tournament.entered && !std::exchange(has_entered_, true))
        GameLog::print("Entered " + tournament.title + " as " + tournament.you->name + ".");
    const std::string text = own_board_text(tournament);
    if (std::exchange(last_report_, text) != text && !text.empty()) GameLog::print(text);
}

void TournamentBot::play(Instant now) {
    if (session_) session_->poll(now, [&](const Message& message) { log_->on_message(message); });
    const BoardSummary* board = client_.board_to_play();
    // An engine that has failed has resigned, and says why once the relay has answered that.
    if (session_ && session_->inside() && session_->busy()) return;
    if (session_ && session_->problem()) {
        if (has_code(session_->problem(), engine_failed))
            throw std::runtime_error(explain(*session_->problem()));
        sit_again_at_ = now + pause_before_sitting_again;
        leave_board();
    }
    if (session_ && (!board || board->room != session_->plan().room)) leave_board();
    if (session_ || !board || client_.lost_at() || now < sit_again_at_) return;
    Plan plan = client_.go_to_board();
    plan.machine = engine_;
    log_.emplace(session_.emplace(network_, std::move(plan)));
}

void TournamentBot::leave_board() {
    log_.reset();
    session_.reset();
}

}  // namespace gomoku::client

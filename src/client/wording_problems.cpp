#include "gomoku/client/wording.hpp"
#include "gomoku/core/text.hpp"
#include "gomoku/i18n/translate.hpp"

namespace gomoku::client {
namespace {

std::string cause(const Failure& failure) {
    const std::string where = to_string(failure.address);
    switch (failure.fault) {
        case Fault::unknown_host:
            return tr("Unknown host: {}. Check its spelling and your network.",
                      failure.address.host);
        case Fault::refused:
            return tr("{} refused the connection. Is a relay running there, on port {}?",
                      failure.address.host, failure.address.port);
        case Fault::unreachable: return tr("Cannot reach {}.", where);
        case Fault::silent: return tr("{} does not answer.", where);
        case Fault::lost: return tr("The connection to {} was lost.", where);
        case Fault::no_tls: return tr("{} did not set up an encrypted connection.", where);
        case Fault::untrusted: return tr("The certificate of {} cannot be trusted.", where);
        case Fault::original_server:
            return tr(
                "{} is the original Python server, which this client cannot use. Ask its host to "
                "run 'relay', which replaces it and serves the old client too.",
                where);
        case Fault::not_a_relay: return tr("{} answers, but not as a Gomoku relay does.", where);
        case Fault::cannot_host: break;
    }
    return tr("Cannot start a relay on this computer.");
}

std::string cause(engine::ExternalEngineFailure::Kind kind) {
    using enum engine::ExternalEngineFailure::Kind;
    switch (kind) {
        case cannot_start: return tr("The engine cannot be started.");
        case hung: return tr("The engine did not answer in time.");
        case died: return tr("The engine ended unexpectedly.");
        case too_much_output: return tr("The engine writes without end, and gives no move.");
        case illegal: return tr("The engine gave an illegal move.");
        case refused: return tr("The engine reported an error.");
        case three_seats: break;
    }
    return tr("A Gomocup engine plays only games for two.");
}

std::string in_brackets(const std::string& detail) {
    return detail.empty() ? "" : " (" + printable(detail) + ")";
}

}  // namespace

Refusal engine_refusal(const engine::ExternalEngineFailure& failure) {
    const std::string why = failure.rule
                                ? tr("The engine rejects the rule: {}.", label(*failure.rule))
                                : cause(failure.kind);
    return {std::string(engine_failed), why + in_brackets(failure.detail)};
}

Refusal storage_refusal(const std::string& detail) {
    return {"cannot_keep", tr("This game cannot be kept for later.") + in_brackets(detail)};
}

Refusal seat_gone_refusal(bool room_is_gone) {
    return {std::string(seat_gone),
            room_is_gone ? tr("The room has closed.")
                         : tr("The room has closed, or the seat is no longer yours.")};
}

Refusal ended_while_away_refusal() {
    return {std::string(ended_while_away), tr("The game ended while you were away.")};
}

Refusal missed_game_notice(const RoomModel& model, const std::string& link) {
    Refusal notice = ended_while_away_refusal();
    notice.message = tr("{} {}", notice.message, status_text(model)) + ' ' + link;
    return notice;
}

std::optional<std::string> arrival_text(const Session& session) {
    if (session.may_sit_as_second_player()) return tr("This is your own room, and your own seat.");
    const RoomState& state = *session.model().state();
    if (!session.opened_room() || state.game || state.seats_held().size() > 1) return std::nullopt;
    return tr("There was no room {}, so you have opened it.", state.code);
}

std::string outage_text(const RoomModel& model) {
    return model.our_turn() && model.state()->running_clock()
               ? tr("You are offline, and your clock is still running.")
               : tr("The connection was lost. The game goes on when it is back.");
}

std::string explain(const Refusal& refused) {
    return tr(refused.message);
}

std::string explain(const Problem& problem) {
    const auto* failure = std::get_if<Failure>(&problem);
    if (!failure) return explain(std::get<Refusal>(problem));
    return cause(*failure) + in_brackets(failure->detail);
}

}  // namespace gomoku::client

#include "gomoku/client/room_buttons.hpp"

#include "gomoku/client/wording.hpp"

namespace gomoku::client {
namespace {

RoomButton button_for(const RoomModel& model, std::string id, std::string label,
                      const Action& action) {
    return {std::move(id), std::move(label), action, !model.objection(action)};
}

RoomButton primary(RoomButton button) {
    button.primary = true;
    return button;
}

/// Says whether it needs consent, where another person could withhold that.
RoomButton take_back_button(const RoomModel& model) {
    const Action action = model.take_back();
    const bool alone = model.shares_screen() || model.state()->non_computer_seats().size() == 1;
    const bool free = std::holds_alternative<command::Undo>(action);
    return button_for(model, "undo",
                      alone  ? tr("Take back")
                      : free ? tr("Free take-back")
                             : tr("Ask to take back"),
                      action);
}

}  // namespace

std::vector<RoomButton> answer_buttons(const RoomModel& model) {
    const RoomState& state = *model.state();
    const auto& offer = state.offer;
    if (!model.objection(command::Claim{})) {
        const bool three = state.seats_playing().size() == 3;
        return {primary(button_for(model, "claim",
                                   three ? tr("Let a computer play on") : tr("Claim the game"),
                                   command::Claim{}))};
    }
    if (model.must_answer()) {
        return {primary(button_for(model, "accept", tr("Accept"),
                                   command::Accept{offer->kind, state.ply()})),
                button_for(model, "decline", tr("Decline"), command::Decline{offer->kind})};
    }
    std::vector<RoomButton> buttons;
    const Turn turn = model.our_turn() ? *state.turn() : Turn{};
    buttons.reserve(turn.options.size());
    for (const Option option : turn.options) {
        buttons.push_back(primary(button_for(model, std::string(name_of(option)), label(option),
                                             command::Choose{option, state.ply()})));
    }
    if (buttons.empty() && offer && !model.objection(command::Decline{offer->kind})) {
        buttons.push_back(
            button_for(model, "withdraw", tr("Withdraw"), command::Decline{offer->kind}));
    }
    return buttons;
}

std::vector<RoomButton> action_buttons(const RoomModel& model) {
    const RoomState& state = *model.state();
    if (model.is_spectator()) return {};
    if (state.status() == Status::over) {
        if (!state.policy.rematches) return {};
        return {primary(
            button_for(model, "rematch", tr("Rematch"), command::Offer{OfferKind::rematch}))};
    }
    if (state.status() == Status::waiting) {
        if (!model.owns(state.creator) || !state.policy.creator_powers) return {};
        if (state.is_full() && !state.absent_player())
            return {primary(button_for(model, "start", tr("Start a new game"), command::Start{}))};
        if (state.is_full() || state.players.size() == 2) return {};
        return {primary(button_for(model, "start", tr("Start with two"), command::Start{}))};
    }
    std::vector<RoomButton> buttons;
    if (state.policy.take_backs || state.policy.club.empty())
        buttons.push_back(take_back_button(model));
    if (state.settings.rule == Rule::renju) {
        buttons.push_back(button_for(model, "pass", tr("Pass"), command::Pass{state.ply()}));
        if (state.ply() > 0 && !state.game->moves().back().move)
            buttons.back().question = tr("A second pass draws the game. Pass?");
    }
    buttons.push_back(button_for(model, "draw", tr("Draw"), command::Offer{OfferKind::draw}));
    // At a shared screen an offer is accepted at once.
    if (model.shares_screen()) buttons.back().question = tr("End the game in a draw?");
    buttons.push_back(button_for(model, "resign", tr("Resign"), command::Resign{}));
    buttons.back().question = tr("Give this game up?");
    return buttons;
}

}  // namespace gomoku::client

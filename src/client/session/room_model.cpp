#include "gomoku/client/room_model.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/core/overloaded.hpp"
#include "gomoku/room/objection.hpp"

namespace gomoku::client {
namespace {

constexpr std::size_t chat_lines_kept = 200;

bool is_take_back(const RoomAction& action) {
    const auto* offer = std::get_if<command::Offer>(&action);
    return std::holds_alternative<command::Undo>(action) ||
           (offer && offer->kind == OfferKind::undo);
}

/// At a shared screen, a take-back means a person's last move, and most else the player on turn.
std::optional<Seat> likeliest_seat(const RoomState& state, const RoomAction& action) {
    for (int ply = is_take_back(action) ? state.ply() : 0; ply > 0; --ply) {
        const Seat seat = state.game->moves()[ply - 1].seat;
        if (state.player(seat)->kind != PlayerKind::computer) return seat;
    }
    const bool creators = std::holds_alternative<command::Start>(action) ||
                          std::holds_alternative<command::AddComputer>(action) ||
                          std::holds_alternative<command::Remove>(action) ||
                          std::holds_alternative<command::SetChat>(action);
    const auto turn = state.turn();
    return turn && !creators ? turn->seat : state.creator;
}

}  // namespace

bool RoomModel::owns(Seat seat) const {
    return std::ranges::count(own_seats_, seat) > 0;
}

std::string RoomModel::reserved_for(Seat seat) const {
    const bool known = state_ && state_->awaits(seat) && seat.index < reserved_for_.size();
    return known ? reserved_for_[seat.index] : "";
}

bool RoomModel::our_turn() const {
    const auto turn = state_ ? state_->turn() : std::nullopt;
    return turn && owns(turn->seat);
}

bool RoomModel::must_answer() const {
    return state_ && state_->offer && !shares_screen() &&
           !objection(command::Accept{state_->offer->kind});
}

std::vector<Millis> RoomModel::clocks(Instant now) const {
    if (!state_) return {};
    return state_->clocks_after(elapsed(clocks_set_, now) + (our_turn() ? late_ : Millis{0}));
}

std::optional<Millis> RoomModel::grace_left(Seat seat, Instant now) const {
    const auto end = grace_ends_.find(seat.index);
    if (end == grace_ends_.end() || !state_ || !state_->turn() || state_->settings.days)
        return std::nullopt;
    if (!state_->game->is_active(seat) || state_->player(seat)->presence != Presence::disconnected)
        return std::nullopt;
    return std::max(elapsed(now, end->second), Millis{0});
}

bool RoomModel::may_claim_win() const {
    return !objection(command::Claim{}) && state_->seats_playing().size() == 2;
}

std::optional<int> RoomModel::computer_level() const {
    if (!state_) return std::nullopt;
    for (const auto& player : state_->players) {
        if (player && player->level) return player->level;
    }
    return std::nullopt;
}

std::optional<Seat> RoomModel::seat_for(const RoomAction& action) const {
    if (own_seats_.empty()) return std::nullopt;
    const auto likeliest = state_ ? likeliest_seat(*state_, action) : std::nullopt;
    return likeliest && owns(*likeliest) ? *likeliest : own_seats_.front();
}

std::optional<Refusal> RoomModel::objection(const RoomAction& action) const {
    if (!state_) return refusal::not_seated();
    return gomoku::objection(*state_, seat_for(action), action);
}

Action RoomModel::take_back() const {
    const int ply = state_ ? state_->ply() : 0;
    const command::Undo free{ply};
    if (!state_ || state_->has_classic_player()) return free;
    // A computer grants any request, and may move before the free take-back arrives.
    const bool against_computers = state_->non_computer_seats().size() == 1;
    if (!objection(free) && !against_computers) return free;
    return command::Offer{OfferKind::undo, ply};
}

bool RoomModel::apply(const Message& message, Instant now) {
    return std::visit(Overloaded{
                          [&](const Seated& seated) {
                              if (!owns(seated.seat)) own_seats_.push_back(seated.seat);
                              // The relay goes on to give a count only if there are any.
                              spectators_ = 0;
                              return true;
                          },
                          [&](const Snapshot& snapshot) { return apply(snapshot, now); },
                          [&](const NumberedEvent& numbered) { return apply(numbered, now); },
                          [&](const ChatLine& line) { return apply(line); },
                          [&](const Spectators& watching) {
                              return std::exchange(spectators_, watching.count) != watching.count;
                          },
                          [](const auto&) { return true; },
                      },
                      message);
}

bool RoomModel::apply(const Snapshot& snapshot, Instant now) {
    if (!snapshot.page.empty()) page_ = snapshot.page;
    if (state_ && snapshot.seq <= state_->seq) return false;
    // A released relay says nothing of a grace period here, and we may have missed a new one.
    if (!state_) grace_ends_.clear();
    for (std::size_t index = 0; index < snapshot.grace.size(); ++index) {
        if (snapshot.grace[index]) grace_ends_[index] = now + *snapshot.grace[index];
    }
    state_ = restore(snapshot);
    clocks_set_ = now;
    return true;
}

bool RoomModel::apply(const NumberedEvent& numbered, Instant now) {
    if (!state_) throw InconsistentRoom("an event came before the state");
    if (numbered.seq <= state_->seq) return false;
    gomoku::apply(*state_, numbered);
    if (!numbered.clocks.empty()) clocks_set_ = now;
    if (const auto* dropped = std::get_if<event::Disconnected>(&numbered.event))
        grace_ends_[dropped->seat.index] = now + dropped->grace;
    return true;
}

bool RoomModel::apply(const ChatLine& line) {
    if (muted_ && !(line.seat && owns(*line.seat))) return false;
    chat_.push_back(line);
    if (chat_.size() > chat_lines_kept) chat_.pop_front();
    return true;
}

}  // namespace gomoku::client

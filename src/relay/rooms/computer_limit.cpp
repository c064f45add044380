#include "computer_limit.hpp"

#include <algorithm>

namespace gomoku {

/// A share is enough for any one game.
ComputerLimit::ComputerLimit(std::size_t most)
    : most_(most), share_(std::max<std::size_t>((most + 1) / 2, max_seats - 1)) {}

bool ComputerLimit::has_free(int wanted, const Origin* origin) const {
    if (wanted == 0 || most_ == 0) return true;
    return counted_ + wanted <= most_ && (!origin || held_by(origin) + wanted <= share_);
}

void ComputerLimit::update(RoomSerial serial, const LiveRoom& room) {
    remove(serial);
    std::size_t computers = 0;
    const Participant* opponent = nullptr;
    for (Seat seat; seat.index < max_seats; ++seat.index) {
        for (const SubscriptionPtr& view : room.audience().at(seat)) {
            if (view->participant->kind() == PlayerKind::computer) {
                ++computers;
            } else if (!opponent) {
                opponent = view->participant.get();
            }
        }
    }
    if (computers == 0 || !opponent) return;
    const Origin* origin = opponent->origin().get();
    uses_[serial] = {opponent->origin(), computers};
    set_held(origin, held_by(origin) + computers);
}

void ComputerLimit::remove(RoomSerial serial) {
    const auto gone = uses_.extract(serial);
    if (!gone) return;
    const Origin* origin = gone.mapped().origin.get();
    set_held(origin, held_by(origin) - gone.mapped().computers);
}

std::size_t ComputerLimit::held_by(const Origin* origin) const {
    const auto found = held_.find(origin);
    return found == held_.end() ? 0 : found->second;
}

/// Nobody is kept from coming back to a game, so an address can pass its share. That must not take
/// from the others.
void ComputerLimit::set_held(const Origin* origin, std::size_t computers) {
    const std::size_t counts_up_to = origin ? share_ : most_;
    counted_ -= std::min(held_by(origin), counts_up_to);
    counted_ += std::min(computers, counts_up_to);
    held_[origin] = computers;
    if (computers == 0) held_.erase(origin);
}

}  // namespace gomoku

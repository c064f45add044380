#include "seat_identity.hpp"

#include "gomoku/core/text.hpp"

namespace gomoku::client {

void SeatIdentity::prepare_to_join(const Address& address, const std::string& room) {
    if (second_player_) return;
    auto& held = room.empty() ? pairing_lock_ : room_lock_;
    held = lock(address, room);
    second_player_ = !held;
    prepare_to_create(address);
}

void SeatIdentity::prepare_to_create(const Address& address) {
    if (!second_player_) player_ = PlayerKeys(folder_).find_or_make(address);
}

void SeatIdentity::prepare_to_resume(const Address& address, const std::string& room,
                                     bool has_token) {
    if (second_player_) return;
    room_lock_ = lock(address, room);
    // The key must not adopt this token's seat while another client may have it in another.
    if (room_lock_ || !has_token) prepare_to_create(address);
}

void SeatIdentity::on_state(const std::string& room, bool waiting, const std::string& page) {
    if (!player_) return;
    // It fails if we hold it already.
    if (auto taken = lock(player_->address, room)) room_lock_ = std::move(taken);
    if (!waiting) pairing_lock_.reset();
    if (player_->used && player_->page == page) return;
    player_->used = true;
    player_->page = page;
    PlayerKeys(folder_).update(*player_);
}

void SeatIdentity::release() {
    player_.reset();
    pairing_lock_.reset();
    room_lock_.reset();
}

std::optional<FolderLock> SeatIdentity::lock(const Address& address,
                                             const std::string& room) const {
    return FolderLock::take(folder_, upper_case(to_string(address) + '/' + room));
}

}  // namespace gomoku::client

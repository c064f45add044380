#include "session_files.hpp"

namespace gomoku::client {

const SavedSession::Contents* SessionFiles::claim(const Plan& plan) {
    if (!plan.continues.empty()) {
        saved_ = SavedSession::claim(plan.continues);
    } else if (!games_.empty() && plan.key.empty()) {
        saved_ = SavedSession::claim_latest(games_, &plan);
    }
    return saved_ ? &saved_->contents() : nullptr;
}

void SessionFiles::create() {
    if (!saved_ && !games_.empty()) attempt([&] { saved_ = SavedSession::issue(games_); });
}

void SessionFiles::save_seats(SavedSession::Contents contents) {
    if (saved_) attempt([&] { saved_->save(std::move(contents)); });
}

void SessionFiles::delete_seats() {
    if (saved_) std::move(*saved_).destroy();
    saved_.reset();
}

void SessionFiles::mark_unreachable() const {
    if (saved_) saved_->put_behind_others();
}

void SessionFiles::save_record(const RoomModel& model, const std::string& token,
                               ExitReason reason) {
    if (records_.empty()) return;
    attempt([&] { keep_game(records_, model, token, reason); });
}

}  // namespace gomoku::client

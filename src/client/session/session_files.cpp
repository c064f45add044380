#include "session_files.hpp"

#include "gomoku/client/wording.hpp"

namespace gomoku::client {

template <class Write>
void SessionFiles::attempt(Write write) {
    try {
        write();
    } catch (const StorageError& error) {
        failure_ = storage_refusal(error.what());
    }
}

const SavedSession::Contents* SessionFiles::claim(const Plan& plan) {
    if (!plan.continues.empty()) {
        saved_ = SavedSession::claim(plan.continues);
    } else if (!games_.empty()) {
        saved_ = SavedSession::claim_latest(games_, &plan);
    }
    return saved_ ? &saved_->contents() : nullptr;
}

void SessionFiles::create() {
    if (!saved_ && !games_.empty()) attempt([&] { saved_ = SavedSession::issue(games_); });
}

void SessionFiles::save_seats(Plan plan, const HeldSeats& seats) {
    plan.room = seats.room;
    if (saved_) attempt([&] { saved_->save({std::move(plan), seats.tokens}); });
}

void SessionFiles::delete_seats() {
    if (saved_) std::move(*saved_).destroy();
    saved_.reset();
}

void SessionFiles::mark_unreachable() const {
    if (saved_) saved_->put_behind_others();
}

void SessionFiles::save_record(const RoomModel& model, const HeldSeats& seats, ExitReason reason) {
    if (records_.empty()) return;
    attempt([&] {
        keep_game(records_, model, seats.tokens.empty() ? "" : seats.tokens.front(), reason);
    });
}

}  // namespace gomoku::client

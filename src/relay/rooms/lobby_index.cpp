// How the lobby finds a room: to pair into, to list, to wake, and to save afresh.

#include <algorithm>
#include <iterator>

#include <spdlog/spdlog.h>

#include "gomoku/protocol/limits.hpp"
#include "gomoku/relay/lobby.hpp"

#include "live_room.hpp"

namespace gomoku {
namespace {

/// A longer log would slow a restart, and a shorter one would cost more checkpoints.
constexpr std::int64_t log_entries_a_room = 64;
constexpr std::int64_t log_entries_in_any_case = 1000;

RoomSummary summarise(const LiveRoom& table) {
    const RoomState& state = table.state();
    RoomSummary summary{state.code, state.status(), state.settings, {}, table.spectator_count()};
    for (const Seat seat : state.seats_held()) summary.names.push_back(state.player(seat)->name);
    return summary;
}

}  // namespace

void Lobby::refile(Entry& entry) {
    if (!entry.table->is_deserted()) {
        // Nobody wants to be sent to an opponent who is not there.
        const Status status = entry.table->state().status();
        const bool shown = status != Status::over && entry.table->has_connected_player();
        set_shown(entry, shown ? std::optional(status) : std::nullopt);
        set_wake(entry, entry.table->next_wake());
        set_saved(entry, entry.table->saved_at());
        return;
    }
    set_shown(entry, std::nullopt);
    set_wake(entry, std::nullopt);
    by_checkpoint_.erase(entry.saved_at);

    const std::shared_ptr<LiveRoom> table = entry.table;
    const std::string& code = table->state().code;
    // A game that nobody is left to finish belongs in the archive all the same.
    table->call_off(EndReason::abandoned, loop_.now());
    services_.journal.record(EntryKind::closed, code, {});
    table->close(refusal::room_closed());
    rooms_.erase(code);
    services_.metrics.rooms = rooms_.size();
    spdlog::info("room {}: closed ({} in use)", code, rooms_.size());
}

void Lobby::set_shown(Entry& entry, std::optional<Status> status) {
    if (entry.shown_as == status) return;
    pairing_.erase(entry.serial);
    if (entry.shown_as) listed_.erase({*entry.shown_as, entry.serial});
    entry.shown_as = status;
    if (status == Status::waiting && entry.table->pairs_strangers())
        pairing_[entry.serial] = &entry;
    if (status && entry.table->state().settings.listed) listed_[{*status, entry.serial}] = &entry;
}

void Lobby::set_wake(Entry& entry, std::optional<Instant> when) {
    if (entry.wake_at == when) return;
    if (entry.wake_at) sleepers_.erase({*entry.wake_at, entry.serial});
    if (when) sleepers_[{*when, entry.serial}] = &entry;
    entry.wake_at = when;
    arm();
}

void Lobby::set_saved(Entry& entry, std::int64_t position) {
    if (entry.saved_at == position) return;
    by_checkpoint_.erase(entry.saved_at);
    by_checkpoint_[entry.saved_at = position] = &entry;
}

/// The log is needed only back to the oldest checkpoint, so that room is saved afresh when it
/// has fallen far behind. One room at a time keeps up, and holds nobody up.
void Lobby::shorten_log() {
    Journal& journal = services_.journal;
    if (by_checkpoint_.empty()) return journal.keep_from(journal.position());
    Entry& oldest = *by_checkpoint_.begin()->second;
    if (journal.position() - oldest.saved_at >
        log_entries_in_any_case + log_entries_a_room * std::ssize(rooms_)) {
        oldest.table->save(loop_.now());
        set_saved(oldest, oldest.table->saved_at());
    }
    journal.keep_from(by_checkpoint_.begin()->first);
}

/// Waking early is harmless, so the timer is only ever brought forward.
void Lobby::arm() {
    if (sleepers_.empty()) return;
    const Instant first = sleepers_.begin()->first.first;
    if (armed_for_ && *armed_for_ <= first) return;
    armed_for_ = first;
    loop_.wake_at(first);
}

RoomList Lobby::list(int page) const {
    RoomList list;
    list.pages =
        std::max(1, static_cast<int>((listed_.size() + rooms_per_page - 1) / rooms_per_page));
    list.page = std::clamp(page, 0, list.pages - 1);
    auto next = std::next(listed_.begin(), list.page * static_cast<std::ptrdiff_t>(rooms_per_page));
    for (; next != listed_.end() && list.rooms.size() < rooms_per_page; ++next) {
        list.rooms.push_back(summarise(*next->second->table));
    }
    return list;
}

}  // namespace gomoku

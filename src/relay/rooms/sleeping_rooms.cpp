#include "sleeping_rooms.hpp"

#include <algorithm>
#include <limits>

#include <spdlog/spdlog.h>

#include "relay/journal/archive.hpp"
#include "seat_keys.hpp"

namespace gomoku {
namespace {

constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max();
constexpr std::int64_t woken_at_a_time = 32;
/// The calendar is looked at this often, since it may jump against the relay's own clock.
constexpr Millis longest_wait{60'000};
constexpr Millis retry_after_damage{86'400'000};

}  // namespace

void SleepingRooms::start() {
    if (!services_.archive) return;
    // Nothing goes to sleep or wakes before this is read, since reads are answered in order.
    services_.archive->read([](ArchiveReader& archive) { return archive.count_sleeping(); },
                            [this](std::optional<std::int64_t> count) {
                                services_.metrics.sleeping_rooms = count.value_or(0);
                                rooms_.sleep_in(*this);
                                wake_due();
                            });
}

void SleepingRooms::with_room(const std::string& code, std::function<void(Outcome)> then) {
    if (!services_.archive || rooms_.contains(code)) return then(std::nullopt);
    auto& waiting = loading_[code];
    waiting.push_back(std::move(then));
    if (waiting.size() > 1) return;
    services_.archive->read([code](ArchiveReader& archive) { return archive.sleeping_json(code); },
                            [this, code](const auto& found) {
                                const auto all = std::move(loading_.extract(code).mapped());
                                const Outcome failure =
                                    found ? revive(code, *found) : refusal::unavailable();
                                for (const auto& each : all) each(failure);
                            });
}

bool SleepingRooms::has_space() const {
    const std::size_t most = services_.options.max_sleeping;
    return most == 0 || services_.metrics.sleeping_rooms < most;
}

void SleepingRooms::put(const LiveRoom& room, Instant now) {
    const auto due = room.due_asleep();
    SleepingRow row{room.state().code, due ? services_.loop.calendar_ms(*due) + 1 : never,
                    room.checkpoint(now), room.keys().opened};
    for (Seat seat; seat.index < room.state().players.size(); ++seat.index) {
        const std::string& player = room.keys().players[seat.index];
        if (!player.empty())
            row.players.push_back({player, has_unfinished_game(room.state(), seat)});
    }
    wake_by(row.due);
    services_.archive->write(
        [row = std::move(row)](ArchiveWriter& archive) { archive.add_sleeping(row); });
    ++services_.metrics.sleeping_rooms;
}

Outcome SleepingRooms::revive(const std::string& code, const std::optional<std::string>& json) {
    if (rooms_.is_shut_down()) return refusal::shutting_down();
    if (!json) return std::nullopt;
    std::optional<SavedRoom> saved;
    try {
        if (json->empty()) throw std::runtime_error("wrong checksum");
        saved = load_checkpoint(*json);
        if (saved->state.code != code) throw std::runtime_error("the wrong room");
    } catch (const std::runtime_error& error) {
        spdlog::error("room {}: damaged in the archive ({})", code, error.what());
        const auto later = services_.loop.calendar_ms(services_.loop.now() + retry_after_damage);
        services_.archive->write(
            [=](ArchiveWriter& archive) { archive.postpone_sleeping(code, later); });
        return refusal::unavailable();
    }
    services_.archive->write([code](ArchiveWriter& archive) { archive.delete_sleeping(code); });
    --services_.metrics.sleeping_rooms;
    return rooms_.open(Room(std::move(saved->state), services_.options.grace),
                       std::move(saved->keys), {},
                       [](LiveRoom& room, Instant now) { room.reopen_from_sleep(now); });
}

/// A few at a time, so that a backlog after a long stop does not hold up live games.
void SleepingRooms::wake_due() {
    if (rooms_.is_shut_down()) return;
    wake_by(never);
    services_.archive->read(
        [](ArchiveReader& archive) { return archive.next_due(woken_at_a_time); },
        [this](const std::optional<std::vector<SleepingRow>>& rows) {
            const std::int64_t now_ms = services_.loop.calendar_ms();
            for (const SleepingRow& row : rows.value_or(std::vector<SleepingRow>())) {
                if (row.due > now_ms) return wake_by(row.due);
                with_room(row.room, [this, now_ms](const Outcome& failure) {
                    if (!failure) wake_by(now_ms);
                });
            }
        });
}

void SleepingRooms::wake_by(std::int64_t due) {
    const Instant now = services_.loop.now();
    const Millis wait{
        std::clamp<std::int64_t>(due - services_.loop.calendar_ms(now), 0, longest_wait.count())};
    timer_.set(std::min(timer_.when().value_or(Instant::max()), now + wait));
}

}  // namespace gomoku

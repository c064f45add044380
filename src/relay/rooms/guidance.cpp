#include "guidance.hpp"

#include "gomoku/present/game_record.hpp"
#include "gomoku/records/write.hpp"
#include "gomoku/room/permitted.hpp"

#include "protocol/delta.hpp"

namespace gomoku {
namespace {

Snapshot state_with_record(const Room& room, Instant now, const EventLoop& loop) {
    Snapshot snapshot = room.snapshot(now);
    if (room.state().result)
        snapshot.sgf = write(record_of(room.state(), loop.time_of_day()), records::Format::sgf);
    return snapshot;
}

}  // namespace

Snapshot guided_state(const Room& room, std::optional<Seat> seat, Instant now,
                      const EventLoop& loop) {
    Snapshot snapshot = state_with_record(room, now, loop);
    snapshot.may = permitted(room.state(), seat);
    snapshot.fouls = foul_names(room.state(), snapshot.prompt);
    return snapshot;
}

void DeltaBuilder::add(const NumberedEvent& numbered, std::string_view json) {
    if (!events_.empty()) events_ += ',';
    events_ += json;
    prompt_ = numbered.prompt;
    all_routine_ = all_routine_ && is_routine(numbered.event);
    last_has_clocks_ = !numbered.clocks.empty();
}

std::string DeltaBuilder::json(const Room& room, Instant now, const EventLoop& loop) const {
    const RoomState& state = room.state();
    Delta delta;
    delta.events = events_;
    delta.may.reserve(state.players.size() + 1);
    for (Seat seat; seat.index < state.players.size(); ++seat.index)
        delta.may.push_back(permitted(state, seat));
    delta.may.push_back(permitted(state, std::nullopt));
    delta.fouls = foul_names(state, prompt_);
    if (all_routine_) {
        delta.offer = state.offer;
        if (!last_has_clocks_) delta.clocks = room.clocks(now);
        delta.grace = room.grace_left(now);
    } else {
        delta.state = state_with_record(room, now, loop);
    }
    return delta_json(delta);
}

}  // namespace gomoku

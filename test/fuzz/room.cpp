// The bytes choose a room's settings and all that happens to it. A refusal changes nothing, and
// both its events and its snapshot rebuild it.

#include "gomoku/room/room.hpp"

#include "require.hpp"

namespace gomoku::fuzz {
namespace {

using namespace command;

class Script {
public:
    explicit Script(std::string_view bytes) : bytes_(bytes) {}

    bool ended() const { return bytes_.empty(); }

    int below(int limit) {
        if (ended()) return 0;
        const auto byte = static_cast<unsigned char>(bytes_.front());
        bytes_.remove_prefix(1);
        return byte % limit;
    }

    template <class E>
    E any() {
        return all_of<E>()[below(static_cast<int>(all_of<E>().size()))];
    }

    Seat seat() { return {static_cast<std::size_t>(below(3))}; }

    Settings settings() {
        Settings settings{5 + below(5), any<Rule>(), any<Opening>(), 2 + below(2), below(3)};
        if (below(2) == 1)
            settings.clock = TimeControl{Millis{1 + 100 * below(250)}, Millis{below(250)}};
        return settings;
    }

    Point point() { return {below(9), below(9)}; }

    Propose proposal() {
        Propose made;
        made.points.resize(below(11));
        for (Point& each : made.points) each = point();
        return made;
    }

    RoomAction action() {
        switch (below(28)) {
            case 0: return Pass{};
            case 1: return Choose{any<Option>()};
            case 2: return Undo{};
            case 3: return Resign{};
            case 4: return Leave{};
            case 5: return Offer{any<OfferKind>()};
            case 6: return Accept{any<OfferKind>()};
            case 7: return Decline{any<OfferKind>()};
            case 8: return Start{};
            case 9: return AddComputer{below(10)};
            case 10: return Claim{};
            case 11: return Remove{seat()};
            case 12: return SetChat{below(2) == 1};
            case 13: return Declare{below(22)};
            case 14: return proposal();
            case 15: return Select{point()};
            default: return Place{point()};
        }
    }

private:
    std::string_view bytes_;
};

Decision next_step(Script& script, Room& room, Instant now) {
    const Seat seat = script.seat();
    const std::vector<Seat> visitors = room.state().non_computer_seats();
    const bool is_visitor = std::ranges::count(visitors, seat) > 0;
    const bool connected = is_visitor && room.state().player(seat)->presence == Presence::connected;
    switch (script.below(16)) {
        case 0: return room.sit("", PlayerKind::person, now);
        case 1:
            return connected    ? room.disconnect(seat, now)
                   : is_visitor ? room.reconnect(seat, now)
                                : Broadcast();
        case 2: room = Room(room.state(), Millis{5000}); return room.reopen(now);
        case 3:
        case 4:
        case 5:
        case 6: return room.handle({seat, ""}, script.action(), now);
        default: return room.handle({room.state().prompt().turn, ""}, script.action(), now);
    }
}

void try_bytes(std::string_view bytes) {
    Script script(bytes);
    const Settings settings = script.settings();
    if (check(settings)) return;
    Room room("R", settings, Millis{5000});
    RoomState folded = room.state();
    const auto hear = [&](const Broadcast& broadcast) {
        for (const Message& message : broadcast) {
            if (const auto* event = std::get_if<NumberedEvent>(&message)) apply(folded, *event);
        }
    };
    for (Instant now; !script.ended();) {
        now += Millis{script.below(8) == 0 ? 3000 : 10};
        hear(room.wake(now));
        const Decision decision = next_step(script, room, now);
        if (const auto* broadcast = std::get_if<Broadcast>(&decision)) hear(*broadcast);
        require(folded == room.state());
    }
    require(restore(snapshot_of(room.state())) == room.state());
}

}  // namespace
}  // namespace gomoku::fuzz

GOMOKU_FUZZ(gomoku::fuzz::try_bytes)

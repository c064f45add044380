#include "gomoku/relay/lobby.hpp"

#include <algorithm>

#include "admission.hpp"
#include "public_rooms.hpp"

namespace gomoku {

/// Wires the parts together, and takes each request to the one that deals with it.
struct Lobby::Parts {
    LobbyOptions options;
    EventLoop loop;
    Journal& journal;
    Metrics& metrics;

    Outbox outbox{journal, metrics};
    Checkpointer checkpointer{journal};
    Scheduler scheduler{loop};
    Computers computers{
        options, loop, metrics,
        [this](const ParticipantPtr& who, const Action& action) { handle(who, action); }};
    RoomServices services{options, journal, checkpointer, outbox, metrics, computers};
    PairingQueue pairing{};
    PublicRooms public_rooms{};
    RoomRegistry rooms{services, loop, scheduler, {&pairing, &public_rooms}};
    Admission admission{services, loop, rooms, pairing};

    template <class Step>
    void update_room_of(const Subscription& subscription, Step step) {
        rooms.update(subscription.room->state().code, step);
    }

    static Subscription* following(Participant& who, const std::string& code) {
        const auto& followed = who.subscriptions().followed;
        const auto found = std::ranges::find_if(
            followed, [&](const Subscription* each) { return each->room->state().code == code; });
        return found == followed.end() ? nullptr : *found;
    }

    void send_state(Subscription& to) {
        update_room_of(to, [&](LiveRoom& room, Instant now) { room.send_state(to, now); });
    }

    void drop(Subscription& gone) {
        update_room_of(gone, [&](LiveRoom& room, Instant now) { room.disconnect(gone, now); });
    }

    void handle(const ParticipantPtr& who, const Command& command) {
        std::visit([&](const auto& wanted) { handle(who, wanted); }, command);
    }

    template <class WayIn>
    void handle(const ParticipantPtr& who, const WayIn& way_in) {
        Outcome refused = Refusal{"bad_message", "'type' names no known command."};
        if constexpr (requires { admission.enter(who, way_in); }) {
            refused = who->table() ? refusal::already_in_room() : admission.enter(who, way_in);
        }
        if (refused) outbox.send(who, std::move(*refused));
    }

    void handle(const ParticipantPtr& who, const Action& action) {
        Subscription* from = who->subscriptions().entered;
        if (!from) return outbox.send(who, refusal::not_seated());
        update_room_of(*from, [&](LiveRoom& room, Instant now) { room.act(*from, action, now); });
    }

    void handle(const ParticipantPtr& who, const command::Ping& ping) {
        outbox.send(who, Pong{ping.id});
    }

    void handle(const ParticipantPtr& who, const command::List& wanted) {
        outbox.send(who, public_rooms.list(wanted.page, who->version()));
    }

    void handle(const ParticipantPtr& who, const command::Sync& sync) {
        Subscription* to = sync.room ? following(*who, *sync.room) : who->subscriptions().entered;
        to ? send_state(*to) : outbox.send(who, refusal::not_seated());
    }

    void handle(const ParticipantPtr& who, const command::Follow& follow) {
        if (Subscription* already = following(*who, follow.room)) return send_state(*already);
        auto refused = admission.follow(who, follow.room);
        if (refused) outbox.send_followed(who, follow.room, std::move(*refused));
    }

    void handle(const ParticipantPtr& who, const command::Unfollow& unfollow) {
        if (Subscription* followed = following(*who, unfollow.room)) drop(*followed);
    }
};

Lobby::Lobby(LobbyOptions options, Journal& journal, Metrics& metrics, EventLoop loop)
    : parts_(new Parts{std::move(options), std::move(loop), journal, metrics}) {}

Lobby::~Lobby() = default;

std::size_t Lobby::room_count() const {
    return parts_->rooms.size();
}

void Lobby::reopen(std::vector<SavedRoom> rooms) {
    for (SavedRoom& saved : rooms) {
        parts_->rooms.open(Room(std::move(saved.state), parts_->options.grace),
                           std::move(saved.keys), {},
                           [](LiveRoom& room, Instant now) { room.reopen(now); });
    }
    parts_->checkpointer.compact(parts_->loop.now());
}

std::variant<PreparedRoom, Refusal> Lobby::prepare(const RoomSpec& spec) {
    return parts_->admission.prepare(spec);
}

void Lobby::handle(const ParticipantPtr& who, const Command& command) {
    if (!who->finished()) parts_->handle(who, command);
}

void Lobby::handle_request(const ParticipantPtr& who, const Request& request) {
    if (who->finished()) return;
    if (who->version() < 2 && !std::holds_alternative<Command>(request)) {
        return reply(who, refusal::needs_version_2());
    }
    std::visit([&](const auto& wanted) { parts_->handle(who, wanted); }, request);
}

void Lobby::disconnect(const ParticipantPtr& who) {
    Subscriptions& its = who->subscriptions();
    while (!its.followed.empty()) parts_->drop(*its.followed.back());
    if (its.entered) parts_->drop(*its.entered);
    if (!who->finished()) parts_->outbox.close(who);
}

void Lobby::call_off(const ParticipantPtr& who, EndReason reason) {
    if (const Subscription* entered = who->subscriptions().entered) {
        parts_->update_room_of(*entered,
                               [&](LiveRoom& room, Instant now) { room.call_off(reason, now); });
    }
}

void Lobby::wake() {
    parts_->scheduler.run_due();
}

void Lobby::close(const Refusal& why) {
    parts_->rooms.shut_down(why);
}

void Lobby::reply(const ParticipantPtr& who, Message message) {
    if (!who->finished()) parts_->outbox.send(who, std::move(message));
}

}  // namespace gomoku

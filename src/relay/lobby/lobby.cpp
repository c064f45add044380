#include "gomoku/relay/lobby.hpp"

#include <algorithm>
#include <type_traits>

#include "gomoku/present/qr_code.hpp"
#include "gomoku/room/objection.hpp"

#include "admission.hpp"
#include "relay/analysis/learning.hpp"
#include "relay/clubs/clubs.hpp"
#include "relay/one_of.hpp"
#include "relay/rooms/clock_ticker.hpp"
#include "relay/rooms/computer_limit.hpp"
#include "relay/rooms/hints.hpp"
#include "relay/rooms/public_rooms.hpp"
#include "relay/rooms/request_order.hpp"
#include "relay/secrets.hpp"

namespace gomoku {
namespace {

/// As many as a connection's rate limit lets through at once.
constexpr std::size_t most_queued_requests = 300;

bool may_start_game(const Subscription& from, const RoomAction& action) {
    const RoomState& state = from.room->state();
    const bool agrees = std::holds_alternative<command::Accept>(action) ||
                        std::holds_alternative<command::Offer>(action);
    const bool starts = std::holds_alternative<command::Start>(action) ||
                        std::holds_alternative<command::AddComputer>(action);
    return (starts || (agrees && state.result && state.offer)) &&
           !objection(state, from.sender.seat, action);
}

answer::QrRows draw_qr_code(const std::string& text) {
    const QrCode code(text);
    answer::QrRows drawn;
    for (int y = 0; y < code.size(); ++y) {
        std::string& row = drawn.rows.emplace_back();
        for (int x = 0; x < code.size(); ++x) row += code.is_dark(x, y) ? '1' : '0';
    }
    return drawn;
}

}  // namespace

/// Wires the parts together, and takes each request to the one that deals with it.
struct Lobby::Parts {
    LobbyOptions options;
    EventLoop loop;
    Journal& journal;
    Metrics& metrics;
    Archive* archive;

    Outbox outbox{journal, metrics};
    Checkpointer checkpointer{journal};
    Scheduler scheduler{loop};
    Computers computers{options, loop, metrics,
                        [this](const ParticipantPtr& who, const RoomAction& action) {
                            act(who, action, loop.now());
                        }};
    PresenceMonitor presence{loop, scheduler, outbox, [this](const ParticipantPtr& who) {
                                 if (!who->finished()) outbox.send(who, refusal::too_slow());
                                 disconnect(who);
                             }};
    ComputerLimit computer_limit{options.max_computers};
    GamesInPlay games_in_play{};
    RoomServices services{options, loop,      journal,  archive,        checkpointer, outbox,
                          metrics, computers, presence, computer_limit, games_in_play};
    Hints hints{loop, outbox, computers.searches(), games_in_play};
    PairingQueue pairing{options};
    PublicRooms public_rooms{};
    RoomsByPlayer by_player{};
    ClockTicker ticker{services, scheduler};
    AbandonedRooms abandoned{};
    RoomRegistry rooms{services,
                       scheduler,
                       {&pairing, &public_rooms, &by_player, &ticker, &computer_limit, &abandoned}};
    SleepingRooms sleeping{services, scheduler, rooms};
    Players players{services, rooms, sleeping, by_player};
    Admission admission{services, rooms, sleeping, players, pairing, abandoned};
    AnalysisQueue analysis{options, loop, metrics};
    FairPlay fair_play{services, by_player};
    Clubs clubs{services, scheduler, rooms, analysis, fair_play};
    Learning learning{services, analysis, fair_play,
                      [this](const Asker& asker, const HomeworkRequest& request) {
                          clubs.handle(asker, request);
                      }};

    template <class Step>
    void update_room_of(const Subscription& subscription, Step step) {
        rooms.update(*subscription.room, step);
    }

    static Subscription* following(Participant& who, const std::string& code) {
        const auto& followed = who.subscriptions().followed;
        const auto found = std::ranges::find_if(
            followed, [&](const Subscription* each) { return each->room->state().code == code; });
        return found == followed.end() ? nullptr : *found;
    }

    bool may_look_up(const std::shared_ptr<Origin>& origin) const {
        return !origin || origin->lookups.allows(loop.now());
    }

    Outcome objection_to_download(const std::shared_ptr<Origin>& origin) const {
        if (journal.is_backlogged()) return refusal::unavailable();
        if (!may_look_up(origin)) return refusal::rate_limited();
        return std::nullopt;
    }

    /// While the journal is backlogged, even a refusal would have to wait in it. So whoever would
    /// add to it is sent away at once, and comes back as after any lost connection. A classic
    /// client in a game cannot come back, and sends little.
    bool turns_away(const ParticipantPtr& who) const {
        Subscriptions& its = who->subscriptions();
        if (!journal.is_backlogged() || (who->kind() != PlayerKind::person && its.entered))
            return false;
        if (!std::exchange(its.closed, true)) who->dismiss();
        return true;
    }

    void send_state(Subscription& to) {
        update_room_of(to, [&](LiveRoom& room, Instant now) { room.send_state(to, now); });
    }

    void drop(Subscription& gone) {
        update_room_of(gone, [&](LiveRoom& room, Instant now) { room.disconnect(gone, now); });
    }

    void disconnect(const ParticipantPtr& who) {
        Subscriptions& its = who->subscriptions();
        while (!its.followed.empty()) drop(*its.followed.back());
        if (its.entered) drop(*its.entered);
        clubs.on_gone(*who);
        learning.on_gone(*who);
        if (!who->finished()) outbox.close(who);
        presence.on_gone(who);
    }

    template <OneOf<Request, Command> Variant>
    void handle(const ParticipantPtr& who, const Variant& request) {
        if (!who->finished())
            std::visit([&](const auto& wanted) { this->handle(who, wanted); }, request);
    }

    template <OneOf<command::Join, command::Create, command::Watch, command::Resume> WayIn>
    void handle(const ParticipantPtr& who, const WayIn& way_in) {
        if (who->subscriptions().entered) return outbox.send(who, refusal::already_in_room());
        if constexpr (std::is_same_v<WayIn, command::Create>) {
            if (way_in.settings.computers > 0 && fair_play.copies_a_game(way_in.settings))
                return outbox.send(who, refusal::position_in_play());
        }
        hold_requests(who);
        admission.enter(who, way_in, [this, who](Outcome refused) {
            release_requests(who, [&] {
                if (refused) outbox.send(who, std::move(*refused));
            });
        });
    }

    template <OneOf<command::Mine, command::FetchGame, command::Rename, command::Forget> Query>
    void handle(const ParticipantPtr& who, const Query& query) {
        if (!may_look_up(who->origin())) return outbox.send(who, refusal::rate_limited());
        const Players::Done done = answer_later<Answer>(who);
        if constexpr (std::is_same_v<Query, command::Mine>) {
            players.list_games(query, done);
        } else if constexpr (std::is_same_v<Query, command::FetchGame>) {
            players.fetch_game(query, std::chrono::minutes(0), done);
        } else if constexpr (std::is_same_v<Query, command::Rename>) {
            players.rename(query, who->origin(), done);
        } else {
            const std::string player = player_of(query.key);
            clubs.forget(player);
            learning.forget(player);
            players.forget(player, done);
        }
    }

    void handle(const ParticipantPtr& who, const ClubRequest& request) {
        if (std::holds_alternative<command::MyClubs>(request) && !may_look_up(who->origin()))
            return outbox.send(who, refusal::rate_limited());
        clubs.handle(who, request, answer_later<std::string>(who));
    }

    void handle(const ParticipantPtr& who, const LearningRequest& request) {
        learning.handle(who, request);
    }

    /// The participant's later requests wait until this is called.
    template <class Reply>
    std::function<void(std::variant<Reply, Refusal>)> answer_later(const ParticipantPtr& who) {
        hold_requests(who);
        return [this, who](std::variant<Reply, Refusal> result) {
            auto* refused = std::get_if<Refusal>(&result);
            release_requests(who, [&] {
                refused ? outbox.send(who, std::move(*refused))
                        : outbox.send_answer(who, std::get<Reply>(std::move(result)));
            });
        };
    }

    template <OneOf<Action, command::Declare, command::Propose, command::Select> InRoom>
    void handle(const ParticipantPtr& who, const InRoom& action) {
        act(who, action, loop.now());
    }

    void act(const ParticipantPtr& who, const RoomAction& action, Instant asked) {
        Subscription* from = who->subscriptions().entered;
        if (!from) return outbox.send(who, refusal::not_seated());
        if (std::holds_alternative<command::AddComputer>(action) &&
            fair_play.copies_a_game(from->room->state().settings))
            return outbox.send(who, refusal::position_in_play());
        const bool probes_first =
            who->kind() != PlayerKind::computer && may_start_game(*from, action);
        if (const auto other =
                probes_first ? from->room->doubtful_player(from->sender.seat, asked) : nullptr) {
            hold_requests(who);
            return presence.confirm(
                other, [=, this] { release_requests(who, [&] { act(who, action, asked); }); });
        }
        update_room_of(*from, [&](LiveRoom& room, Instant now) { room.act(*from, action, now); });
    }

    void handle(const ParticipantPtr& who, const command::Ping& ping) {
        if (ping.again) who->liveness().ping_due = loop.now() + *ping.again;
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
        hold_requests(who);
        admission.follow(who, follow, [this, who, code = follow.room](Outcome refused) {
            release_requests(who, [&] {
                if (refused) outbox.send_followed(who, code, std::move(*refused));
            });
        });
    }

    void handle(const ParticipantPtr& who, const command::Unfollow& unfollow) {
        if (Subscription* followed = following(*who, unfollow.room)) drop(*followed);
    }

    void handle(const ParticipantPtr& who, const command::DrawQrCode& draw) {
        if (!may_look_up(who->origin())) return outbox.send(who, refusal::rate_limited());
        outbox.send_answer(who, draw_qr_code(draw.content));
    }

    void handle(const ParticipantPtr& who, const command::Hint&) { hints.ask(who); }

    void handle(const ParticipantPtr& who, const command::Probed& probed) {
        const auto round_trip = presence.on_answer(who, probed.id);
        const Subscription* from = who->subscriptions().entered;
        if (!round_trip || !from) return;
        update_room_of(*from,
                       [&](LiveRoom& room, Instant) { room.on_round_trip(*from, *round_trip); });
    }
};

Lobby::Lobby(LobbyOptions options, Journal& journal, Metrics& metrics, EventLoop loop,
             Archive* archive)
    : parts_(new Parts{std::move(options), std::move(loop), journal, metrics, archive}) {}

Lobby::~Lobby() = default;

std::size_t Lobby::room_count() const {
    return parts_->rooms.size();
}

bool Lobby::is_pairing() const {
    return parts_->clubs.is_pairing();
}

bool Lobby::is_analysing() const {
    return parts_->analysis.is_busy();
}

void Lobby::reopen(std::vector<SavedRoom> rooms) {
    for (SavedRoom& saved : rooms) {
        parts_->rooms.open(Room(std::move(saved.state), parts_->options.grace),
                           std::move(saved.keys), {},
                           [](LiveRoom& room, Instant now) { room.reopen(now); });
    }
    parts_->clubs.reopen();
    parts_->checkpointer.compact(parts_->loop.now());
    parts_->fair_play.start();
    parts_->sleeping.start();
}

void Lobby::prepare(const RoomSpec& spec,
                    std::function<void(std::variant<PreparedRoom, Refusal>)> done) {
    parts_->admission.prepare(spec, std::move(done));
}

void Lobby::fetch_game(const std::string& game, const std::shared_ptr<Origin>& origin,
                       std::function<void(std::variant<answer::FetchedGame, Refusal>)> done,
                       const std::string& key, std::chrono::minutes utc_offset) {
    if (const Outcome why = parts_->objection_to_download(origin)) return done(*why);
    parts_->players.fetch_game(
        command::FetchGame{game, key}, utc_offset, [done = std::move(done)](const auto& result) {
            const auto* refused = std::get_if<Refusal>(&result);
            refused ? done(*refused)
                    : done(std::get<answer::FetchedGame>(std::get<Answer>(result)));
        });
}

void Lobby::export_tournament(const std::string& code, ResultsFormat format, const std::string& key,
                              const std::shared_ptr<Origin>& origin,
                              std::function<void(std::variant<std::string, Refusal>)> done) {
    if (const Outcome why = parts_->objection_to_download(origin)) return done(*why);
    parts_->clubs.export_tournament({code, key}, format, origin, std::move(done));
}

void Lobby::export_homework(const std::string& club, int assignment, const std::string& key,
                            const std::shared_ptr<Origin>& origin,
                            std::function<void(std::variant<std::string, Refusal>)> done) {
    if (const Outcome why = parts_->objection_to_download(origin)) return done(*why);
    parts_->clubs.export_homework({{club, key}, assignment}, std::move(done));
}

void Lobby::handle(const ParticipantPtr& who, const Command& command) {
    handle_request(who, command);
}

void Lobby::handle_request(const ParticipantPtr& who, const Request& request) {
    if (parts_->turns_away(who)) return;
    if (who->version() < 2 && !std::holds_alternative<Command>(request)) {
        return reply(who, refusal::needs_version_2());
    }
    // An answer to a probe is timed, and others may be waiting for it.
    if (!who->requests().held || std::holds_alternative<command::Probed>(request)) {
        return parts_->handle(who, request);
    }
    if (std::get_if<command::Leave>(std::get_if<Action>(std::get_if<Command>(&request)))) {
        who->requests().giving_up = true;
    }
    if (who->requests().waiting.size() >= most_queued_requests)
        return reply(who, refusal::rate_limited());
    in_order(who,
             [this, request](const ParticipantPtr& sender) { parts_->handle(sender, request); });
}

void Lobby::disconnect(const ParticipantPtr& who) {
    parts_->turns_away(who);
    who->requests().giving_up = true;
    in_order(who, [this](const ParticipantPtr& gone) { parts_->disconnect(gone); });
}

void Lobby::call_off(const ParticipantPtr& who, EndReason reason) {
    in_order(who, [this, reason](const ParticipantPtr& caller) {
        const Subscription* entered = caller->subscriptions().entered;
        if (!entered) return;
        parts_->update_room_of(*entered,
                               [&](LiveRoom& room, Instant now) { room.call_off(reason, now); });
    });
}

void Lobby::wake() {
    parts_->scheduler.run_due();
}

Instant Lobby::now() const {
    return parts_->loop.now();
}

void Lobby::resend_clocks() {
    for (const std::string& code : parts_->rooms.codes()) {
        const LiveRoom* found = parts_->rooms.find(code);
        if (!found || !found->state().settings.clock || !found->state().running_clock()) continue;
        parts_->rooms.update(code, [](LiveRoom& room, Instant now) {
            for (const SubscriptionPtr& player : room.audience().seated())
                room.send_state(*player, now);
        });
    }
}

void Lobby::close(const Refusal& why) {
    parts_->rooms.shut_down(why);
    parts_->clubs.shut_down(why);
    parts_->learning.shut_down(why);
}

void Lobby::reply(const ParticipantPtr& who, Message message) {
    if (parts_->turns_away(who)) return;
    const auto send = [this, message = std::move(message)](const ParticipantPtr& to) {
        if (!to->finished()) parts_->outbox.send(to, message);
    };
    // Past the limit, order gives way to memory.
    who->requests().waiting.size() < most_queued_requests ? in_order(who, send) : send(who);
}

}  // namespace gomoku

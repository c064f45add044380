// Programs as they were written against the first release's headers. They keep its names, and use
// no helper that has changed since. `names.cpp` holds the rest of those names.

#include "gomoku/client/wording.hpp"
#include "gomoku/core/overloaded.hpp"
#include "gomoku/relay/game_record.hpp"
#include "gomoku/relay/qr_code.hpp"
#include "gomoku/relay/relay.hpp"
#include "gomoku/room/etiquette.hpp"

#include "fixtures.hpp"

namespace gomoku::test {
namespace {

struct OwnJournal final : Journal {
    struct Entry {
        EntryKind kind;
        std::string room;
        std::string json;
    };

    void record(EntryKind kind, std::string_view room, std::string_view json) override {
        entries.push_back({kind, std::string(room), std::string(json)});
    }
    void after_commit(std::function<void()> step) override { step(); }
    std::int64_t position() const override { return std::ssize(entries); }
    void keep_from(std::int64_t) override {}

    std::vector<Entry> entries;
};

/// It names every kind of message, so that adding one to `Message` would stop it compiling.
struct OwnParticipant final : Participant {
    void deliver(const Outgoing& outgoing) override {
        std::visit(
            Overloaded{[&](const Seated& seated) { token = seated.token; },
                       [&](const Snapshot& snapshot) { state = restore(snapshot); },
                       [&](const NumberedEvent& numbered) { apply(*state, numbered); },
                       [](const ChatLine&) {}, [](const Spectators&) {}, [](const RoomList&) {},
                       [](const Pong&) {}, [&](const Refusal& refused) { code = refused.code; }},
            outgoing.message);
    }
    void dismiss() override { dismissed = true; }

    std::string token;
    std::string code;
    std::optional<RoomState> state;
    bool dismissed = false;
};

EventLoop stopped_clock() {
    return {[] { return Instant(); }, [](Instant) {}, [](const std::function<void()>&) {}};
}

// Released programs visit these, with no case for anything new.
static_assert(std::variant_size_v<Action> == 15 && std::variant_size_v<Event> == 17 &&
              std::variant_size_v<Reply> == 2);

TEST_CASE("a released program follows Swap2 by counting stones and choices", "[release]") {
    using enum Option;
    const auto step = [](std::size_t stones, const std::vector<Option>& choices) {
        const auto next = opening_step(Opening::swap2, stones, choices);
        return next ? std::to_string(next->player) + std::to_string(next->options.size()) : "over";
    };
    CHECK(step(2, {}) + step(3, {}) + step(3, {white}) == "0013over");
    CHECK(step(4, {place_two}) + step(5, {place_two}) + step(5, {place_two, black}) == "1002over");
    CHECK(colours_swapped(Opening::swap2, std::vector{black}));
    CHECK_FALSE(colours_swapped(Opening::swap2, std::vector{place_two, black}));
}

TEST_CASE("a released program runs a lobby over its own journal and transport", "[release]") {
    static_assert(std::variant_size_v<Command> == 7 && protocol_version == 1);
    OwnJournal journal;
    Metrics metrics;
    Lobby lobby({}, journal, metrics, stopped_clock());
    const auto ann = std::make_shared<OwnParticipant>();
    const auto bo = std::make_shared<OwnParticipant>();
    CHECK(ann->table() == nullptr);
    lobby.handle(ann, command::Create{"Ann", "TEA"});
    lobby.handle(bo, std::get<Command>(parse_command(R"({"type":"join","room":"tea"})")));
    lobby.handle(ann, action_for(Move(Point{7, 7}), *ann->state->game));
    CHECK(ann->table() == bo->table());
    CHECK(bo->seat() == Seat{1});
    CHECK(bo->state->seats_of_visitors().size() == 2);
    lobby.disconnect(bo);
    CHECK((bo->finished() && bo->dismissed && bo->table() == nullptr));

    Recovery recovery;
    for (const auto& [kind, room, json] : journal.entries) recovery.replay({0, kind, room, json});
    recovery.replay({0, EntryKind::checkpoint, "TEA",
                     checkpoint_json(snapshot_of(*ann->state), {{"a", "b"}, true})});
    const std::vector<SavedRoom> rooms = std::move(recovery).rooms();
    REQUIRE(rooms.size() == 1);
    CHECK(rooms.front().state == *ann->state);
    CHECK(rooms.front().keys.pairs_strangers);

    lobby.call_off(ann, EndReason::abandoned);
    const auto archived =
        std::ranges::find(journal.entries, EntryKind::finished_game, &OwnJournal::Entry::kind);
    REQUIRE(archived != journal.entries.end());
    CHECK(restore(parse_as<Snapshot>(archived->json)) == *ann->state);
    CHECK(record_of(*ann->state, {}).players.front() == "Ann");
    lobby.close(refusal::shutting_down());
    CHECK(ann->code == "shutting_down");
    CHECK(lobby.room_count() == 0);
}

TEST_CASE("a released program plays through a session, which resigns as it ends", "[release]") {
    using namespace client;
    const BackgroundRelay relay(on_loopback());
    const TemporaryFolder folder;
    Wire bo(relay.port());
    bo.enter(R"({"type":"create","room":"TEA"})");
    {
        Network network;
        const Plan plan{
            .address = {"127.0.0.1", relay.port()}, .room = "TEA", .machine = Machine{.level = 1}};
        Session session(network, plan, Habits{.keeps_games_in = folder.path()});
        bo.expect("started");
        bo.move(7, 7);
        REQUIRE(eventually([&] {
            session.poll(std::chrono::steady_clock::now(), [](const Message&) {});
            return session.inside() && session.model().state()->ply() == 2;
        }));
        CHECK(status_text(session.model()) == "Player 1 (Black) to move");
        CHECK(whereabouts(session.plan()).starts_with("TEA"));
        CHECK(QrCode(session.invitation().value()).size() > 20);
        CHECK_FALSE(Ticket::claim_latest(folder.path()));
    }
    CHECK(bo.expect("over").at("reason") == "resign");
    CHECK(std::filesystem::is_empty(folder.path()));
}

}  // namespace
}  // namespace gomoku::test

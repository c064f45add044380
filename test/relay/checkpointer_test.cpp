#include "relay/journal/checkpointer.hpp"

#include "relay/journal/replay.hpp"
#include "support/catch.hpp"
#include "support/lobby_fixture.hpp"
#include "support/rng.hpp"

namespace gomoku::test {
namespace {

/// An object that is no room.
struct Counter final : Journaled {
    explicit Counter(std::string name) : key(std::move(name)) {}

    std::string_view journal_key() const override { return key; }
    std::string checkpoint(Instant /*now*/) const override { return std::to_string(total); }

    std::string key;
    int total = 0;
};

using Totals = std::map<std::string, int, std::less<>>;

Replay::Reader reader_into(Totals& totals) {
    return [&totals](const JournalEntry& entry) {
        const auto number = [](std::string_view text) { return std::stoi(std::string(text)); };
        replay_into(totals, entry, number, [&](int& total, auto added) { total += number(added); });
    };
}

TEST_CASE("objects of any kind share a log that stays short, and come back whole", "[relay]") {
    Rng rng(3);
    SlowJournal journal;
    Checkpointer checkpointer(journal);
    std::map<std::string, Counter> live;
    // One that never changes is what would hold the log back.
    checkpointer.save(live.try_emplace("votes/idle", "votes/idle").first->second, {});
    for (int step = 1; step <= 20'000; ++step) {
        const std::string key = (rng.one_in(2) ? "votes/" : "laps/") + std::to_string(rng.below(3));
        const auto [found, is_new] = live.try_emplace(key, key);
        if (is_new) {
            checkpointer.save(found->second, {});
        } else if (rng.one_in(3000)) {
            checkpointer.close(found->second);
            live.erase(found);
        } else {
            found->second.total += 2;
            journal.record(EntryKind::event, key, "2");
        }
        checkpointer.compact({});
        if (step % 997 != 0) continue;

        REQUIRE(journal.log.size() < 1500);
        std::array<Totals, 2> by_kind;
        Replay replay;
        replay.add_reader("votes", reader_into(by_kind[0]));
        replay.add_reader("laps", reader_into(by_kind[1]));
        for (const auto& kept : journal.log)
            replay({kept.position, kept.kind, kept.room, kept.json});
        REQUIRE(by_kind[0].size() + by_kind[1].size() == live.size());
        for (const auto& [name, counter] : live) {
            REQUIRE(by_kind[name.starts_with("laps") ? 1 : 0].at(name) == counter.total);
        }
        CHECK_THROWS(replay({0, EntryKind::event, "other/1", "2"}));
    }
}

}  // namespace
}  // namespace gomoku::test

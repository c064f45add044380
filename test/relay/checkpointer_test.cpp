#include "relay/journal/checkpointer.hpp"

#include "support/catch.hpp"
#include "support/lobby_fixture.hpp"
#include "support/rng.hpp"

namespace gomoku::test {
namespace {

struct Counter final : Journaled {
    explicit Counter(std::string name) : key(std::move(name)) {}

    std::string_view journal_key() const override { return key; }
    std::string checkpoint(Instant /*now*/) const override { return std::to_string(total); }

    std::string key;
    int total = 0;
};

std::map<std::string, int> totals_in(const SlowJournal& journal) {
    std::map<std::string, int> totals;
    for (const SlowJournal::Kept& kept : journal.log) {
        if (kept.kind == EntryKind::checkpoint) {
            totals[kept.room] = std::stoi(kept.json);
        } else if (kept.kind == EntryKind::closed) {
            totals.erase(kept.room);
        } else if (totals.contains(kept.room)) {
            totals[kept.room] += std::stoi(kept.json);
        }
    }
    return totals;
}

TEST_CASE("objects share a log that stays short, and come back whole", "[relay]") {
    Rng rng(3);
    SlowJournal journal;
    Checkpointer checkpointer(journal);
    std::map<std::string, Counter> live;
    // One that never changes is what would hold the log back.
    checkpointer.save(live.try_emplace("idle", "idle").first->second, {});
    for (int step = 1; step <= 20'000; ++step) {
        const std::string key = std::to_string(rng.below(6));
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
        const std::map<std::string, int> totals = totals_in(journal);
        REQUIRE(totals.size() == live.size());
        for (const auto& [name, counter] : live) REQUIRE(totals.at(name) == counter.total);
    }
}

TEST_CASE("a log entry about an unknown kind of object is damage", "[relay]") {
    Recovery recovery;
    const JournalEntry entry{1, EntryKind::event, "other/1", "2"};
    CHECK_THROWS_AS(recovery.replay(entry), std::runtime_error);
}

}  // namespace
}  // namespace gomoku::test

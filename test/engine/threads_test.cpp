#include <atomic>
#include <cstdint>
#include <stop_token>
#include <thread>
#include <vector>

#include "gomoku/core/notation.hpp"
#include "gomoku/engine/engine.hpp"

#include "engine/board/random.hpp"
#include "engine/search/search.hpp"
#include "engine/search/transposition_table.hpp"
#include "support/catch.hpp"

namespace gomoku::test {
namespace {

using namespace engine;

constexpr std::size_t shared_table_bytes = std::size_t{1} << 20;

Setup setup_for_threads(std::string_view moves, Variant variant = Variant::freestyle) {
    Setup setup{.variant = variant};
    for (const Move move : parse_moves(moves, setup.width)) setup.play(move.value());
    return setup;
}

TEST_CASE("threads that fight over one bucket never read each other's entries", "[engine]") {
    TranspositionTable table(0);
    const auto result_for = [](std::uint64_t hash) {
        const auto number = static_cast<int>(hash % 500);
        return SearchResult{number, Bound::exact, number + 1, number + 2};
    };
    std::atomic<int> hits = 0;
    std::atomic<int> wrong = 0;
    {
        std::vector<std::jthread> threads;
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            threads.emplace_back([&, seed] {
                Random random(seed);
                for (int step = 0; step < 100'000; ++step) {
                    const std::uint64_t stored = mix64(random.between(1, 8));
                    table.store(stored, 0, result_for(stored));
                    const std::uint64_t hash = mix64(random.between(1, 8));
                    const auto found = table.probe(hash, 0);
                    if (!found) continue;
                    ++hits;
                    const SearchResult due = result_for(hash);
                    if (found->score != due.score || found->move != due.move) ++wrong;
                }
            });
        }
    }
    CHECK(hits > 1000);
    CHECK(wrong == 0);
}

TEST_CASE("several threads share the limit of nodes, and keep to the exclusions", "[engine]") {
    const int threads = GENERATE(2, 5);
    const Setup setup =
        setup_for_threads("c3 e4 d6 f6 g3", GENERATE(Variant::freestyle, Variant::renju));
    Engine engine(shared_table_bytes);
    const Point best = engine.search(setup, {.nodes = 2000}).move().value();
    const Analysis found =
        engine.search(setup, {.nodes = 20'000, .excluded = {best}, .threads = threads});
    CHECK(found.move().value() != best);
    CHECK(found.nodes >= 20'000);
    CHECK(found.nodes < 20'000 + 600 * static_cast<std::uint64_t>(threads));
}

/// One thread's search, while others seem to be searching the root moves that `is_busy`.
Analysis search_beside_others(const Setup& setup, const auto& is_busy) {
    SharedSearch shared;
    const Position position(setup);
    position.empties().for_each([&](Cell cell) {
        if (is_busy(cell)) shared.busy.insert(position.hash_after(cell));
    });
    TranspositionTable table(shared_table_bytes);
    const Limits limits{.depth = 7};
    return Search(setup, shipped_weights(), table, limits, &shared).run({});
}

TEST_CASE("a move that another thread is searching is tried later, and not left out", "[engine]") {
    bool order_changed = false;
    for (const char* moves : {"c3 e4 d6 f6 g3", "h8 i9 j8 g8", "b2 d3 c5", "h8 h9 j10"}) {
        const Setup setup = setup_for_threads(moves);
        const Analysis alone = search_beside_others(setup, [](Cell) { return false; });
        // With every move deferred, they come in the same order.
        const Analysis all_deferred = search_beside_others(setup, [](Cell) { return true; });
        CHECK(all_deferred.line == alone.line);
        CHECK(all_deferred.nodes == alone.nodes);
        for (Cell busy = 0; busy < cell_count && !order_changed; ++busy) {
            const auto is_busy = [&](Cell cell) { return cell == busy; };
            order_changed = search_beside_others(setup, is_busy).nodes != alone.nodes;
        }
    }
    CHECK(order_changed);
}

TEST_CASE("several threads prove the win that one does", "[engine]") {
    const Setup setup = setup_for_threads("h8 a1 i8 a15 j10 o1");
    const Analysis alone = Engine(shared_table_bytes).search(setup, {.nodes = 200'000});
    REQUIRE(is_win(alone.score));
    const Analysis together = Engine(shared_table_bytes).search(setup, {.threads = 3});
    CHECK(is_win(together.score));
}

TEST_CASE("a stop ends every thread, and progress comes on the caller's", "[engine]") {
    std::stop_source stop;
    const auto caller = std::this_thread::get_id();
    const auto progress = [&](const Analysis& analysis) {
        CHECK(std::this_thread::get_id() == caller);
        if (analysis.depth >= 5) stop.request_stop();
    };
    const Analysis found = Engine(shared_table_bytes)
                               .search(setup_for_threads("c3 e4 d6 f6 g3"),
                                       {.stop = stop.get_token(), .threads = 4}, progress);
    CHECK(found.move().has_value());
    CHECK(found.depth >= 5);
}

}  // namespace
}  // namespace gomoku::test

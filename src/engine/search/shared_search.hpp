#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

#include "shared_words.hpp"

namespace gomoku::engine {

/// The positions that some thread is searching, by hash. It only orders moves, so a mark that is
/// lost to another position or thread costs time and nothing else.
class BusyPositions {
public:
    bool contains(std::uint64_t hash) const { return slots_.load(hash % slot_count) == hash; }
    void insert(std::uint64_t hash) { slots_.store(hash % slot_count, hash); }
    void erase(std::uint64_t hash) {
        if (contains(hash)) slots_.store(hash % slot_count, 0);
    }

private:
    static constexpr std::size_t slot_count = 4096;

    SharedWords slots_{slot_count};
};

/// What the threads of one search have in common, besides the transposition table.
struct SharedSearch {
    BusyPositions busy;
    /// On a cache line of its own, since every thread keeps writing it.
    alignas(64) std::atomic<std::uint64_t> nodes = 0;
};

}  // namespace gomoku::engine

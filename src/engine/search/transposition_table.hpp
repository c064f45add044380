#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "gomoku/engine/engine.hpp"

#include "engine/board/cell.hpp"
#include "eval_cache.hpp"

namespace gomoku::engine {

enum class Bound : std::uint8_t { upper, lower, exact };

/// The result of searching a position.
struct SearchResult {
    int score = 0;
    Bound bound = Bound::exact;
    int depth = 0;
    Cell move = no_cell;
};

class TranspositionTable {
public:
    /// The evaluation cache helps only while it fits in the CPU's cache, so it is kept small.
    explicit TranspositionTable(std::size_t bytes)
        : eval_cache(std::min(bytes / 4, std::size_t{1} << 20)),
          buckets_(std::max((bytes - std::min(bytes, eval_cache.bytes())) / sizeof(Bucket),
                            std::size_t{1})) {}

    void clear() {
        eval_cache.clear();
        std::ranges::fill(buckets_, Bucket{});
    }
    void begin_search() { ++age_; }

    /// `ply` is the distance from the root: win scores are stored relative to the node.
    std::optional<SearchResult> probe(std::uint64_t hash, int ply) const {
        for (const Entry& entry : buckets_[index(hash)].entries) {
            if (entry.hash != hash) continue;
            return SearchResult{adjust_win_score(entry.score, ply), entry.bound, entry.depth,
                                entry.move};
        }
        return std::nullopt;
    }

    void store(std::uint64_t hash, int ply, const SearchResult& result) {
        auto& entries = buckets_[index(hash)].entries;
        Entry& entry = *std::ranges::min_element(entries, {}, [&](const Entry& each) {
            if (each.hash == hash) return -2;
            return each.hash == 0 ? -1 : each.depth + (each.age == age_ ? 1000 : 0);
        });
        const Cell move = result.move == no_cell && entry.hash == hash ? entry.move : result.move;
        entry = {hash,
                 static_cast<std::int16_t>(adjust_win_score(result.score, -ply)),
                 static_cast<std::int16_t>(result.depth),
                 static_cast<std::int16_t>(move),
                 result.bound,
                 age_};
    }

    EvalCache eval_cache;

private:
    struct Entry {
        std::uint64_t hash = 0;
        std::int16_t score = 0;
        std::int16_t depth = 0;
        std::int16_t move = no_cell;
        Bound bound = Bound::exact;
        std::uint8_t age = 0;
    };

    struct alignas(64) Bucket {
        std::array<Entry, 4> entries;
    };

    static int adjust_win_score(int score, int plies) {
        return is_win(score) ? score - plies : is_loss(score) ? score + plies : score;
    }

    std::size_t index(std::uint64_t hash) const { return (hash >> 32) * buckets_.size() >> 32; }

    std::vector<Bucket> buckets_;
    std::uint8_t age_ = 0;
};

}  // namespace gomoku::engine

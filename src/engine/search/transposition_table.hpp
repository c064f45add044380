#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <optional>

#include "gomoku/engine/engine.hpp"

#include "engine/board/cell.hpp"
#include "eval_cache.hpp"
#include "shared_words.hpp"

namespace gomoku::engine {

enum class Bound : std::uint8_t { upper, lower, exact };

/// The result of searching a position.
struct SearchResult {
    int score = 0;
    Bound bound = Bound::exact;
    int depth = 0;
    Cell move = no_cell;
};

/// Threads share it without a lock. An entry is two words, its data and the hash XOR that data, so
/// one that two threads have each half written matches no position.
class TranspositionTable {
public:
    /// The evaluation cache helps only while it fits in the CPU's cache, so it is kept small.
    explicit TranspositionTable(std::size_t bytes)
        : eval_cache(std::min(bytes / 4, std::size_t{1} << 20)),
          buckets_(std::max((bytes - std::min(bytes, eval_cache.bytes())) / bucket_bytes,
                            std::size_t{1})),
          words_(buckets_ * bucket_words) {}

    /// These two are for between searches.
    void clear() {
        eval_cache.clear();
        words_.clear();
    }
    void begin_search() { ++age_; }

    void prefetch(std::uint64_t hash) const { words_.prefetch(bucket_of(hash)); }

    /// `ply` is the distance from the root: win scores are stored relative to the node.
    std::optional<SearchResult> probe(std::uint64_t hash, int ply) const {
        const std::size_t first = bucket_of(hash);
        for (std::size_t at = first; at < first + bucket_words; at += entry_words) {
            const auto [owner, data] = entry_at(at);
            if (owner != hash) continue;
            return SearchResult{adjust_win_score(data.score, ply), data.bound, data.depth,
                                data.move};
        }
        return std::nullopt;
    }

    /// Replaces the position's own entry, or else an empty one, an old one, or the shallowest.
    void store(std::uint64_t hash, int ply, const SearchResult& result) {
        const std::size_t first = bucket_of(hash);
        std::size_t place = first;
        int least_worth = std::numeric_limits<int>::max();
        Cell move = result.move;
        for (std::size_t at = first; at < first + bucket_words; at += entry_words) {
            const auto [owner, data] = entry_at(at);
            if (owner == hash) {
                place = at;
                if (move == no_cell) move = data.move;
                break;
            }
            const int worth = owner == 0 ? -1 : data.depth + (data.age == age_ ? 1000 : 0);
            if (worth < least_worth) place = at;
            least_worth = std::min(least_worth, worth);
        }
        const auto word = std::bit_cast<std::uint64_t>(
            Data{static_cast<std::int16_t>(adjust_win_score(result.score, -ply)),
                 static_cast<std::int16_t>(result.depth), static_cast<std::int16_t>(move),
                 result.bound, age_});
        words_.store(place, hash ^ word);
        words_.store(place + 1, word);
    }

    EvalCache eval_cache;

private:
    struct Data {
        std::int16_t score;
        std::int16_t depth;
        std::int16_t move;
        Bound bound;
        std::uint8_t age;
    };

    struct Entry {
        std::uint64_t hash;
        Data data;
    };

    static constexpr std::size_t entry_words = 2;
    /// A bucket is a cache line.
    static constexpr std::size_t bucket_words = 4 * entry_words;
    static constexpr std::size_t bucket_bytes = bucket_words * sizeof(std::uint64_t);

    static int adjust_win_score(int score, int plies) {
        return is_win(score) ? score - plies : is_loss(score) ? score + plies : score;
    }

    std::size_t bucket_of(std::uint64_t hash) const {
        return ((hash >> 32) * buckets_ >> 32) * bucket_words;
    }

    Entry entry_at(std::size_t place) const {
        const std::uint64_t word = words_.load(place + 1);
        return {words_.load(place) ^ word, std::bit_cast<Data>(word)};
    }

    std::size_t buckets_;
    SharedWords words_;
    std::uint8_t age_ = 0;
};

}  // namespace gomoku::engine

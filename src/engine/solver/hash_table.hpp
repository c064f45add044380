#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace gomoku::engine {

/// A transposition table that starts small, so that an easy problem is solved at once, and doubles
/// up to a limit. A full bucket loses the entry that took least work. `Entry` has `hash` and
/// `work`, both 0 when unused.
template <class Entry>
class HashTable {
public:
    explicit HashTable(std::size_t max_bytes) : max_bytes_(max_bytes) {}

    /// Valid until the next `find_or_add`.
    const Entry* find(std::uint64_t hash) const {
        for (const Entry& entry : buckets_[index(hash)]) {
            if (entry.hash == hash) return &entry;
        }
        return nullptr;
    }

    void prefetch(std::uint64_t hash) const {
        __builtin_prefetch(&buckets_[index(hash)].front());
        __builtin_prefetch(&buckets_[index(hash)].back());
    }

    Entry& find_or_add(std::uint64_t hash) {
        if (added_ > 2 * buckets_.size() && may_grow()) grow();
        Entry& entry = slot_for(hash);
        if (entry.hash != hash) {
            ++added_;
            entry = {.hash = hash};
        }
        return entry;
    }

private:
    using Bucket = std::array<Entry, 4>;

    std::size_t index(std::uint64_t hash) const { return hash & (buckets_.size() - 1); }

    Entry& slot_for(std::uint64_t hash) {
        return *std::ranges::min_element(buckets_[index(hash)], {}, [&](const Entry& entry) {
            return entry.hash == hash ? -2 : entry.hash == 0 ? -1 : std::int64_t{entry.work};
        });
    }

    /// While it grows, the old buckets and twice as many new ones are both in memory.
    bool may_grow() const { return 3 * buckets_.size() * sizeof(Bucket) <= max_bytes_; }

    void grow() {
        const auto old = std::exchange(buckets_, std::vector<Bucket>(2 * buckets_.size()));
        for (const Bucket& bucket : old) {
            for (const Entry& entry : bucket) {
                if (entry.hash != 0) slot_for(entry.hash) = entry;
            }
        }
    }

    std::size_t max_bytes_;
    std::size_t added_ = 0;
    std::vector<Bucket> buckets_ = std::vector<Bucket>(64);
};

}  // namespace gomoku::engine

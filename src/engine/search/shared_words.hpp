#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>

namespace gomoku::engine {

/// A hash table's memory: zeroed words that threads read and write without a lock. Each access is
/// atomic, and none is ordered.
class SharedWords {
public:
    /// The first word begins a cache line.
    explicit SharedWords(std::size_t count);

    std::size_t size() const { return count_; }

    std::uint64_t load(std::size_t index) const {
        return std::atomic_ref(words_.get()[index]).load(std::memory_order_relaxed);
    }
    void store(std::size_t index, std::uint64_t word) {
        std::atomic_ref(words_.get()[index]).store(word, std::memory_order_relaxed);
    }
    void prefetch(std::size_t index) const { __builtin_prefetch(words_.get() + index); }

    /// No other thread may be using them.
    void clear();

private:
    struct Release {
        std::size_t alignment;
        void operator()(std::uint64_t* words) const;
    };

    std::size_t count_;
    std::unique_ptr<std::uint64_t, Release> words_;
};

}  // namespace gomoku::engine

#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku {

/// One message as it goes on the wire. Many queues may hold the same one.
using Chunk = std::shared_ptr<const std::string>;

/// Makes chunks, so that a message that is sent to many connections in a row is stored once.
class ChunkCache {
public:
    Chunk joined(std::string_view head, std::string_view body) {
        const std::size_t size = head.size() + body.size();
        for (const Chunk& known : recent_) {
            if (known && known->size() == size && known->starts_with(head) &&
                known->ends_with(body))
                return known;
        }
        std::string bytes;
        bytes.reserve(size);
        bytes.append(head).append(body);
        return recent_[made_++ % recent_.size()] = std::make_shared<std::string>(std::move(bytes));
    }

private:
    /// A broadcast has four forms: a line or a frame, as it is or as a follower gets it.
    std::array<Chunk, 4> recent_;
    std::size_t made_ = 0;
};

/// What a connection has yet to be sent.
class OutputQueue {
public:
    bool empty() const { return chunks_.empty(); }

    /// In bytes. A short chunk counts for more, since its bookkeeping outweighs it.
    std::size_t weight() const { return weight_; }

    void push(Chunk chunk) {
        weight_ += weight_of(chunk);
        chunks_.push_back(std::move(chunk));
    }

    std::span<const Chunk> chunks() const { return chunks_; }

    /// How much of the first chunk has been sent.
    std::size_t offset() const { return offset_; }

    void consume(std::size_t bytes) {
        offset_ += bytes;
        auto next = chunks_.begin();
        for (; next != chunks_.end() && (*next)->size() <= offset_; ++next) {
            offset_ -= (*next)->size();
            weight_ -= weight_of(*next);
        }
        chunks_.erase(chunks_.begin(), next);
        if (empty() && chunks_.capacity() > usual_chunks) *this = {};
    }

private:
    static constexpr std::size_t usual_chunks = 16;

    static std::size_t weight_of(const Chunk& chunk) {
        return std::max<std::size_t>(chunk->size(), 64);
    }

    std::vector<Chunk> chunks_;
    std::size_t offset_ = 0;
    std::size_t weight_ = 0;
};

}  // namespace gomoku

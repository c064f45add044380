#pragma once

#include <string_view>

#include "gomoku/core/spelling.hpp"

namespace gomoku::fuzz {

/// Reads the input as a list of choices, one byte each. After its end, every byte is 0.
class Script {
public:
    explicit Script(std::string_view bytes) : bytes_(bytes) {}

    bool ended() const { return bytes_.empty(); }

    int below(int limit) {
        if (ended()) return 0;
        const auto byte = static_cast<unsigned char>(bytes_.front());
        bytes_.remove_prefix(1);
        return byte % limit;
    }

    /// False for a byte of 0.
    bool one_in(int times) { return below(times) == times - 1; }

    template <class Items>
    auto pick(const Items& items) {
        return items[below(static_cast<int>(items.size()))];
    }

    template <Spelled E>
    E any() {
        return pick(all_of<E>());
    }

private:
    std::string_view bytes_;
};

}  // namespace gomoku::fuzz

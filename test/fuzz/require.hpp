#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

namespace gomoku::fuzz {

inline void require(bool holds) {
    if (!holds) std::abort();
}

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

}  // namespace gomoku::fuzz

/// Defines the function that libFuzzer calls, with the input as `text`.
#define GOMOKU_FUZZ(function)                                                           \
    extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) { \
        function(gomoku::fuzz::as_text(data, size));                                    \
        return 0;                                                                       \
    }

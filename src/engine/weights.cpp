#include "weights.hpp"

#include <bit>

namespace gomoku::engine {

const Weights& shipped_weights() {
    static_assert(std::endian::native == std::endian::little);
    // The build spells resources/engine/weights.bin out, so that the program needs no file.
    static constexpr auto bytes = std::to_array<unsigned char>({
#include "weights.inc"
    });
    static const auto weights = std::bit_cast<Weights>(bytes);
    return weights;
}

}  // namespace gomoku::engine

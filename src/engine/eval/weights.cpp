#include "weights.hpp"

#include <bit>
#include <stdexcept>

#include "gomoku/core/embedded.hpp"

namespace gomoku {

std::span<const EmbeddedFile> weight_files();

const engine::Weights& engine::shipped_weights() {
    static_assert(std::endian::native == std::endian::little);
    // The embedded bytes are used in place, so there is nothing to load.
    const std::string_view bytes = weight_files().front().bytes;
    if (bytes.size() != sizeof(Weights)) {
        throw std::runtime_error("resources/engine/weights.bin is for a network of another shape");
    }
    return *reinterpret_cast<const Weights*>(bytes.data());
}

}  // namespace gomoku

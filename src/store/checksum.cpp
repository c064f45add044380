#include "checksum.hpp"

#include <array>

#include <zlib.h>

namespace gomoku {

Checksum& Checksum::add(std::int64_t number) {
    std::array<Bytef, 8> bytes{};
    for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<Bytef>(number >> (8 * i));
    crc_ = crc32_z(crc_, bytes.data(), bytes.size());
    return *this;
}

Checksum& Checksum::add(std::string_view text) {
    add(std::ssize(text));
    // Given a null pointer, zlib would start over.
    if (!text.empty())
        crc_ = crc32_z(crc_, reinterpret_cast<const Bytef*>(text.data()), text.size());
    return *this;
}

}  // namespace gomoku

#pragma once

#include <cstdint>
#include <string_view>

namespace gomoku {

/// The CRC-32 of a row's values. It is stored, so it must never change. In SQL it is the function
/// `checksum(...)`.
class Checksum {
public:
    Checksum& add(std::int64_t number);
    Checksum& add(std::string_view text);

    std::int64_t value() const { return static_cast<std::int64_t>(crc_); }

private:
    unsigned long crc_ = 0;
};

}  // namespace gomoku

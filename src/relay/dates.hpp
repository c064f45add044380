#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include <fmt/format.h>

namespace gomoku {

/// Takes milliseconds since 1970.
inline std::chrono::sys_seconds in_seconds(std::int64_t milliseconds) {
    return std::chrono::sys_seconds(std::chrono::seconds(milliseconds / 1000));
}

/// As `YYYY-MM-DD`.
inline std::string iso_date(std::chrono::sys_seconds time) {
    const std::chrono::year_month_day date(std::chrono::floor<std::chrono::days>(time));
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

}  // namespace gomoku

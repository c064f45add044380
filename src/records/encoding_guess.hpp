#pragma once

#include <string>
#include <string_view>

namespace gomoku::records {

/// iconv's names for the superset of each family: files that declare GB2312 often hold GBK, and
/// iconv's `Shift_JIS` turns a backslash into a yen sign.
namespace encodings {
inline constexpr const char* utf8 = "UTF-8";
inline constexpr const char* chinese = "GB18030";
inline constexpr const char* japanese = "CP932";
inline constexpr const char* western = "CP1252";
inline constexpr const char* russian = "CP1251";
}  // namespace encodings

struct Guess {
    std::string encoding;
    bool confident = true;
};

/// Picks the encoding above under which the bytes are the most plausible text. Short names are
/// often valid in several, so validity is not enough. `declared` gets a bonus.
Guess guess_encoding(std::string_view bytes, std::string_view declared);

}  // namespace gomoku::records

#pragma once

#include <string>
#include <string_view>

namespace gomoku::records {

/// iconv's names for the widest member of each family: files that say GB2312 hold GBK, and its
/// `Shift_JIS` turns a backslash into a yen sign.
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

/// Which of the encodings above makes the most ordinary text of the bytes. Short names are often
/// valid in several, so validity alone cannot tell. `declared`, if one of them, has a head start.
Guess guess_encoding(std::string_view bytes, std::string_view declared);

}  // namespace gomoku::records

#include "encoding_guess.hpp"

#include <array>
#include <cstddef>
#include <limits>

#include "gomoku/core/text.hpp"

#include "scan.hpp"

namespace gomoku::records {
namespace {

/// What each byte of a character adds to its encoding's score.
enum Likelihood : int { invalid = -8, rare = -2, plausible = 0, likely = 3, common = 4, sure = 6 };
constexpr int declared_bonus = 2;

struct Character {
    std::size_t length = 1;
    Likelihood likelihood = invalid;
};

/// The bytes around one that is not ASCII. Beyond the text they are 0.
struct Cursor {
    std::string_view bytes;
    std::size_t at = 0;

    int operator[](int step) const {
        const std::size_t index = at + step;
        return index < bytes.size() ? static_cast<unsigned char>(bytes[index]) : 0;
    }
    bool in(int step, int least, int most) const {
        return (*this)[step] >= least && (*this)[step] <= most;
    }
    bool letter(int step) const { return is_letter(static_cast<char>((*this)[step])); }
};

Character as_utf8(Cursor byte) {
    const std::size_t length = byte[0] >= 0xF0 ? 4 : byte[0] >= 0xE0 ? 3 : 2;
    const std::u32string read = from_utf8(byte.bytes.substr(byte.at, length));
    if (read.size() != 1 || byte.at + length > byte.bytes.size()) return {};
    // Hundreds of hanzi in GBK are also valid two-byte UTF-8.
    const bool latin = read[0] < 0x180 && (byte.letter(-1) || byte.letter(2));
    return {length, length > 2 || latin ? sure : likely};
}

Character as_chinese(Cursor byte) {
    if (!byte.in(0, 0x81, 0xFE)) return {};
    if (byte.in(1, '0', '9') && byte.in(2, 0x81, 0xFE) && byte.in(3, '0', '9')) return {4, rare};
    if (!byte.in(1, 0x40, 0xFE) || byte[1] == 0x7F) return {};
    if (byte[1] < 0xA1) return {2, rare};
    // GB2312 has punctuation and kana, then the everyday hanzi, then the others.
    if (byte.in(0, 0xA1, 0xA5) || byte.in(0, 0xB0, 0xD7)) return {2, common};
    return {2, byte.in(0, 0xA6, 0xA9) || byte.in(0, 0xD8, 0xF7) ? plausible : rare};
}

Character as_japanese(Cursor byte) {
    if (byte.in(0, 0xA1, 0xDF)) return {1, rare};  // Half-width katakana.
    const bool leads = byte.in(0, 0x81, 0x84) || byte.in(0, 0x87, 0x9F) || byte.in(0, 0xE0, 0xEE) ||
                       byte.in(0, 0xFA, 0xFC);
    if (!leads || !byte.in(1, 0x40, 0xFC) || byte[1] == 0x7F) return {};
    // A curly apostrophe and the letter after it would make an everyday kanji.
    if (byte[0] == 0x92 && byte.letter(-1) && byte.letter(-2) && byte.letter(1)) {
        return {2, plausible};
    }
    return {2, byte.in(0, 0x81, 0x83) || byte.in(0, 0x88, 0x98) ? common : plausible};
}

Character as_western(Cursor byte) {
    const bool alone = byte[-1] < 0x80 && byte[1] < 0x80;
    if (byte[0] < 0xC0) return {1, alone ? likely : rare};
    if (byte.letter(-1) || byte.letter(1)) return {1, alone ? common : likely};
    return {1, alone ? plausible : rare};
}

Character as_russian(Cursor byte) {
    const bool in_word = byte.in(0, 0xC0, 0xFF) && !byte.letter(-1) && !byte.letter(1);
    if (!in_word) return {1, rare};
    // Small letters follow any letter; a capital starts a word.
    const bool fits =
        byte[0] >= 0xE0 ? byte[-1] >= 0xC0 || byte[1] >= 0xE0 : byte[-1] < 0x80 && byte[1] >= 0xE0;
    return {1, fits ? likely : rare};
}

struct Candidate {
    const char* encoding;
    Character (*read)(Cursor);
};

/// A tie goes to the earlier.
constexpr std::array<Candidate, 5> candidates{{{encodings::utf8, as_utf8},
                                               {encodings::chinese, as_chinese},
                                               {encodings::japanese, as_japanese},
                                               {encodings::western, as_western},
                                               {encodings::russian, as_russian}}};

long score(std::string_view bytes, const Candidate& candidate, int bonus) {
    constexpr std::size_t enough = 100'000;
    long total = 0;
    std::size_t seen = 0;
    for (std::size_t at = 0; at < bytes.size() && seen < enough;) {
        if (is_ascii(bytes[at])) {
            ++at;
            continue;
        }
        const Character character = candidate.read({bytes, at});
        total += static_cast<long>(character.length) * (character.likelihood + bonus);
        at += character.length;
        seen += character.length;
    }
    return total;
}

}  // namespace

Guess guess_encoding(std::string_view bytes, std::string_view declared) {
    Guess best;
    long best_score = std::numeric_limits<long>::min();
    for (const Candidate& candidate : candidates) {
        const long total =
            score(bytes, candidate, candidate.encoding == declared ? declared_bonus : 0);
        if (total <= best_score) continue;
        best_score = total;
        best = {candidate.encoding, total > 0 || candidate.encoding == declared};
    }
    return best;
}

}  // namespace gomoku::records

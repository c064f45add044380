#include "encoding.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include <iconv.h>

#include "encoding_guess.hpp"
#include "scan.hpp"

namespace gomoku::records {
namespace {

constexpr std::string_view utf8_bom = "\xEF\xBB\xBF";
constexpr std::string_view replacement = "\xEF\xBF\xBD";

Phrase encoding_warning(std::string_view encoding) {
    return phrase("The text was read as {}, so names and comments may be wrong.", encoding);
}

/// iconv's name for what a file or a user calls an encoding.
std::string canonical_encoding(std::string_view name) {
    static constexpr std::array<std::pair<std::string_view, const char*>, 22> aliases{{
        {"utf8", encodings::utf8},
        {"utf8sig", encodings::utf8},
        {"gb2312", encodings::chinese},
        {"gbk", encodings::chinese},
        {"cp936", encodings::chinese},
        {"euccn", encodings::chinese},
        {"shiftjis", encodings::japanese},
        {"sjis", encodings::japanese},
        {"windows31j", encodings::japanese},
        {"ms932", encodings::japanese},
        {"latin1", encodings::western},
        {"iso88591", encodings::western},
        {"windows1252", encodings::western},
        {"ascii", encodings::western},
        {"usascii", encodings::western},
        {"windows1251", encodings::russian},
        {"euckr", "CP949"},
        {"big5", "CP950"},
        {"utf16", "UTF-16"},
        {"utf16le", "UTF-16LE"},
        {"utf16be", "UTF-16BE"},
        {"unicode", "UTF-16"},
    }};
    std::string bare = lower_case(std::string(name));
    std::erase_if(bare, [](char c) { return !is_letter(c) && !is_digit(c); });
    for (const auto& [alias, canonical] : aliases) {
        if (bare == alias) return canonical;
    }
    return upper_case(std::string(trimmed(name)));
}

/// Replaces invalid UTF-8. For speed, only the non-ASCII runs are decoded.
Decoded repair_utf8(std::string_view bytes) {
    Decoded decoded;
    decoded.text.reserve(bytes.size());
    for (auto at = bytes.begin(); at != bytes.end();) {
        const auto start = std::find_if_not(at, bytes.end(), [](char c) { return is_ascii(c); });
        decoded.text.append(at, start);
        at = std::find_if(start, bytes.end(), is_ascii);
        const std::string_view run(start, at);
        const std::string repaired = to_utf8(from_utf8(run));
        if (!decoded.warning && repaired != run)
            decoded.warning = encoding_warning(encodings::utf8);
        decoded.text += repaired;
    }
    return decoded;
}

/// Nothing if the encoding is unknown. Bytes that fit no character become U+FFFD.
std::optional<Decoded> convert(std::string_view bytes, const std::string& encoding) {
    if (encoding == encodings::utf8) return repair_utf8(bytes);
    const iconv_t converter = iconv_open(encodings::utf8, encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    const std::size_t unit = encoding.starts_with("UTF-16") ? 2 : 1;
    std::string text;
    bool damaged = false;
    std::array<char, 16384> buffer{};
    while (!bytes.empty()) {
        // Convert in chunks, or each bad byte could cost a pass over the rest of the input.
        char* in = const_cast<char*>(bytes.data());
        std::size_t in_left = std::min(bytes.size(), buffer.size() / 4);
        char* out = buffer.data();
        std::size_t out_left = buffer.size();
        iconv(converter, &in, &in_left, &out, &out_left);
        text.append(buffer.data(), out);
        const bool stuck = in == bytes.data();
        if (stuck) text += replacement;
        damaged |= stuck;
        bytes.remove_prefix(stuck ? std::min(unit, bytes.size()) : in - bytes.data());
    }
    iconv_close(converter);
    // From UCS-4, iconv lets invalid code points through.
    Decoded decoded = repair_utf8(text);
    if (damaged) decoded.warning = encoding_warning(encoding);
    return decoded;
}

Decoded convert_or_throw(std::string_view bytes, const std::string& encoding) {
    if (auto decoded = convert(bytes, encoding)) return std::move(*decoded);
    throw RecordError({phrase("There is no encoding called '{}'.", excerpt(encoding))});
}

/// Without a byte-order mark, the zero bytes of ASCII characters show the byte order.
std::optional<std::string> utf16_of(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
    const std::string_view head = bytes.substr(0, 64);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = 0; at < head.size(); ++at) zeros[at % 2] += head[at] == '\0' ? 1 : 0;
    if (zeros[1] > 2 * zeros[0] + head.size() / 8) return "UTF-16LE";
    if (zeros[0] > 2 * zeros[1] + head.size() / 8) return "UTF-16BE";
    return std::nullopt;
}

bool is_guessable(std::string_view encoding) {
    using namespace encodings;
    return encoding == utf8 || encoding == chinese || encoding == japanese || encoding == western ||
           encoding == russian;
}

/// Programs re-encode a file without updating its declaration, so `declared` is only a hint.
Decoded detect_and_convert(std::string_view bytes, const std::string& declared) {
    Decoded plain = repair_utf8(bytes);
    const bool declares_cjk = declared == encodings::chinese || declared == encodings::japanese;
    if (!plain.warning && (!declares_cjk || std::ranges::all_of(bytes, is_ascii))) return plain;
    if (!declared.empty() && !is_guessable(declared)) {
        // The declaration was read as ASCII, so it can be right only if its encoding is
        // ASCII-compatible.
        const auto sample = convert("(;CA[]", declared);
        auto decoded = sample && sample->text == "(;CA[]" ? convert(bytes, declared) : std::nullopt;
        if (decoded && !decoded->warning) return std::move(*decoded);
    }
    const Guess guess = guess_encoding(bytes, declared);
    Decoded decoded = convert_or_throw(bytes, guess.encoding);
    if (!guess.confident) decoded.warning = encoding_warning(guess.encoding);
    return decoded;
}

std::string name_before(std::string_view bytes, std::string_view closers) {
    const std::string_view head = bytes.substr(0, 32);
    return canonical_encoding(head.substr(0, head.find_first_of(closers)));
}

struct Part {
    std::size_t start = 0;
    std::string declared;
};

/// XML declares its encoding once. SGF files get joined, so each game may declare its own.
std::vector<Part> declared_parts(std::string_view bytes) {
    constexpr std::size_t most_parts = 1000;
    std::vector<Part> parts(1);
    const std::string_view head = skip_spaces(bytes).substr(0, 100);
    if (head.starts_with('<')) {
        const std::size_t quote = head.find_first_of("\"'", head.find("encoding"));
        if (quote != head.npos) parts[0].declared = name_before(head.substr(quote + 1), "\"'");
    }
    if (!head.starts_with('(')) return parts;
    std::size_t previous = 0;
    for (std::size_t at = bytes.find("CA["); at != bytes.npos && parts.size() < most_parts;
         previous = at, at = bytes.find("CA[", at + 1)) {
        std::string declared = name_before(bytes.substr(at + 3), "]");
        const std::size_t game = bytes.substr(previous, at - previous).rfind('(');
        if (previous == 0) {
            parts[0].declared = std::move(declared);
        } else if (game != bytes.npos && declared != parts.back().declared) {
            parts.push_back({previous + game, std::move(declared)});
        }
    }
    return parts;
}

Decoded convert_parts(std::string_view bytes) {
    const std::vector<Part> parts = declared_parts(bytes);
    if (parts.size() == 1) return detect_and_convert(bytes, parts[0].declared);
    Decoded whole = repair_utf8(bytes);
    if (!whole.warning) return whole;
    whole = {};
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const std::size_t end = i + 1 < parts.size() ? parts[i + 1].start : bytes.size();
        const Decoded part =
            detect_and_convert(bytes.substr(0, end).substr(parts[i].start), parts[i].declared);
        whole.text += part.text;
        if (part.warning) whole.warning = part.warning;
    }
    return whole;
}

void unify_line_ends(std::string& text) {
    if (!contains(text, "\r")) return;
    std::size_t kept = 0;
    char previous = 0;
    for (const char c : text) {
        if (c != '\n' || previous != '\r') text[kept++] = c == '\r' ? '\n' : c;
        previous = c;
    }
    text.resize(kept);
}

}  // namespace

Decoded decode_file(std::string_view bytes, const std::string& encoding) {
    const bool has_bom = bytes.starts_with(utf8_bom);
    if (has_bom) bytes.remove_prefix(utf8_bom.size());
    std::string name = canonical_encoding(encoding);
    // An editor that converts to UTF-8 adds a byte-order mark but leaves the old declaration.
    if (name.empty() && has_bom && !repair_utf8(bytes).warning) name = encodings::utf8;
    if (name.empty() || name == "UTF-16") name = utf16_of(bytes).value_or(name);
    Decoded decoded = name.empty() ? convert_parts(bytes) : convert_or_throw(bytes, name);
    if (decoded.text.starts_with(utf8_bom)) decoded.text.erase(0, utf8_bom.size());
    unify_line_ends(decoded.text);
    return decoded;
}

Decoded decode_text(std::string_view bytes, const std::string& encoding) {
    return encoding.empty() ? detect_and_convert(bytes, {})
                            : convert_or_throw(bytes, canonical_encoding(encoding));
}

}  // namespace gomoku::records

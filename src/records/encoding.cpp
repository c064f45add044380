#include "encoding.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <vector>

#include "decoder.hpp"
#include "encoding_guess.hpp"
#include "scan.hpp"

namespace gomoku::records {
namespace {

constexpr std::string_view utf8_bom = "\xEF\xBB\xBF";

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

ChosenEncoding named_encoding(std::string_view bytes, const std::string& name) {
    Decoder decoder(name);
    if (!decoder.is_known())
        throw RecordError({phrase("There is no encoding called '{}'.", excerpt(name))});
    if (decoder.fits(bytes)) return {name};
    return {name, {encoding_warning(name)}};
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
ChosenEncoding detected_encoding(std::string_view bytes, const std::string& declared) {
    const bool declares_cjk = declared == encodings::chinese || declared == encodings::japanese;
    if (std::ranges::all_of(bytes, is_ascii)) return {encodings::utf8};
    if (!declares_cjk && is_utf8(bytes)) {
        // Some short GBK names are valid UTF-8 by chance.
        const bool is_sure = declared == encodings::utf8 ||
                             guess_encoding(bytes, declared).encoding == encodings::utf8;
        return {encodings::utf8, {.guess = is_sure ? "" : encodings::utf8}};
    }
    if (!declared.empty() && !is_guessable(declared)) {
        // The declaration was read as ASCII, so it can be right only if its encoding is
        // ASCII-compatible.
        Decoder decoder(declared);
        if (decoder.is_known() && decoder.text_of("(;CA[]") == "(;CA[]" && decoder.fits(bytes))
            return {declared};
    }
    const Guess guess = guess_encoding(bytes, declared);
    ChosenEncoding chosen = named_encoding(bytes, guess.encoding);
    if (!guess.confident) chosen.decoding.warning = encoding_warning(guess.encoding);
    if (guess.encoding != declared || chosen.decoding.warning) chosen.decoding.guess = chosen.name;
    return chosen;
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

Decoded convert_whole(std::string bytes, const ChosenEncoding& chosen) {
    if (chosen.name == encodings::utf8 && !chosen.decoding.warning)
        return {std::move(bytes), chosen.decoding};
    return {Decoder(chosen.name).text_of(bytes), chosen.decoding};
}

Decoded convert_parts(std::string bytes) {
    const std::vector<Part> parts = declared_parts(bytes);
    if (parts.size() == 1) {
        const ChosenEncoding chosen = detected_encoding(bytes, parts[0].declared);
        return convert_whole(std::move(bytes), chosen);
    }
    if (is_utf8(bytes)) return {std::move(bytes)};
    Decoded whole;
    // Enough for Cyrillic, and what stays unused costs no memory.
    whole.text.reserve(2 * bytes.size());
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const std::size_t end = i + 1 < parts.size() ? parts[i + 1].start : bytes.size();
        const auto part = std::string_view(bytes).substr(0, end).substr(parts[i].start);
        const auto [name, decoding] = detected_encoding(part, parts[i].declared);
        Decoder(name).decode(part, [&](std::string_view piece) { whole.text += piece; });
        if (decoding.warning) whole.decoding.warning = decoding.warning;
        std::string& guesses = whole.decoding.guess;
        if (!contains(guesses, decoding.guess)) guesses += (guesses.empty() ? "" : ", ") + name;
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

Decoded decode_file(std::string bytes, const std::string& encoding) {
    const bool has_bom = bytes.starts_with(utf8_bom);
    if (has_bom) bytes.erase(0, utf8_bom.size());
    std::string name = canonical_encoding(encoding);
    // An editor that converts to UTF-8 adds a byte-order mark but leaves the old declaration.
    if (name.empty() && has_bom && is_utf8(bytes)) name = encodings::utf8;
    if (name.empty() || name == "UTF-16") name = utf16_of(bytes).value_or(name);
    const auto named = name.empty() ? std::nullopt : std::optional(named_encoding(bytes, name));
    Decoded decoded =
        named ? convert_whole(std::move(bytes), *named) : convert_parts(std::move(bytes));
    if (decoded.text.starts_with(utf8_bom)) decoded.text.erase(0, utf8_bom.size());
    unify_line_ends(decoded.text);
    return decoded;
}

ChosenEncoding choose_encoding(std::string_view bytes, const std::string& encoding) {
    return encoding.empty() ? detected_encoding(bytes, {})
                            : named_encoding(bytes, canonical_encoding(encoding));
}

}  // namespace gomoku::records

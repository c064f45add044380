#include "decoder.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "gomoku/core/text.hpp"

#include "encoding_guess.hpp"
#include "scan.hpp"

namespace gomoku::records {
namespace {

/// Replaces invalid UTF-8. For speed, only the non-ASCII runs are decoded.
std::string repaired_utf8(std::string_view bytes) {
    std::string text;
    for (auto at = bytes.begin(); at != bytes.end();) {
        const auto start = std::find_if_not(at, bytes.end(), [](char c) { return is_ascii(c); });
        text.append(at, start);
        at = std::find_if(start, bytes.end(), is_ascii);
        text += to_utf8(from_utf8({start, at}));
    }
    return text;
}

bool pass_on_utf8(std::string_view bytes, const std::function<void(std::string_view)>& take) {
    bool intact = true;
    while (!bytes.empty()) {
        const std::string_view piece = take_piece(bytes);
        const std::string text = repaired_utf8(piece);
        intact &= text == piece;
        take(text);
    }
    return intact;
}

}  // namespace

bool is_utf8(std::string_view bytes) {
    while (!bytes.empty()) {
        const std::string_view piece = take_piece(bytes);
        if (repaired_utf8(piece) != piece) return false;
    }
    return true;
}

Decoder::Decoder(std::string encoding)
    : encoding_(std::move(encoding)), converter_(iconv_open(encodings::utf8, encoding_.c_str())) {}

Decoder::~Decoder() {
    if (is_known()) iconv_close(converter_);
}

bool Decoder::is_known() const {
    return reinterpret_cast<std::intptr_t>(converter_) != -1;
}

bool Decoder::decode(std::string_view bytes, const std::function<void(std::string_view)>& take) {
    if (encoding_ == encodings::utf8) return pass_on_utf8(bytes, take);
    iconv(converter_, nullptr, nullptr, nullptr, nullptr);
    const std::size_t unit = encoding_.starts_with("UTF-16") ? 2 : 1;
    bool intact = true;
    std::array<char, 4096> buffer{};
    while (!bytes.empty()) {
        // Convert in chunks, or each bad byte could cost a pass over the rest of the input.
        char* in = const_cast<char*>(bytes.data());
        std::size_t in_left = std::min(bytes.size(), buffer.size() / 4);
        char* out = buffer.data();
        std::size_t out_left = buffer.size();
        iconv(converter_, &in, &in_left, &out, &out_left);
        // From UCS-4, iconv lets invalid code points through.
        intact &= pass_on_utf8({buffer.data(), out}, take);
        const bool stuck = in == bytes.data();
        if (stuck) take("\xEF\xBF\xBD");
        intact &= !stuck;
        bytes.remove_prefix(stuck ? std::min(unit, bytes.size()) : in - bytes.data());
    }
    return intact;
}

bool Decoder::fits(std::string_view bytes) {
    return decode(bytes, [](std::string_view) {});
}

std::string Decoder::text_of(std::string_view bytes) {
    std::size_t length = 0;
    decode(bytes, [&](std::string_view piece) { length += piece.size(); });
    std::string text;
    text.reserve(length);
    decode(bytes, [&](std::string_view piece) { text += piece; });
    return text;
}

}  // namespace gomoku::records

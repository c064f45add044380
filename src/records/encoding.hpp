#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gomoku/records/problem.hpp"

namespace gomoku::records {

/// What the user should know about how bytes became text.
struct Decoding {
    /// Set if some bytes fit no character, or no encoding was plausible.
    std::optional<Phrase> warning;
    /// The encoding, if neither the user nor the file named it.
    std::string guess;
};

struct Decoded {
    /// Valid UTF-8.
    std::string text;
    Decoding decoding;
};

/// A whole text file, without its byte-order mark and with `\n` for every line end. UTF-8 is not
/// copied. An empty `encoding` is found from the bytes. Throws `RecordError` for an unknown one.
Decoded decode_file(std::string bytes, const std::string& encoding);

struct ChosenEncoding {
    /// For a `Decoder`.
    std::string name;
    Decoding decoding;
};

/// Chooses in the same way for text with no byte-order mark or declaration.
ChosenEncoding choose_encoding(std::string_view bytes, const std::string& encoding);

}  // namespace gomoku::records

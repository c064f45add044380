#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gomoku/records/problem.hpp"

namespace gomoku::records {

struct Decoded {
    /// Valid UTF-8.
    std::string text;
    /// Set if some bytes fit no character, or the encoding was little more than a guess.
    std::optional<Phrase> warning;
};

/// A whole text file, without its byte-order mark and with `\n` for every line end.
/// An empty `encoding` is found from the bytes. Throws `RecordError` for an unknown one.
Decoded decode_file(std::string_view bytes, const std::string& encoding);

/// The same for text with no byte-order mark or declaration. Line ends stay as they are.
Decoded decode_text(std::string_view bytes, const std::string& encoding);

}  // namespace gomoku::records

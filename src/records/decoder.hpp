#pragma once

#include <functional>
#include <string>
#include <string_view>

#include <iconv.h>

namespace gomoku::records {

bool is_utf8(std::string_view bytes);

/// Turns bytes in one encoding into valid UTF-8. Those that fit no character become U+FFFD.
class Decoder {
public:
    /// Takes iconv's name for it.
    explicit Decoder(std::string encoding);
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;
    ~Decoder();

    /// Nothing else may be called for an encoding that iconv does not know.
    bool is_known() const;
    /// Gives the text to `take` in pieces, and returns whether every byte fitted.
    bool decode(std::string_view bytes, const std::function<void(std::string_view)>& take);
    bool fits(std::string_view bytes);
    /// Decodes twice, to allocate once: a string that grows is held twice while it moves.
    std::string text_of(std::string_view bytes);

private:
    std::string encoding_;
    iconv_t converter_;
};

}  // namespace gomoku::records

#pragma once

#include <span>
#include <string_view>

namespace gomoku {

/// A file that the build has put inside the program: see `cmake/Embed.cmake`.
struct EmbeddedFile {
    std::string_view name;
    std::string_view bytes;
};

}  // namespace gomoku

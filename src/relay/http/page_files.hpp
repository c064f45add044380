#pragma once

#include <optional>
#include <string_view>

/// The page, as `cmake/BundlePage.cmake` put it inside the program.
namespace gomoku::site {

struct PageFile {
    std::string_view bytes;
    /// Empty for a photograph.
    std::string_view gzipped;
    std::string_view type;
    std::string_view tag;
    std::string_view cache_control;
};

std::optional<PageFile> page_file_at(std::string_view path);

/// The script inside `index.html`, which a Content-Security-Policy must name by its hash.
std::string_view inline_script();

}  // namespace gomoku::site

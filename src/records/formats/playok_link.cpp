#include "gomoku/core/base64.hpp"
#include "gomoku/records/limits.hpp"

#include "formats.hpp"
#include "records/scan.hpp"

namespace gomoku::records {

std::optional<std::string> unpack_playok_link(std::string_view text) {
    constexpr std::string_view key = "?g=gm";
    const std::string_view link = take_line(text);
    const std::size_t at = link.substr(0, 100).find(key);
    const bool is_link = at != link.npos && link.find_first_of(" ([{<") > at;
    if (!is_link || link.size() > limits::text_bytes || !trimmed(text).empty()) return std::nullopt;
    const std::string_view query = link.substr(at + key.size());
    const std::string game = percent_decoded(query.substr(0, query.find_first_of("#&")));
    if (game.starts_with('+')) return game.substr(1);
    if (game.starts_with('.')) return base64_decoded(game);
    return std::nullopt;
}

}  // namespace gomoku::records

#include "gomoku/protocol/invitation.hpp"

#include <algorithm>

#include "gomoku/core/text.hpp"
#include "gomoku/protocol/limits.hpp"
#include "gomoku/protocol/room_code.hpp"

namespace gomoku {
namespace {

constexpr std::size_t longest_page_url = 200;

bool is_unreserved(char c) {
    return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') ||
           std::string_view("-._~").find(c) != std::string_view::npos;
}

std::string percent_encoded(std::string_view text) {
    constexpr std::string_view hex = "0123456789ABCDEF";
    std::string encoded;
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        encoded +=
            is_unreserved(c) ? std::string{c} : std::string{'%', hex[byte / 16], hex[byte % 16]};
    }
    return encoded;
}

}  // namespace

std::optional<std::string> canonical_page_url(std::string_view typed) {
    std::string url = as_typed(typed);
    if (!url.ends_with('/')) url += '/';
    const std::size_t scheme_end = url.find("://");
    if (scheme_end == std::string::npos || url.size() > longest_page_url) return std::nullopt;
    const std::size_t host = scheme_end + 3;
    const std::size_t path = url.find('/', host);
    if (path == std::string::npos || path == host || url[host] == ':') return std::nullopt;
    url = lower_case(url.substr(0, path)) + url.substr(path);
    const bool plain = std::ranges::all_of(url, [](char c) {
        return is_unreserved(c) || std::string_view(":/[]%").find(c) != std::string_view::npos;
    });
    if (!plain || !(url.starts_with("http://") || url.starts_with("https://"))) return std::nullopt;
    return url;
}

std::string invitation_link(std::string_view page_url, std::string_view room) {
    return std::string(page_url) + "?room=" + percent_encoded(room);
}

std::string game_link(std::string_view page_url, std::string_view game) {
    return std::string(page_url) + "?game=" + percent_encoded(game);
}

std::string tournament_link(std::string_view page_url, std::string_view tournament) {
    return std::string(page_url) + "?tournament=" + percent_encoded(tournament);
}

std::string card_link(std::string_view page_url, std::string_view card) {
    return std::string(page_url) + "#card=" + percent_encoded(card);
}

std::string device_link(std::string_view page_url, std::string_view key) {
    return std::string(page_url) + "#key=" + percent_encoded(key);
}

std::optional<std::string> key_in_link(std::string_view link) {
    const std::size_t mark = link.find('#');
    if (mark == std::string_view::npos) return std::nullopt;
    // A link that is copied out of a sentence may bring its punctuation along.
    while (link.size() > mark + 1 && (!is_unreserved(link.back()) || link.back() == '.'))
        link.remove_suffix(1);
    auto key = query_parameter("?" + std::string(link.substr(mark + 1)), "key");
    const std::size_t length = count_characters(key.value_or(""));
    return length >= min_key_length && length <= max_key_length ? key : std::nullopt;
}

std::optional<std::string> invited_room(std::string_view link) {
    return canonical_room_code(query_parameter(link, "room").value_or(""));
}

std::optional<std::string> query_parameter(std::string_view url, std::string_view name) {
    url = url.substr(0, url.find('#'));
    for (std::size_t mark = url.find('?'); mark != std::string_view::npos;) {
        const std::size_t next = url.find('&', mark + 1);
        const std::string_view pair = url.substr(mark + 1, next - mark - 1);
        const std::size_t equals = std::min(pair.find('='), pair.size());
        if (pair.substr(0, equals) == name) {
            return percent_decoded(pair.substr(std::min(equals + 1, pair.size())));
        }
        mark = next;
    }
    return std::nullopt;
}

}  // namespace gomoku

#pragma once

#include <string>
#include <string_view>

#include "gomoku/protocol/response.hpp"
#include "gomoku/relay/metrics.hpp"

/// What the relay answers over HTTP, apart from the framing.
namespace gomoku::site {

struct Request {
    std::string_view target;
    std::string_view host;
    /// The tags of the copies that the browser has.
    std::string_view if_none_match;
    bool takes_gzip = false;

    std::string_view path() const { return target.substr(0, target.find('?')); }
};

struct Answer {
    unsigned status = 200;
    std::string body;
    std::string_view type = "text/plain; charset=utf-8";
    /// Empty for what must not be stored.
    std::string tag;
    bool is_gzip = false;
    /// If not empty, the browser saves it under this name.
    std::string file_name;
    /// If not empty, the answer is still to come: `record_answer` for this game.
    std::string game;
};

/// `page` is the relay's, as in `LobbyOptions`.
Answer answer(const Request& request, const std::string& page, const Metrics& metrics);

Answer record_answer(const std::variant<gomoku::answer::FetchedGame, Refusal>& found);

/// Whether a WebSocket with this Origin header is ours to serve: a program sends none, and a
/// browser must have come from our own page.
bool is_own_origin(std::string_view origin, std::string_view host, const std::string& page);

inline constexpr const char* content_security_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'";

}  // namespace gomoku::site

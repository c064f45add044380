#pragma once

#include <string>
#include <string_view>

/// What keeps the page and other sites apart. `host` is a request's Host header, and `page` is the
/// relay's, as in `LobbyOptions`.
namespace gomoku::site {

/// Whether a WebSocket with this Origin header is ours to serve: a program sends none, and a
/// browser must have come from our own page.
bool is_own_origin(std::string_view origin, std::string_view host, const std::string& page);

std::string content_security_policy(std::string_view host, const std::string& page);

}  // namespace gomoku::site

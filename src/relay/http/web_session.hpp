#pragma once

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>

#include "relay/net/session.hpp"

namespace gomoku {

using HttpRequest = boost::beast::http::request<boost::beast::http::empty_body>;

/// Answers an upgrade, and speaks the native protocol in frames until the peer has gone.
asio::awaitable<void> serve_websocket(Accepted& accepted, const HttpRequest& request);

}  // namespace gomoku

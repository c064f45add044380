// The only file that includes Beast, which is slow to compile.

#include <sstream>

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include "gomoku/protocol/limits.hpp"

#include "session.hpp"

namespace gomoku {
namespace {

namespace http = boost::beast::http;

using Parser = http::request_parser<http::empty_body>;

struct Page {
    http::status status = http::status::ok;
    std::string body;
    const char* type = "text/plain; charset=utf-8";
};

Page page_for(const http::request<http::empty_body>& request, const Metrics& metrics) {
    if (request.method() != http::verb::get && request.method() != http::verb::head) {
        return {http::status::method_not_allowed, "Only GET and HEAD are served.\n"};
    }
    const std::string_view target = request.target();
    const std::string_view path = target.substr(0, target.find('?'));
    if (path == "/healthz") return {http::status::ok, "ok\n"};
    if (path == "/metrics")
        return {http::status::ok, metrics.text(), "text/plain; version=0.0.4; charset=utf-8"};
    return {http::status::not_found, "This is a Gomoku relay. Play on it with gomoku-client.\n"};
}

Page page_for_error(const boost::system::error_code& error, bool timed_out) {
    if (timed_out) return {http::status::request_timeout, "The request did not arrive in time.\n"};
    if (error == http::error::header_limit) {
        return {http::status::request_header_fields_too_large,
                "A request may be at most 4,096 bytes long.\n"};
    }
    return {http::status::bad_request, "That is not a request that this relay can read.\n"};
}

std::string spell(const Page& page, bool head_only) {
    http::response<http::string_body> response(page.status, 11, page.body);
    response.set(http::field::content_type, page.type);
    response.set(http::field::cache_control, "no-store");
    if (page.status == http::status::method_not_allowed)
        response.set(http::field::allow, "GET, HEAD");
    response.keep_alive(false);
    response.prepare_payload();
    std::ostringstream text;
    text << response.base() << (head_only ? "" : page.body);
    return text.str();
}

}  // namespace

asio::awaitable<void> serve_http(Arrival& arrival, const Metrics& metrics) {
    Parser parser;
    parser.header_limit(max_command_bytes);
    std::string& unread = arrival.first_bytes;
    boost::system::error_code error;
    for (;;) {
        unread.erase(0, parser.put(asio::buffer(unread), error));
        if (error != http::error::need_more) break;
        const std::string_view bytes = co_await arrival.link->read();
        if (bytes.empty()) break;
        unread += bytes;
    }
    Page page =
        error ? page_for_error(error, arrival.link->timed_out()) : page_for(parser.get(), metrics);
    if (arrival.turned_away)
        page = {http::status::too_many_requests, arrival.turned_away->message + '\n'};
    arrival.link->send(spell(page, !error && parser.get().method() == http::verb::head));
    arrival.link->finish();
    co_await arrival.link->drain();
}

}  // namespace gomoku

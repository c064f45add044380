#include "same_origin.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gomoku/core/text.hpp"
#include "gomoku/protocol/invitation.hpp"

#include "page_files.hpp"
#include "relay/secrets.hpp"

namespace gomoku::site {
namespace {

constexpr std::size_t longest_host = 260;

/// Browsers leave the scheme's own port out of an origin. Empty unless it is a public URL.
std::string public_origin(std::string url) {
    if (url.empty() || url == page_is_here) return {};
    url.resize(url.find('/', url.find("://") + 3));
    const std::string_view usual_port = url.starts_with("https") ? ":443" : ":80";
    if (url.ends_with(usual_port)) url.resize(url.size() - usual_port.size());
    return url;
}

bool is_made_of(std::string_view text, std::string_view characters) {
    return !text.empty() && text.find_first_not_of(characters) == std::string_view::npos;
}

/// Safari 15 does not let 'self' cover WebSockets. Empty for anything but a host and a port, since
/// a header's text could otherwise add to the policy.
std::string socket_sources(std::string_view authority) {
    const std::size_t colon = authority.ends_with(']') ? authority.npos : authority.rfind(':');
    const std::string_view port = authority.substr(std::min(colon, authority.size()));
    std::string host = lower_case(std::string(authority.substr(0, colon)));
    if (authority.size() > longest_host) return {};
    if (!port.empty() && !is_made_of(port.substr(1), "0123456789")) return {};
    if (host.starts_with('[') && is_made_of(host, "[]0123456789abcdef:.")) {
        // A policy has no way to spell an IPv6 address.
        host = "*";
    } else if (!is_made_of(host, "abcdefghijklmnopqrstuvwxyz0123456789-.")) {
        return {};
    }
    return fmt::format(" ws://{0}{1} wss://{0}{1}", host, port);
}

}  // namespace

bool is_own_origin(std::string_view origin, std::string_view host, const std::string& page) {
    if (origin.empty()) return true;
    const std::string from = lower_case(std::string(origin));
    const std::string here = lower_case(std::string(host));
    return from == "http://" + here || from == "https://" + here || from == public_origin(page);
}

std::string content_security_policy(std::string_view host, const std::string& page) {
    static const std::string script = sha256_in_base64(inline_script());
    std::string sockets = socket_sources(host);
    if (const std::string origin = public_origin(page); !origin.empty()) {
        const std::string more = socket_sources(origin.substr(origin.find("://") + 3));
        if (more != sockets) sockets += more;
    }
    return fmt::format(
        "default-src 'none'; script-src 'self' 'sha256-{}'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'{}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'",
        script, sockets);
}

}  // namespace gomoku::site

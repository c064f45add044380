#pragma once

#include <string>

#include "wire.hpp"

namespace gomoku::test {

struct HttpResponse {
    std::string head;
    std::string body;

    std::string status() const { return head.substr(9, 3); }

    /// Empty if there is none.
    std::string header(const std::string& name) const {
        const std::size_t found = head.find("\r\n" + name + ": ");
        if (found == std::string::npos) return {};
        const std::size_t start = found + name.size() + 4;
        return head.substr(start, head.find('\r', start) - start);
    }
};

/// An HTTP client that keeps its connection, and shares no code with the relay.
class HttpWire {
public:
    explicit HttpWire(std::uint16_t port) : stream(connect_to(port)) {}

    static std::string request(const std::string& target, const std::string& headers = {}) {
        return "GET " + target + " HTTP/1.1\r\nHost: relay.test\r\n" + headers + "\r\n";
    }

    HttpResponse get(const std::string& target, const std::string& headers = {}) {
        return ask(request(target, headers));
    }

    HttpResponse ask(const std::string& bytes) {
        stream.write(bytes);
        return next();
    }

    HttpResponse next() {
        HttpResponse response{stream.read_until("\r\n\r\n")};
        // HAProxy spells names in lower case.
        const std::string length =
            response.header("Content-Length") + response.header("content-length");
        if (!length.empty()) response.body = stream.read(std::stoul(length));
        return response;
    }

    Stream stream;
};

/// The value of the first such attribute in a page.
inline std::string attribute_in(const std::string& page, const std::string& name) {
    const std::size_t start = page.find(name + "=\"") + name.size() + 2;
    return page.substr(start, page.find('"', start) - start);
}

}  // namespace gomoku::test

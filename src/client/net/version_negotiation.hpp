#pragma once

#include <string>
#include <vector>

#include "gomoku/protocol/request.hpp"
#include "gomoku/protocol/response.hpp"

namespace gomoku::client {

/// Names a version, and promises to answer probes, in a connection's first request. It repeats
/// that without either if the relay refuses. Later requests wait for that answer, so that they stay
/// in order.
class VersionNegotiation {
public:
    struct Step {
        std::string output;
        /// The response was the refusal of the version, which the caller need not see.
        bool consumed = false;
    };

    explicit VersionNegotiation(int version);

    /// Each returns the lines to send now, if any.
    std::string on_request(const Request& request);
    Step on_response(const Response& response);
    /// Stops waiting for the answer.
    std::string flush() { return settle(1); }

private:
    std::string settle(std::size_t already_sent);

    int version_;
    bool settled_;
    std::vector<Request> held_;
};

}  // namespace gomoku::client

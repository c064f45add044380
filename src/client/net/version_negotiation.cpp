#include "version_negotiation.hpp"

#include "gomoku/protocol/limits.hpp"

namespace gomoku::client {

VersionNegotiation::VersionNegotiation(int version)
    : version_(version), settled_(version == protocol_version) {}

std::string VersionNegotiation::on_request(const Request& request) {
    if (settled_) return request_json(request) + '\n';
    held_.push_back(request);
    return held_.size() == 1 ? request_json(request, version_, true) + '\n' : "";
}

VersionNegotiation::Step VersionNegotiation::on_response(const Response& response) {
    if (held_.empty()) return {};
    const auto* refused = std::get_if<Refusal>(std::get_if<Message>(&response));
    const bool too_new = refused && refused->code == refusal::bad_version.code;
    return {settle(too_new ? 0 : 1), too_new};
}

std::string VersionNegotiation::settle(std::size_t already_sent) {
    settled_ = true;
    std::string lines;
    for (std::size_t i = already_sent; i < held_.size(); ++i) lines += on_request(held_[i]);
    held_.clear();
    return lines;
}

}  // namespace gomoku::client

#include "gomoku/client/wording.hpp"
#include "gomoku/i18n/translate.hpp"

namespace gomoku::client {
namespace {

std::string cause(const Failure& failure) {
    const std::string where = to_string(failure.address);
    switch (failure.fault) {
        case Fault::unknown_host:
            return tr("Unknown host: {}. Check its spelling and your network.",
                      failure.address.host);
        case Fault::refused:
            return tr("{} refused the connection. Is a relay running there, on port {}?",
                      failure.address.host, failure.address.port);
        case Fault::unreachable: return tr("Cannot reach {}.", where);
        case Fault::silent: return tr("{} does not answer.", where);
        case Fault::lost: return tr("The connection to {} was lost.", where);
        case Fault::original_server:
            return tr(
                "{} is the original Python server, which this client cannot use. Ask its host to "
                "run 'relay', which replaces it and serves the old client too.",
                where);
        case Fault::not_a_relay: return tr("{} answers, but not as a Gomoku relay does.", where);
        case Fault::cannot_host: break;
    }
    return tr("Cannot start a relay on this computer.");
}

}  // namespace

std::string explain(const Refusal& refused) {
    return tr(refused.message);
}

std::string explain(const Problem& problem) {
    const auto* failure = std::get_if<Failure>(&problem);
    if (!failure) return explain(std::get<Refusal>(problem));
    return cause(*failure) + (failure->detail.empty() ? "" : " (" + failure->detail + ")");
}

}  // namespace gomoku::client

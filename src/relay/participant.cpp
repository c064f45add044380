#include "gomoku/relay/participant.hpp"

#include "gomoku/protocol/json.hpp"

namespace gomoku {

const std::string& Outgoing::line() const {
    if (line_.empty()) line_ = to_json(message_) + '\n';
    return line_;
}

}  // namespace gomoku

#pragma once

#include "gomoku/client/plan.hpp"

namespace gomoku::client {

/// Tries a Gomocup engine out before it takes a seat. Throws `std::runtime_error` unless it starts
/// and accepts the settings. An interruption cuts it short.
void check_engine(const EngineSpec& spec, const Settings& settings);

}  // namespace gomoku::client

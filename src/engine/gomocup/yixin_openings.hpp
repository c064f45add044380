#pragma once

#include <string>

#include "gomoku/engine/engine.hpp"

#include "brain_command.hpp"

namespace gomoku::engine {

// Yixin-Board asks for each step of an opening rule by number. These return its answer, in whole
// lines, or throw `BadCommand`.

/// YXSWAP2STEP1 to 3, of which the last two are about the stones of `setup`.
std::string yixin_swap2_step(Engine& engine, const BrainCommand& command, Setup setup,
                             const Limits& limits);

/// YXSOOSORVSTEP1 to 6, which bring their own stones: `setup` gives only the size and the rule.
std::string yixin_soosyrv_step(Engine& engine, const BrainCommand& command, Setup setup,
                               const Limits& limits);

}  // namespace gomoku::engine

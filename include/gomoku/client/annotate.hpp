#pragma once

// The released path of this header.
#include "gomoku/present/annotate.hpp"

namespace gomoku::client {

using present::annotate;

}  // namespace gomoku::client

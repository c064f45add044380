#pragma once

// The released path of this header.
#include "gomoku/engine/external_engine.hpp"

#pragma once

// The released path of this header.
#include "gomoku/room/bot_policy.hpp"

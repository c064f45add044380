#pragma once

// The released path of this header.
#include "gomoku/present/game_record.hpp"

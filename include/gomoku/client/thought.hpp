#pragma once

// The released path of this header.
#include "gomoku/client/background_search.hpp"

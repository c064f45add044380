#pragma once

// The released path of this header.
#include "gomoku/client/saved_session.hpp"

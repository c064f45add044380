#pragma once

// The released path of this header.
#include "gomoku/present/qr_code.hpp"

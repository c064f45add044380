#pragma once

#include "gomoku/engine/external_engine.hpp"

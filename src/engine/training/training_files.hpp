#pragma once

// The files of training. A missing or damaged one is an error that names it.

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "model.hpp"
#include "self_play.hpp"

namespace gomoku::engine::training {

std::string read_file(const std::filesystem::path& file);

void save_weights(const std::filesystem::path& file, const Weights& weights);
std::unique_ptr<Weights> load_weights(const std::filesystem::path& file);

/// Games do not depend on the network's shape, so one network's can teach another.
void save_games(const std::filesystem::path& file, std::span<const SelfPlayGame> games);
std::vector<SelfPlayGame> load_games(const std::filesystem::path& file);

/// With the optimiser's state.
void save_model(const std::filesystem::path& file, const Model& model);
void load_model(const std::filesystem::path& file, Model& model);

}  // namespace gomoku::engine::training

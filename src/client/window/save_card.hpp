#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "gomoku/client/study.hpp"

#include "screen.hpp"
#include "text_edit.hpp"

namespace gomoku::client::window {

/// Asks where to save a study, as SGF or as a picture, or copies its moves.
class SaveCard {
public:
    /// `done` hears what to tell the player: nothing, if they thought better of it.
    SaveCard(Desk& desk, Study& study, std::function<void(std::string)> done);

    void draw(Ui& ui);

private:
    void save(const std::string& extension, Fonts& fonts);
    void copy_moves();

    Desk& desk_;
    Study& study_;
    std::function<void(std::string)> done_;
    TextEdit path_;
    std::string complaint_;
    /// We have said that it exists, so asking for it again replaces it.
    std::filesystem::path warned_of_;
};

}  // namespace gomoku::client::window

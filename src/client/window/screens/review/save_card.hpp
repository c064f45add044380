#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "gomoku/client/analyst.hpp"

#include "client/window/screens/screen.hpp"
#include "client/window/ui/text_edit.hpp"

namespace gomoku::client::window {

/// Asks where to save a study, as SGF or as a picture, or copies its moves.
class SaveCard {
public:
    /// `done` hears what to tell the player: nothing, if they thought better of it.
    SaveCard(Desk& desk, Study& study, const Analyst& analyst,
             std::function<void(std::string)> done);

    void draw(Ui& ui);

private:
    void choose_file(const std::string& extension, Fonts& fonts);
    void save(const std::filesystem::path& file, Fonts& fonts);
    std::string as_sgf() const;
    void copy_moves();

    Desk& desk_;
    Study& study_;
    const Analyst& analyst_;
    std::function<void(std::string)> done_;
    TextEdit path_;
    std::string complaint_;
    /// A file that is in the way, for as long as the text that named it stands.
    std::filesystem::path in_the_way_;
    std::string named_as_;
};

}  // namespace gomoku::client::window

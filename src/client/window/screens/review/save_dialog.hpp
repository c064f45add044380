#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "gomoku/client/analyst.hpp"

#include "client/window/screens/screen.hpp"
#include "client/window/ui/text_edit.hpp"

namespace gomoku::client::window {

/// Asks where to save a study, as SGF or as a picture, or copies its moves.
class SaveDialog {
public:
    /// `done` receives a message for the player, which is empty if they cancelled.
    SaveDialog(AppContext& context, Study& study, const Analyst& analyst,
               std::function<void(std::string)> done);

    void draw(Ui& ui);

private:
    void choose_file(const std::string& extension, Fonts& fonts);
    void save(const std::filesystem::path& file, Fonts& fonts);
    std::string as_sgf() const;
    void copy_moves();

    AppContext& context_;
    Study& study_;
    const Analyst& analyst_;
    std::function<void(std::string)> done_;
    TextEdit path_;
    std::string error_;
    /// The file that saving would overwrite. Cleared when the path differs from `checked_path_`.
    std::filesystem::path existing_file_;
    std::string checked_path_;
};

}  // namespace gomoku::client::window

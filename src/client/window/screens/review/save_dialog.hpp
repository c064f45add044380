#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>

#include "client/window/screens/file_list.hpp"
#include "client/window/ui/text_edit.hpp"
#include "study_state.hpp"

namespace gomoku::client::window {

/// Asks for a folder, a name and a format, and saves a study there.
class SaveDialog {
public:
    /// `done` receives the file, which is empty if the player cancelled.
    SaveDialog(StudyState& state, std::function<void(const std::filesystem::path&)> done);

    void draw(Ui& ui);

private:
    void draw_message(Ui& ui, Rect area);
    void set_name(const std::filesystem::path& name);
    void choose_file(Fonts& fonts);
    std::string content_for(const std::filesystem::path& file, Fonts& fonts) const;
    void save(const std::filesystem::path& file, Fonts& fonts);

    StudyState& state_;
    std::function<void(const std::filesystem::path&)> done_;
    TextEdit name_{0};
    std::size_t format_ = 0;
    FileList files_;
    /// These two hold only for the name and the folder that were checked.
    std::string error_;
    std::filesystem::path existing_file_;
    std::string checked_name_;
    std::filesystem::path checked_folder_;
};

}  // namespace gomoku::client::window

#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "client/window/ui/list_view.hpp"
#include "client/window/ui/text_edit.hpp"

namespace gomoku::client::window {

/// Browses folders for a file of one kind. Any other file can be opened by typing its path.
class FileList {
public:
    static constexpr const char* path_id = "path";

    struct Kind {
        std::function<bool(const std::filesystem::path&)> matches;
        /// For a folder that has none.
        std::string empty_text;
    };

    /// `folder` is updated as the user browses.
    FileList(std::filesystem::path& folder, Kind kind,
             std::function<void(const std::filesystem::path&)> open);

    void draw(Ui& ui, Rect area);

private:
    struct Entry {
        /// Folders sort first.
        bool is_file = false;
        std::string sort_key;
        std::string name;

        friend auto operator<=>(const Entry&, const Entry&) = default;
    };

    void go_to(const std::filesystem::path& path);

    std::filesystem::path& folder_;
    Kind kind_;
    std::function<void(const std::filesystem::path&)> open_;
    TextEdit path_{0};
    std::vector<Entry> entries_;
    std::string error_;
    ListView list_;
};

}  // namespace gomoku::client::window

#include "file_list.hpp"

#include <algorithm>

#include "gomoku/client/paths.hpp"
#include "gomoku/core/text.hpp"
#include "gomoku/i18n/translate.hpp"

#include "client/window/ui/layout.hpp"
#include "client/window/ui/text_field.hpp"
#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {

namespace fs = std::filesystem;

FileList::FileList(fs::path& folder, Kind kind, std::function<void(const fs::path&)> open)
    : folder_(folder), kind_(std::move(kind)), open_(std::move(open)) {
    go_to(folder);
}

void FileList::draw(Ui& ui, Rect area) {
    Rect row = cut_top(area, button_height, gap);
    const auto go_to_typed = [this] { go_to(typed_path(path_.text(), folder_)); };
    button_at_right(ui, row,
                    {"up", tr("Up"), [this] { go_to((folder_ / "..").lexically_normal()); }});
    text_field(ui, row, path_id, path_, "", go_to_typed);
    if (!error_.empty()) ui.canvas().text(error_, cut_top(area, 22, gap), warning_style);
    const auto describe = [this](int index) {
        const Entry& entry = entries_[index];
        return ListRow{printable(entry.name) + (entry.is_file ? "" : "/"), "",
                       entry.is_file ? "" : tr("Folder")};
    };
    list_.draw(
        ui, area,
        {static_cast<int>(entries_.size()), describe,
         [this](int index) { go_to(folder_ / entries_[index].name); }, kind_.empty_text, 32});
}

void FileList::go_to(const fs::path& path) {
    error_.clear();
    std::error_code error;
    if (fs::is_regular_file(path, error)) return open_(path);
    fs::directory_iterator next(path, error);
    if (error) {
        error_ = tr("Cannot open {}: {}", printable(path.string()), error.message());
        return;
    }
    entries_.clear();
    for (; next != fs::directory_iterator(); next.increment(error)) {
        const std::string name = next->path().filename().string();
        const bool is_wanted = next->is_regular_file(error) && kind_.matches(name);
        if (!name.starts_with('.') && (is_wanted || next->is_directory(error)))
            entries_.push_back({is_wanted, lower_case(name), name});
    }
    std::ranges::sort(entries_);
    folder_ = path;
    path_ = TextEdit(max_path_length, (path / "").string());
    list_ = {};
}

}  // namespace gomoku::client::window

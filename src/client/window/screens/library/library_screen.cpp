#include <map>

#include "gomoku/client/my_games.hpp"
#include "gomoku/records/read.hpp"

#include "client/window/screens/screen.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/text_field.hpp"
#include "client/window/ui/widgets.hpp"
#include "file_list.hpp"
#include "record_row.hpp"

namespace gomoku::client::window {
namespace {

class LibraryScreen final : public Screen {
public:
    explicit LibraryScreen(AppContext& context) : context_(context) {}

    void draw(Ui& ui) override {
        // A review may have started a new game since the list was loaded.
        if (std::exchange(needs_reload_, false)) games_ = kept_games(my_games_folder());
        Rect area = list_page(ui.canvas().bounds());
        Rect header = cut_top(area, button_height, 2 * gap);
        choice(ui, cut_left(header, 300), "tab", {tr("My games"), tr("Open a file")},
               files_ ? 1 : 0, [this](std::size_t tab) {
                   if (tab == 0) return files_.reset();
                   files_.emplace(context_.folder, [this](const std::filesystem::path& file) {
                       open(record_screen(context_, file));
                   });
               });
        button_at_right(ui, header, {"back", tr("Back"), [this] { context_.going_back = true; }});
        Rect footer = cut_bottom(area, button_height, gap);
        button_row(ui, cut_left(footer, 300, 2 * gap),
                   {{"paste", tr("Paste moves"), [this] { paste(); }},
                    {"empty", tr("Empty board"), [this] {
                         open(review_screen(context_, {.size = context_.default_board_size}));
                     }}});
        size_stepper(ui, cut_left(footer, 150), context_.default_board_size,
                     [this](int size) { context_.default_board_size = size; });
        ui.canvas().text(tr("Such as h8 i9 j10, or a whole SGF."), inset(footer, 12, 0),
                         note_style);
        ui.set_default_focus(ListView::id);
        if (files_) return files_->draw(ui, area);
        list_.draw(
            ui, area,
            {static_cast<int>(games_.size()), [this](int index) { return row(games_[index]); },
             [this](int index) { open(record_screen(context_, games_[index])); },
             tr("Every game that you play will be kept here.")});
    }

    void key(const Key& key) override {
        if (key.code == Key::Code::escape) context_.going_back = true;
        if (key.is_shortcut('v')) paste();
    }

    std::string title() const override { return tr("My games"); }

private:
    void open(std::unique_ptr<Screen> screen) {
        context_.pushed_screen = std::move(screen);
        needs_reload_ = true;
    }

    void paste() { open(pasted_record_screen(context_, clipboard_text())); }

    /// A file is read only once it is scrolled to.
    const ListRow& row(const std::filesystem::path& file) {
        const auto [known, is_new] = rows_.try_emplace(file);
        try {
            if (is_new) known->second = row_for(records::read_file(file).records.front());
        } catch (const records::RecordError& error) {
            known->second = {printable(file.filename().string()), explain(error.problem())};
        }
        return known->second;
    }

    AppContext& context_;
    bool needs_reload_ = true;
    std::vector<std::filesystem::path> games_;
    std::map<std::filesystem::path, ListRow> rows_;
    ListView list_;
    std::optional<FileList> files_;
};

}  // namespace

std::unique_ptr<Screen> library_screen(AppContext& context) {
    return std::make_unique<LibraryScreen>(context);
}

}  // namespace gomoku::client::window

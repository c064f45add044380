#include <map>

#include "gomoku/client/wording_lists.hpp"
#include "gomoku/records/format.hpp"

#include "client/window/screens/common_widgets.hpp"
#include "client/window/screens/file_list.hpp"
#include "client/window/screens/screens.hpp"
#include "client/window/screens/settings/rule_pickers.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/text_field.hpp"
#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {
namespace {

class LibraryScreen final : public Screen {
public:
    explicit LibraryScreen(AppContext& context) : context_(context) {}

    bool update(Instant /*now*/) override { return games_ && games_->poll(); }

    void draw(Ui& ui) override {
        // A review may have started a new game since the list was loaded.
        if (std::exchange(needs_reload_, false) &&
            (!games_ || files_seen_ != kept_games(my_games_folder())))
            reload();
        Rect area = list_page(ui.canvas().bounds());
        Rect header = cut_top(area, button_height, 2 * gap);
        choice(ui, cut_left(header, 300), "tab", {tr("My games"), tr("Open a file")},
               files_ ? 1 : 0, [this](std::size_t tab) { tab == 0 ? files_.reset() : browse(); });
        button_at_right(ui, header, back_button(context_));
        Rect footer = cut_bottom(area, button_height, gap);
        button_row(ui, cut_left(footer, 300, 2 * gap),
                   {{"study", tr("Study board"), [this] { open(empty_study_screen(context_)); }},
                    {"paste", tr("Paste moves"), [this] { paste(); }}});
        size_stepper(ui, cut_left(footer, 150), context_.default_board_size,
                     [this](int size) { context_.default_board_size = size; });
        ui.canvas().text(tr("Such as h8 i9 j10, or a whole SGF."), inset(footer, 12, 0),
                         note_style);
        ui.set_default_focus(ListView::id);
        if (files_) return files_->draw(ui, area);
        draw_games(ui, area);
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

    void browse() {
        const auto is_record = [](const std::filesystem::path& file) {
            return records::format_by_extension(file.string()).has_value();
        };
        files_.emplace(
            context_.folder,
            FileList::Kind{is_record, tr("There are no game records in this folder.")},
            [this](const std::filesystem::path& file) { open(record_screen(context_, file)); });
    }

    void reload() {
        files_seen_ = kept_games(my_games_folder());
        file_rows_.clear();
        games_.emplace(context_.network, context_.keys, my_games_folder());
    }

    void open(const FinishedGame& game) {
        open(game.summary ? game_link_screen(context_, game.address, game.game)
                          : record_screen(context_, game.file));
    }

    void draw_games(Ui& ui, Rect area) {
        for (const Address& address : games_->unanswered())
            ui.canvas().text(unanswered_text(address), cut_top(area, 22, 4), warning_style);
        list_.draw(
            ui, area,
            {static_cast<int>(games_->games().size()), [this](int index) { return row(index); },
             [this](int index) { open(games_->games().at(index)); },
             games_->is_loading() ? tr("Connecting…")
                                  : tr("Every game that you play will be kept here."),
             92});
    }

    void paste() { open(pasted_record_screen(context_, clipboard_text())); }

    /// A file is read only once it is scrolled to.
    ListRow row(int index) {
        games_->want(static_cast<std::size_t>(index) + 2);
        const FinishedGame& game = games_->games()[index];
        if (!game.summary && !file_rows_.contains(game.file))
            file_rows_[game.file] = game_row(game);
        const GameRow text = game.summary ? game_row(game) : file_rows_[game.file];
        return {text.title, text.details, text.status, game.outcome == GameOutcome::won,
                [text](Canvas& canvas, Rect area) {
                    if (text.size > 0) draw_small_board(canvas, area, text.size, text.board);
                }};
    }

    AppContext& context_;
    bool needs_reload_ = true;
    std::optional<FinishedGames> games_;
    std::vector<std::filesystem::path> files_seen_;
    std::map<std::filesystem::path, GameRow> file_rows_;
    ListView list_;
    std::optional<FileList> files_;
};

}  // namespace

std::unique_ptr<Screen> library_screen(AppContext& context) {
    return std::make_unique<LibraryScreen>(context);
}

}  // namespace gomoku::client::window

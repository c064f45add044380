#include <map>
#include <utility>

#include "gomoku/i18n/translate.hpp"

#include "client/window/screens/file_list.hpp"
#include "client/window/screens/screens.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/scroller.hpp"
#include "sample_game.hpp"

namespace gomoku::client::window {
namespace {

constexpr int pictures_per_row = 3;

/// Grey if the file is unreadable.
sf::Image load_thumbnail(const std::filesystem::path& file) {
    sf::Image picture;
    if (!picture.loadFromFile(file.string())) picture.create(1, 1, theme::button);
    return thumbnail_of(picture, 200);
}

class BackgroundScreen final : public Screen {
public:
    explicit BackgroundScreen(AppContext& context) : context_(context) {}

    bool update(Instant /*now*/) override {
        // Not at once: the list's own callback ends the browsing.
        if (!browsing_) files_.reset();
        return context_.take_notice(error_);
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas();
        const BoardLayout layout(canvas.bounds());
        if (files_) {
            files_->draw(ui, layout.board);
        } else {
            draw_board(canvas, context_.assets, Grid(layout.board, 15, canvas.scale()), scene_);
        }
        const PanelLayout panel(layout.panel);
        Rect body = panel.body;
        canvas.text(tr("Background"), cut_top(body, 54, gap), heading_style);
        Rect note = cut_bottom(body, 42);
        canvas.paragraph(error_, note, warning_style);
        draw_pictures(ui, body);
        button_row(
            ui, panel.actions,
            {{"add", tr("Add a picture…"), [this] { browse(); }, ButtonStyle::normal, !browsing_},
             {"remove", tr("Remove this picture"), [this] { context_.remove_background(); },
              ButtonStyle::normal, context_.has_added_background()}});
        button(ui, panel.tools,
               {"back", browsing_ ? tr("Cancel") : tr("Done"), [this] { back(); },
                browsing_ ? ButtonStyle::normal : ButtonStyle::primary});
        ui.set_default_focus(browsing_ ? FileList::path_id : "back");
    }

    void key(const Key& key) override {
        if (key.code == Key::Code::escape) back();
    }

    std::string title() const override {
        return browsing_ ? tr("Add a picture…") : tr("Background");
    }

private:
    void draw_pictures(Ui& ui, Rect area) {
        const std::vector<std::filesystem::path>& files = context_.assets.backgrounds.files();
        const auto count = static_cast<int>(files.size());
        const float pitch = (area.width + gap) / pictures_per_row;
        const auto [first, end] =
            scroller_.show(ui, {.id = "pictures", .area = area},
                           (count + pictures_per_row - 1) / pictures_per_row, pitch);
        Rect row;
        for (int index = first * pictures_per_row; index < std::min(count, end * pictures_per_row);
             ++index) {
            if (index % pictures_per_row == 0) row = cut_top(area, pitch - gap, gap);
            draw_picture(ui, cut_left(row, pitch - gap, gap), files[index]);
        }
    }

    void draw_picture(Ui& ui, Rect area, const std::filesystem::path& file) {
        const auto [thumbnail, is_new] = thumbnails_.try_emplace(file);
        if (is_new && thumbnail->second.loadFromImage(load_thumbnail(file)))
            thumbnail->second.setSmooth(true);
        ui.canvas().picture(thumbnail->second, inset(area, 5, 5));
        if (file == context_.assets.backgrounds.current())
            ui.canvas().outline(area, theme::bright_accent, theme::corner, 3);
        if (ui.shows_focus(file.string())) ui.canvas().outline(area, theme::text, theme::corner, 2);
        ui.add({.id = file.string(),
                .area = area,
                .click = [this, file](Vec) { show(file); },
                .key =
                    [this, file](const Key& key) {
                        if (key.activates()) show(file);
                        return key.activates();
                    }});
    }

    void show(const std::filesystem::path& file) {
        error_.clear();
        if (!context_.show_background(file)) return;
        browsing_ = false;
        const auto& files = context_.assets.backgrounds.files();
        const auto index =
            std::ranges::find(files, context_.assets.backgrounds.current()) - files.begin();
        scroller_.reveal(static_cast<int>(index) / pictures_per_row);
    }

    void browse() {
        browsing_ = true;
        files_.emplace(folder_,
                       FileList::Kind{is_picture, tr("There are no pictures in this folder.")},
                       [this](const std::filesystem::path& file) { show(file); });
    }

    void back() {
        error_.clear();
        context_.going_back = !std::exchange(browsing_, false);
    }

    AppContext& context_;
    const BoardScene scene_ = sample_game();
    std::map<std::filesystem::path, sf::Texture> thumbnails_;
    Scroller scroller_;
    std::filesystem::path folder_ = home_folder();
    std::optional<FileList> files_;
    bool browsing_ = false;
    std::string error_;
};

}  // namespace

std::unique_ptr<Screen> background_screen(AppContext& context) {
    return std::make_unique<BackgroundScreen>(context);
}

}  // namespace gomoku::client::window

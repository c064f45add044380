#include "save_card.hpp"

#include <algorithm>

#include "gomoku/client/wording.hpp"
#include "gomoku/client/wording_review.hpp"
#include "gomoku/records/write.hpp"

#include "layout.hpp"
#include "study_picture.hpp"
#include "text_field.hpp"
#include "widgets.hpp"

namespace gomoku::client::window {
namespace {

namespace fs = std::filesystem;

/// From the date and the names, less whatever a file system or a shell would take amiss.
std::string file_name_for(const records::Record& record) {
    constexpr std::size_t longest = 60;
    std::u32string name;
    for (const char32_t c :
         from_utf8(record.date + " " + record.players[0] + " " + record.players[1])) {
        const bool plain = c > 0x7F || std::isalnum(static_cast<int>(c)) != 0;
        if (plain || (!name.empty() && name.back() != '-')) name += plain ? c : U'-';
    }
    name.resize(std::min(name.find_last_not_of('-') + 1, longest));
    return name.empty() ? "gomoku" : to_utf8(name);
}

}  // namespace

SaveCard::SaveCard(Desk& desk, Study& study, std::function<void(std::string)> done)
    : desk_(desk),
      study_(study),
      done_(std::move(done)),
      path_(longest_path, (desk.folder / file_name_for(study.record())).string()) {}

void SaveCard::draw(Ui& ui) {
    Canvas& canvas = ui.canvas();
    const auto close = [this] { done_({}); };
    const auto saver = [this, &fonts = canvas.fonts()](const char* extension) {
        return [this, &fonts, extension] { save(extension, fonts); };
    };
    Rect area = cover(ui, canvas.bounds(), 620, 240, close);
    const Rect buttons = cut_bottom(area, button_height, gap);
    canvas.text(tr("Save"), cut_top(area, 32, gap), heading_style);
    caption(ui, area, tr("File"));
    text_field(ui, cut_top(area, 36, gap), "path", path_, "", saver(".sgf"));
    ui.set_default_focus("path");
    canvas.paragraph(complaint_, area, warning_style);
    button_row(ui, buttons,
               {{"sgf", tr("Save as SGF"), saver(".sgf"), Look::primary},
                {"png", tr("Save as picture"), saver(".png")},
                {"copy", tr("Copy the moves"), [this] { copy_moves(); }},
                {"cancel", tr("Cancel"), close, Look::quiet}});
}

void SaveCard::save(const std::string& extension, Fonts& fonts) {
    fs::path file = typed_path(path_.text(), desk_.folder);
    std::error_code ignored;
    if (fs::is_directory(file, ignored)) file /= file_name_for(study_.record());
    const std::string typed = lower_case(file.extension().string());
    if (typed != extension)
        file = (typed == ".sgf" || typed == ".png" ? file.replace_extension() : file).string() +
               extension;
    if (fs::exists(file, ignored) && std::exchange(warned_of_, file) != file) {
        complaint_ =
            tr("{} exists. Save again to replace it.", printable(file.filename().string()));
        return;
    }
    try {
        const bool as_record = extension == ".sgf";
        save_document(file, as_record ? write(study_.record(), records::Format::sgf)
                                      : picture_of(study_, desk_, fonts));
        if (as_record) study_.mark_saved();
        desk_.folder = file.parent_path();
        done_(tr("Saved {}.", printable(file.string())));
    } catch (const std::runtime_error& error) {
        complaint_ = tr("Nothing was saved: {}", printable(error.what()));
    }
}

/// The line in view, as far as it is shown.
void SaveCard::copy_moves() {
    records::Record shown{.size = study_.record().size,
                          .players = study_.record().players,
                          .setup = study_.record().setup,
                          .to_move = study_.record().to_move};
    records::NodeId node = records::GameTree::root;
    for (const auto& [move, colour] : study_.line(study_.ply()).steps)
        node = shown.tree.add(node, move, colour);
    try {
        const std::string moves = printable(write(shown, records::Format::moves));
        copy_to_clipboard(moves);
        desk_.loose_size = shown.size;
        done_(tr("Copied {}.", moves));
    } catch (const records::RecordError& error) {
        complaint_ = explain(error.problem());
    }
}

}  // namespace gomoku::client::window

#include "save_dialog.hpp"

#include <algorithm>

#include "gomoku/client/wording.hpp"
#include "gomoku/client/wording_review.hpp"
#include "gomoku/present/annotate.hpp"
#include "gomoku/records/write.hpp"

#include "client/window/board/study_picture.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/text_field.hpp"
#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {

namespace fs = std::filesystem;

namespace {

/// The date and the players' names, without characters that are unsafe in a path or a shell.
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

SaveDialog::SaveDialog(AppContext& context, Study& study, const Analyst& analyst,
                       std::function<void(std::string)> done)
    : context_(context),
      study_(study),
      analyst_(analyst),
      done_(std::move(done)),
      path_(max_path_length, (context.folder / file_name_for(study.record())).string()) {}

void SaveDialog::draw(Ui& ui) {
    Canvas& canvas = ui.canvas();
    const auto close = [this] { done_({}); };
    const auto saver = [this, &fonts = canvas.fonts()](const char* extension) {
        return [this, &fonts, extension] { choose_file(extension, fonts); };
    };
    Rect area = draw_modal(ui, canvas.bounds(), 620, 240, close);
    const Rect buttons = cut_bottom(area, button_height, gap);
    canvas.text(tr("Save"), cut_top(area, 32, gap), heading_style);
    caption(ui, area, tr("File"));
    text_field(ui, cut_top(area, 36, gap), "path", path_, "", saver(".sgf"));
    ui.set_default_focus("path");
    if (path_.text() != checked_path_) existing_file_.clear();
    if (existing_file_.empty()) {
        canvas.paragraph(error_, area, warning_style);
    } else {
        // Placed away from the Save buttons, so that a double click cannot overwrite a file.
        Rect row = cut_top(area, button_height);
        button_at_right(
            ui, row,
            {"replace", tr("Replace"),
             [this, &fonts = canvas.fonts()] { save(std::exchange(existing_file_, {}), fonts); },
             ButtonStyle::danger});
        canvas.text(tr("{} exists. All that is in it would be lost.",
                       printable(existing_file_.filename().string())),
                    row, warning_style);
    }
    button_row(ui, buttons,
               {{"sgf", tr("Save as SGF"), saver(".sgf"), ButtonStyle::primary},
                {"png", tr("Save as picture"), saver(".png")},
                {"copy", tr("Copy the moves"), [this] { copy_moves(); }},
                {"cancel", tr("Cancel"), close, ButtonStyle::quiet}});
}

void SaveDialog::choose_file(const std::string& extension, Fonts& fonts) {
    fs::path file = typed_path(path_.text(), context_.folder);
    std::error_code ignored;
    if (fs::is_directory(file, ignored)) file /= file_name_for(study_.record());
    const std::string typed = lower_case(file.extension().string());
    if (typed != extension)
        file = (typed == ".sgf" || typed == ".png" ? file.replace_extension() : file).string() +
               extension;
    error_.clear();
    checked_path_ = path_.text();
    existing_file_ = fs::exists(file, ignored) ? file : fs::path();
    if (existing_file_.empty()) save(file, fonts);
}

std::string SaveDialog::as_sgf() const {
    records::Record record = study_.record();
    if (analyst_.review() && !analyst_.is_reviewing())
        present::annotate(record, analyst_.reviewed_nodes(), *analyst_.review());
    return write(record, records::Format::sgf);
}

void SaveDialog::save(const fs::path& file, Fonts& fonts) {
    try {
        const bool as_record = lower_case(file.extension().string()) == ".sgf";
        save_document(file, as_record ? as_sgf() : picture_of(study_, context_.assets, fonts));
        if (as_record) study_.mark_saved();
        context_.folder = file.parent_path();
        done_(tr("Saved {}.", printable(file.string())));
    } catch (const std::runtime_error& error) {
        error_ = tr("Nothing was saved: {}", printable(error.what()));
    }
}

/// Copies the moves up to the position shown.
void SaveDialog::copy_moves() {
    existing_file_.clear();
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
        context_.default_board_size = shown.size;
        done_(tr("Copied {}.", moves));
    } catch (const records::RecordError& error) {
        error_ = explain(error.problem());
    }
}

}  // namespace gomoku::client::window

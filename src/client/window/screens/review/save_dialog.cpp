#include "save_dialog.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "gomoku/client/wording.hpp"
#include "gomoku/client/wording_review.hpp"
#include "gomoku/core/text.hpp"
#include "gomoku/present/annotate.hpp"
#include "gomoku/records/write.hpp"

#include "client/window/board/study_picture.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/text_field.hpp"
#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {

namespace fs = std::filesystem;

namespace {

/// The first is the only one that keeps everything.
constexpr std::array<std::string_view, 4> saved_extensions{".sgf", ".psq", ".txt", ".png"};

std::optional<std::size_t> saved_format_of(const fs::path& file) {
    const auto* found = std::ranges::find(saved_extensions, lower_case(file.extension().string()));
    if (found == saved_extensions.end()) return std::nullopt;
    return found - saved_extensions.begin();
}

fs::path with_format(fs::path file, std::size_t format) {
    if (saved_format_of(file)) file.replace_extension();
    return file += saved_extensions[format];
}

/// What the record is known by, without characters that are unsafe in a path or a shell.
std::string file_name_for(const records::Record& record) {
    constexpr std::size_t longest = 60;
    std::string known =
        printable(fmt::format("{} {} {}", record.players[0], record.players[1], record.name));
    if (known.empty()) known = record.event;
    std::u32string name;
    for (const char32_t c : from_utf8(record.date + " " + known)) {
        const bool plain = c > 0x7F || std::isalnum(static_cast<int>(c)) != 0;
        if (plain || (!name.empty() && name.back() != '-')) name += plain ? c : U'-';
    }
    name.resize(std::min(name.find_last_not_of('-') + 1, longest));
    return name.empty() ? "gomoku" : to_utf8(name);
}

}  // namespace

SaveDialog::SaveDialog(StudyState& state, std::function<void(const fs::path&)> done)
    : state_(state),
      done_(std::move(done)),
      files_(state.context.folder,
             {[](const fs::path& file) { return saved_format_of(file).has_value(); },
              tr("This folder has no files in the formats below.")},
             [this](const fs::path& file) {
                 const bool is_listed = file == state_.context.folder / file.filename();
                 set_name(is_listed ? file.filename() : file);
             }) {
    const fs::path own = state.file.path.filename();
    set_name(own.empty() ? with_format(file_name_for(state.study.record()), 0)
                         : fs::path(own).replace_extension(saved_extensions[0]));
    name_.select_all();
}

void SaveDialog::draw(Ui& ui) {
    Canvas& canvas = ui.canvas();
    const auto close = [this] { done_({}); };
    const auto submit = [this, &fonts = canvas.fonts()] { choose_file(fonts); };
    if (name_.text() != checked_name_ || state_.context.folder != checked_folder_) {
        existing_file_.clear();
        error_.clear();
    }
    format_ = saved_format_of(name_.text()).value_or(format_);

    Rect area = draw_modal(ui, canvas.bounds(), 640, 540, close);
    Rect buttons = cut_bottom(area, button_height, gap);
    const Rect message = cut_bottom(area, button_height + 4, gap);
    const Rect name = cut_bottom(area, button_height, gap);
    const Rect formats = cut_bottom(area, 32, gap);
    canvas.text(tr("Save"), cut_top(area, 32, gap), heading_style);
    files_.draw(ui, area);
    choice(ui, formats, "format", {"SGF", "Piskvork", tr("Moves as text"), tr("Picture")}, format_,
           [this](std::size_t format) {
               format_ = format;
               if (!name_.text().empty()) set_name(with_format(name_.text(), format));
           });
    text_field(ui, name, "name", name_, tr("File name"), submit);
    ui.set_default_focus("name");
    draw_message(ui, message);
    button_row(
        ui, cut_right(buttons, 260),
        {{"cancel", tr("Cancel"), close}, {"write", tr("Save"), submit, ButtonStyle::primary}});
}

void SaveDialog::draw_message(Ui& ui, Rect area) {
    if (!error_.empty()) return ui.canvas().paragraph(error_, area, warning_style);
    if (existing_file_.empty()) {
        const std::array<std::string, saved_extensions.size()> keeps{
            tr("SGF keeps everything: variations, comments, marks and the review."),
            tr("The psq format keeps only the board, the names and the main line."),
            tr("A move string keeps only the main line, not even the board's size."),
            tr("A picture shows the position in view, with numbered stones.")};
        return ui.canvas().paragraph(keeps[format_], area, note_style);
    }
    // Placed away from the Save button, so that a double click cannot overwrite a file.
    button_at_right(
        ui, area,
        {"replace", tr("Replace"),
         [this, &fonts = ui.canvas().fonts()] { save(std::exchange(existing_file_, {}), fonts); },
         ButtonStyle::danger});
    ui.canvas().text(tr("{} exists. All that is in it would be lost.",
                        printable(existing_file_.filename().string())),
                     area, warning_style);
}

void SaveDialog::set_name(const fs::path& name) {
    name_ = TextEdit(max_path_length, name.string());
}

void SaveDialog::choose_file(Fonts& fonts) {
    fs::path file = typed_path(name_.text(), state_.context.folder);
    std::error_code ignored;
    if (fs::is_directory(file, ignored)) file /= file_name_for(state_.study.record());
    if (!saved_format_of(file)) file = with_format(file, format_);
    error_.clear();
    checked_name_ = name_.text();
    checked_folder_ = state_.context.folder;
    const bool is_own =
        file == state_.file.path && state_.file.written == fs::last_write_time(file, ignored);
    existing_file_ = !is_own && fs::exists(file, ignored) ? file : fs::path();
    if (existing_file_.empty()) save(file, fonts);
}

std::string SaveDialog::content_for(const fs::path& file, Fonts& fonts) const {
    const auto format = records::format_by_extension(file);
    if (!format) return picture_of(state_.study, state_.context.assets, fonts);
    records::Record record = state_.study.record();
    const Analyst& analyst = state_.analyst;
    if (format == records::Format::sgf && analyst.review() && !analyst.is_reviewing())
        present::annotate(record, analyst.reviewed_nodes(), *analyst.review());
    return write(record, *format);
}

void SaveDialog::save(const fs::path& file, Fonts& fonts) {
    try {
        save_document(file, content_for(file, fonts));
        if (saved_format_of(file) == 0U) {
            state_.file = {file, fs::last_write_time(file)};
            state_.study.mark_saved();
        }
        state_.context.folder = file.parent_path();
        done_(file);
    } catch (const records::RecordError& error) {
        error_ = tr("Nothing was saved: {}", explain(error.problem()));
    } catch (const std::runtime_error& error) {
        error_ = tr("Nothing was saved: {}", printable(error.what()));
    }
}

}  // namespace gomoku::client::window

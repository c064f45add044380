#include <variant>

#include "gomoku/client/worker.hpp"
#include "gomoku/records/read.hpp"

#include "client/window/screens/screen.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/text_field.hpp"
#include "client/window/ui/widgets.hpp"
#include "record_row.hpp"

namespace gomoku::client::window {
namespace {

using Outcome = std::variant<records::Reading, records::Problem, std::string>;

class RecordScreen final : public Screen {
public:
    /// `read` runs on another thread: a database of games takes seconds.
    template <class Read>
    RecordScreen(AppContext& context, std::string name, Read read)
        : context_(context),
          name_(std::move(name)),
          reader_(context.network,
                  [read = std::move(read)](const auto& report, const std::stop_token&) {
                      try {
                          report(read());
                      } catch (const records::RecordError& error) {
                          report(error.problem());
                      } catch (const std::exception& error) {
                          report(printable(error.what()));
                      }
                  }) {}

    bool update(Instant /*now*/) override {
        if (filter_.text() != filtered_by_) apply_filter();
        auto outcome = reader_.take();
        if (!outcome) return false;
        if (const auto* problem = std::get_if<records::Problem>(&*outcome))
            failure_ = explain(*problem);
        if (const auto* other = std::get_if<std::string>(&*outcome)) failure_ = *other;
        if (!failure_.empty()) return true;
        reading_ = std::get<records::Reading>(std::move(*outcome));
        if (reading_.format == records::Format::lib) {
            // RenLib is a renju program, and its files hold neither a rule nor a title.
            reading_.records.front().rule = Rule::renju;
            reading_.records.front().event = name_;
        }
        if (reading_.records.size() == 1 && reading_.warnings.empty()) {
            context_.next_screen = review_screen(context_, std::move(reading_.records.front()));
            reading_ = {};
        }
        apply_filter();
        return true;
    }

    void draw(Ui& ui) override {
        Rect area = list_page(ui.canvas().bounds());
        Rect header = cut_top(area, button_height, 2 * gap);
        button_at_right(ui, header, {"back", tr("Back"), [this] { context_.going_back = true; }});
        if (reading_.records.size() > 1) {
            text_field(ui, cut_right(header, 230, gap), "filter", filter_,
                       tr("Find a player, event or date"), [&ui] { ui.focus(ListView::id); });
        }
        ui.canvas().text(name_, header, heading_style);
        if (!reading_.warnings.empty()) draw_warnings(ui, area);
        if (!failure_.empty()) {
            area = inset(area, 80, area.height / 3);
            return ui.canvas().paragraph(failure_, area,
                                         {16, theme::warning, false, Align::centre});
        }
        const std::string empty_text =
            reading_.records.empty() ? tr("Reading…") : tr("No game matches.");
        list_.draw(ui, area,
                   {static_cast<int>(shown_.size()), [this](int index) { return row(index); },
                    [this](int index) {
                        context_.pushed_screen =
                            review_screen(context_, reading_.records[shown_[index]]);
                    },
                    empty_text});
        ui.set_default_focus(ListView::id);
    }

    void key(const Key& key) override {
        if (key.code == Key::Code::escape) context_.going_back = true;
    }

    std::string title() const override { return name_; }

private:
    ListRow row(int index) const {
        ListRow row = row_for(reading_.records[shown_[index]]);
        // Warnings count the skipped games too, so these numbers would disagree with theirs.
        if (reading_.warnings.empty())
            row.title = fmt::format("{}.  {}", shown_[index] + 1, row.title);
        return row;
    }

    void draw_warnings(Ui& ui, Rect& area) {
        const float height = warning_style.line_height() + 2;
        const auto count = static_cast<int>(reading_.warnings.size());
        Rect rows = cut_top(area, height * static_cast<float>(std::min(count, 3)) + 1, gap);
        const auto [first, end] =
            warnings_.show(ui, {.id = "warnings", .area = rows}, count, height);
        for (int index = first; index < end; ++index)
            ui.canvas().text(explain(reading_.warnings[index]), cut_top(rows, height),
                             warning_style);
    }

    void apply_filter() {
        filtered_by_ = filter_.text();
        const std::string wanted = lower_case(printable(filtered_by_));
        const auto has = [&](const std::string& text) {
            return lower_case(text).find(wanted) != std::string::npos;
        };
        shown_.clear();
        for (std::size_t index = 0; index < reading_.records.size(); ++index) {
            const records::Record& record = reading_.records[index];
            if (has(record.date) || has(record.event) || std::ranges::any_of(record.players, has))
                shown_.push_back(index);
        }
        list_ = {};
    }

    AppContext& context_;
    std::string name_;
    std::string failure_;
    records::Reading reading_;
    TextEdit filter_{max_name_length};
    std::string filtered_by_;
    std::vector<std::size_t> shown_;
    ListView list_;
    Scroller warnings_;
    Worker<Outcome> reader_;
};

}  // namespace

std::unique_ptr<Screen> record_screen(AppContext& context, const std::filesystem::path& file,
                                      const std::string& encoding) {
    return std::make_unique<RecordScreen>(
        context, printable(file.filename().string()),
        [file, options = records::ReadOptions{encoding, context.default_board_size}] {
            return records::read_file(file, options);
        });
}

std::unique_ptr<Screen> pasted_record_screen(AppContext& context, std::string text) {
    return std::make_unique<RecordScreen>(
        context, tr("Paste moves"), [text = std::move(text), size = context.default_board_size] {
            return records::read_bytes(text, {.size = size});
        });
}

}  // namespace gomoku::client::window

#include <functional>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <utility>
#include <variant>

#include "gomoku/client/my_games.hpp"
#include "gomoku/client/worker.hpp"
#include "gomoku/records/read.hpp"

#include "client/study/record_sides.hpp"
#include "client/window/screens/common_widgets.hpp"
#include "client/window/screens/review/study_screens.hpp"
#include "client/window/screens/screens.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/text_field.hpp"
#include "client/window/ui/widgets.hpp"
#include "reading_notice.hpp"
#include "record_row.hpp"

namespace gomoku::client::window {
namespace {

struct Outcome {
    records::Reading reading;
    std::variant<std::monostate, records::Problem, std::string> failure;
};

/// Runs on another thread, since a database of games takes seconds. It may be called again.
using ReadGames = std::function<records::Format(const std::string& encoding,
                                                const records::ReadHandlers& handlers)>;

Outcome outcome_of(const ReadGames& read, const std::string& encoding,
                   const std::stop_token& stop) {
    Outcome outcome;
    records::Reading& reading = outcome.reading;
    records::ReadHandlers handlers = records::handlers_into(reading);
    handlers.game = [&, keep = handlers.game](records::Record record) {
        if (stop.stop_requested()) throw std::runtime_error("nobody waits for the games");
        keep(std::move(record));
    };
    try {
        reading.format = read(encoding, handlers);
        return outcome;
    } catch (const records::RecordError& error) {
        outcome.failure = error.problem();
    } catch (const std::exception& error) {
        outcome.failure = printable(error.what());
    }
    return {{.guessed_encoding = reading.guessed_encoding}, outcome.failure};
}

/// Lists a file's games. A lone game is shown at once, by a review screen inside this one for as
/// long as there is a notice to lay over it.
class RecordScreen final : public Screen {
public:
    RecordScreen(AppContext& context, std::string name, ReadGames read, const std::string& encoding,
                 std::filesystem::path file = {}, std::optional<GameOutcome> kept = {})
        : context_(context),
          name_(std::move(name)),
          file_(std::move(file)),
          kept_(kept),
          read_(std::move(read)) {
        start_reading(encoding);
    }

    bool update(Instant now) override {
        const bool changed = board_ && board_->update(now);
        if (filter_.text() != filtered_by_) apply_filter();
        auto outcome = reader_->take();
        if (!outcome) return changed;
        arrived_ = std::move(outcome);
        return true;
    }

    void draw(Ui& ui) override {
        if (arrived_) show(*std::exchange(arrived_, std::nullopt));
        if (!board_) return draw_list(ui);
        board_->draw(ui);
        if (!shows_notice()) return;
        Rect area = inset(BoardLayout(ui.canvas().bounds()).board, gap, gap);
        draw_notice(ui, cut_bottom(area, notice_.height(ui.canvas(), area.width)));
    }

    void key(const Key& key) override {
        const bool escapes = key.code == Key::Code::escape;
        if (!board_) {
            context_.going_back = escapes;
        } else if (escapes && shows_notice()) {
            notice_ = {};
        } else {
            board_->key(key);
        }
    }

    std::string title() const override { return board_ ? board_->title() : name_; }
    bool has_unsaved_work() const override { return board_ && board_->has_unsaved_work(); }
    bool may_close() override { return !board_ || board_->may_close(); }

private:
    bool shows_notice() const { return !notice_.empty() && !board_->has_dialog(); }

    void start_reading(const std::string& encoding) {
        reader_.emplace(context_.network,
                        [read = read_, encoding](const auto& report, const std::stop_token& stop) {
                            report(outcome_of(read, encoding, stop));
                        });
    }

    void choose_encoding(const std::string& encoding) {
        chosen_encoding_ = encoding;
        start_reading(encoding);
    }

    void show(Outcome outcome) {
        // The board could be changed while the file was read again.
        if (has_unsaved_work()) return;
        board_.reset();
        failure_.clear();
        if (const auto* problem = std::get_if<records::Problem>(&outcome.failure))
            failure_ = explain(*problem);
        if (const auto* other = std::get_if<std::string>(&outcome.failure)) failure_ = *other;
        reading_ = std::move(outcome.reading);
        // The notice has words of its own for a doubtful guess.
        std::erase_if(reading_.warnings, [this](const records::Problem& warning) {
            return std::holds_alternative<std::monostate>(warning.place) &&
                   warning.cause.arguments == std::vector{reading_.guessed_encoding};
        });
        std::vector<std::string> warnings;
        for (const records::Problem& warning : reading_.warnings)
            warnings.push_back(explain(warning));
        const bool guessed = !reading_.guessed_encoding.empty();
        notice_ = {std::move(warnings), guessed ? reading_.guessed_encoding : chosen_encoding_,
                   guessed};
        if (reading_.records.size() == 1) show_only_game();
        apply_filter();
    }

    void show_only_game() {
        records::Record record = std::move(reading_.records.front());
        if (reading_.format == records::Format::lib) {
            // RenLib is a renju program, and its files hold neither a rule nor a title.
            record.rule = Rule::renju;
            record.event = name_;
        }
        // Saving must not invite the player to replace a file that was read only in part.
        const std::filesystem::path file = reading_.warnings.empty() ? file_ : "";
        reading_ = {};
        const auto own = kept_ ? own_colour_in_kept(record, *kept_) : std::nullopt;
        (notice_.empty() ? context_.next_screen : board_) =
            study_screen(context_, Study(std::move(record)), file, own);
    }

    void draw_notice(Ui& ui, Rect card) {
        ReadingNotice::Actions actions{.close = [this] { notice_ = {}; }};
        if (!has_unsaved_work())
            actions.choose_encoding = [this](const std::string& name) { choose_encoding(name); };
        notice_.draw(ui, card, actions);
    }

    void draw_list(Ui& ui) {
        Rect area = list_page(ui.canvas().bounds());
        Rect header = cut_top(area, button_height, 2 * gap);
        button_at_right(ui, header, back_button(context_));
        if (reading_.records.size() > 1) {
            text_field(ui, cut_right(header, 230, gap), "filter", filter_,
                       tr("Find a name, event or date"), [&ui] { ui.focus(ListView::id); });
        }
        ui.canvas().text(name_, header, heading_style);
        if (!notice_.empty())
            draw_notice(ui, cut_top(area, notice_.height(ui.canvas(), area.width), gap));
        if (!failure_.empty()) return draw_page_message(ui, area, failure_, theme::warning);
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

    ListRow row(int index) const {
        ListRow row = row_for(reading_.records[shown_[index]]);
        // Warnings count the skipped games too, so these numbers would disagree with theirs.
        if (reading_.warnings.empty())
            row.title = fmt::format("{}.  {}", shown_[index] + 1, row.title);
        return row;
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
            if (has(record.name) || has(record.date) || has(record.event) ||
                std::ranges::any_of(record.players, has))
                shown_.push_back(index);
        }
        list_ = {};
    }

    AppContext& context_;
    std::string name_;
    /// Empty if a study should not be saved there.
    std::filesystem::path file_;
    /// Set for a game that was played and kept here.
    std::optional<GameOutcome> kept_;
    ReadGames read_;
    std::string chosen_encoding_;
    std::string failure_;
    records::Reading reading_;
    TextEdit filter_{max_name_length};
    std::string filtered_by_;
    std::vector<std::size_t> shown_;
    ListView list_;
    ReadingNotice notice_;
    std::unique_ptr<Screen> board_;
    /// It waits until this screen is on top, because one above it may refer to the board.
    std::optional<Outcome> arrived_;
    std::optional<Worker<Outcome>> reader_;
};

}  // namespace

std::unique_ptr<Screen> record_screen(AppContext& context, const std::filesystem::path& file,
                                      const std::string& encoding) {
    std::error_code ignored;
    const std::filesystem::path whole = std::filesystem::absolute(file, ignored).lexically_normal();
    const bool is_kept =
        std::filesystem::equivalent(whole.parent_path(), my_games_folder(), ignored);
    return std::make_unique<RecordScreen>(
        context, printable(file.filename().string()),
        [file, size = context.default_board_size](const std::string& name,
                                                  const records::ReadHandlers& handlers) {
            return records::stream_games(file, {name, size}, handlers);
        },
        encoding, is_kept ? "" : whole,
        is_kept ? std::optional(read_kept_name(whole).outcome) : std::nullopt);
}

std::unique_ptr<Screen> pasted_record_screen(AppContext& context, std::string text) {
    // The clipboard holds UTF-8, whatever the text declares.
    return std::make_unique<RecordScreen>(
        context, tr("Paste moves"),
        [text = std::move(text), size = context.default_board_size](
            const std::string& name, const records::ReadHandlers& handlers) {
            std::istringstream input(text);
            return records::stream_games(input, {name, size}, handlers);
        },
        "UTF-8");
}

}  // namespace gomoku::client::window

#include <optional>
#include <random>
#include <string>
#include <vector>

#include "gomoku/present/names.hpp"
#include "gomoku/present/puzzle_text.hpp"

#include "client/puzzles/puzzle_trainer.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/menu.hpp"
#include "learn_screens.hpp"
#include "puzzle_view.hpp"

namespace gomoku::client::window {
namespace {

std::string theme_text(std::optional<puzzles::Theme> chosen) {
    return chosen ? present::label(*chosen) : tr("All themes");
}

class PuzzleScreen final : public Screen {
public:
    PuzzleScreen(AppContext& context, FirstPuzzle first)
        : context_(context),
          trainer_(context.network, context.puzzle_store, first,
                   {context.preferences.renju_puzzles ? Rule::renju : Rule::freestyle},
                   std::random_device()()) {}

    bool update(Instant now) override { return view_.update(now); }

    void draw(Ui& ui) override {
        Rect area = view_.draw(ui, words());
        const Rect themes = cut_bottom(area, 32, 4);
        choice(ui, cut_bottom(area, 32, 4), "rule",
               {present::label(Rule::freestyle), present::label(Rule::renju)},
               trainer_.filter().rule == Rule::renju ? 1 : 0,
               [this](std::size_t index) { choose_renju(index == 1); });
        ui.canvas().text(tr("What to practise"), cut_bottom(area, 18), note_style);
        button(ui, themes,
               {"theme", theme_text(trainer_.filter().theme) + "…", [this] { open_menu(); },
                trainer_.filter().theme ? ButtonStyle::selected : ButtonStyle::normal});
        if (themes_.empty()) return;
        menu_.draw(ui, {themes.left + themes.width, themes.top - 4}, themes_,
                   [this] { themes_.clear(); });
    }

    void key(const Key& key) override {
        if (themes_.empty()) return key.is_shortcut('t') ? open_menu() : view_.key(key);
        if (key.code == Key::Code::escape) themes_.clear();
    }

    std::string title() const override { return view_.title(words()); }

private:
    PuzzleWords words() const {
        const auto& hand = trainer_.hand();
        if (!hand) return {tr("Puzzles")};
        const puzzles::Puzzle& puzzle = hand->attempt.puzzle;
        const bool is_daily = hand->source == puzzles::Source::daily;
        const int rating = context_.puzzle_store.progress().rating;
        const int change = hand->rating_change.value_or(0);
        const std::string rated = change == 0 ? tr("Your rating: {}", rating)
                                              : tr("Your rating: {} ({:+})", rating, change);
        const bool is_rated = hand->source == puzzles::Source::rated;
        return {
            is_daily ? present::label(hand->source) : tr("Puzzles"),
            present::dotted({present::label(puzzle.position.rule),
                             is_rated || is_daily ? rated : present::label(hand->source)}),
            present::task_text(puzzle),
            present::dotted({present::label(puzzle.theme), present::label(puzzle.difficulty()),
                             change == 0 ? tr("Rating unchanged") : tr("Rating {:+}", change)})};
    }

    void choose_renju(bool renju) {
        context_.preferences.renju_puzzles = renju;
        trainer_.set_filter({renju ? Rule::renju : Rule::freestyle, trainer_.filter().theme});
    }

    void open_menu() {
        const auto add = [this](std::optional<puzzles::Theme> chosen) {
            const puzzles::Filter filter{trainer_.filter().rule, chosen};
            if (shipped_where(filter).empty()) return;
            themes_.push_back({std::to_string(themes_.size()), theme_text(chosen), 0,
                               [this, filter] { trainer_.set_filter(filter); }, "",
                               filter == trainer_.filter()});
        };
        menu_ = {};
        add(std::nullopt);
        for (const puzzles::Theme each : all_of<puzzles::Theme>()) add(each);
    }

    AppContext& context_;
    PuzzleTrainer trainer_;
    PuzzleView view_{context_, trainer_};
    /// Empty unless the menu is open.
    std::vector<MenuItem> themes_;
    Menu menu_;
};

}  // namespace

std::unique_ptr<Screen> puzzle_screen(AppContext& context, FirstPuzzle first) {
    return std::make_unique<PuzzleScreen>(context, first);
}

}  // namespace gomoku::client::window

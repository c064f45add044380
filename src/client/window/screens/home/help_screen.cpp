#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "gomoku/client/wording.hpp"

#include "client/window/screens/common_widgets.hpp"
#include "client/window/screens/screens.hpp"
#include "client/window/screens/settings/settings_edit.hpp"
#include "client/window/ui/layout.hpp"

namespace gomoku::client::window {
namespace {

using HelpRows = std::vector<std::pair<std::string, std::string>>;

HelpRows rule_help() {
    HelpRows rows;
    for (const Rule rule : all_of<Rule>()) rows.emplace_back(label(rule), meaning(rule));
    return rows;
}

HelpRows opening_help() {
    HelpRows rows;
    for (const Rule rule : {Rule::standard, Rule::renju}) {
        for (const Opening opening : openings_for(rule)) {
            if (opening != Opening::none && is_for_renju(opening) == (rule == Rule::renju))
                rows.emplace_back(label(opening), meaning(opening));
        }
    }
    return rows;
}

HelpRows play_help() {
    return {
        {tr("Play online"), tr("Enter the host of a relay, or paste a friend's link. Without a "
                               "room code, you play whoever comes next.")},
        {tr("New room"), tr("Choose the rules, then press Invite. The link works in any browser.")},
        {tr("Host for my network"),
         tr("With no relay, this computer is one, for friends on the same network.")},
        {tr("Share this screen"), tr("Take turns here, with or without computers and a clock.")}};
}

HelpRows key_help() {
    return {{"h8, Enter", tr("Places a stone on that point")},
            {tr("Arrows, Enter"), tr("The same, with a cursor")},
            {"Ctrl+Enter", tr("Sends the marked fifth moves")},
            {tr("Any other text"), tr("Goes to the chat")},
            {"PgUp, PgDn", tr("A move back or on, as does the wheel")},
            {"Home, End", tr("The first or the latest position")},
            {"Ctrl+Z", tr("Take back")},
            {"Ctrl+H", tr("Hint")},
            {"Ctrl+N", tr("Numbers")},
            {"Ctrl+B", tr("Background")},
            {"Ctrl+M", tr("Sound")},
            {"Tab", tr("The next field or button")},
            {"Esc", tr("Cancel")}};
}

HelpRows study_help() {
    return {
        {tr("Review"), tr("Goes through the line in view, and shows where it went wrong.")},
        {tr("Analyse"), tr("Shows the three best moves. Click a move of a line to step through it, "
                           "or to add it to the tree.")},
        {tr("Solve"), tr("Proves a win by fours or by threats, or finds every defence.")},
        {tr("Marks"), tr("Clicks put labels and shapes on the board, in place of stones.")},
        {tr("Set up"), tr("Enter any position, with its rule, its size and who is to move.")},
        {tr("Tree"),
         tr("Click a move to go there. A blue dot means a comment or marks, and + means "
            "more variations.")}};
}

HelpRows study_key_help() {
    return {{tr("Left, Right"), tr("A move back or on")},
            {tr("Up, Down"), tr("Another variation")},
            {"Home, End", tr("The first or the latest position")},
            {"Esc", tr("Back to the main line")},
            {"Ctrl+U", tr("Make this the main line")},
            {"Delete", tr("Delete this variation")},
            {"Ctrl+Z, Y", tr("Undo, redo")},
            {"Ctrl+K, M", tr("Comment, marks")},
            {"Ctrl+R, L", tr("Review, analyse")},
            {"Ctrl+F, T", tr("Win by fours, by threats")},
            {"Ctrl+D", tr("Defences; with Shift, to fours")},
            {"Ctrl+G, A", tr("Show the best line, add it")},
            {"Ctrl+O", tr("Show why a move loses")},
            {"Ctrl+E", tr("Set up a position")},
            {"Ctrl+P", tr("Play from here")},
            {"Ctrl+S, C", tr("Save, copy the moves")},
            {"Ctrl+N", tr("Numbers")}};
}

HelpRows puzzle_help() {
    return {{tr("Puzzles"), tr("Any move that keeps the win, or stops your opponent's, is right. "
                               "Your rating picks the next puzzle.")},
            {tr("Hint"),
             tr("First what to look for, and then the move. A puzzle with a hint is not rated.")},
            {tr("Due"), tr("Puzzles that you failed come back later. Review a game of yours, and "
                           "what you missed in it becomes a puzzle too.")},
            {tr("First lesson"), tr("Learn the game in five minutes.")}};
}

HelpRows puzzle_key_help() {
    return {{"h8, Enter", tr("Places a stone on that point")},
            {tr("Arrows, Enter"), tr("The same, with a cursor")},
            {tr("Left, Right"), tr("Through a refutation or a solution")},
            {"Ctrl+H", tr("Hint")},
            {"Ctrl+G", tr("Show the solution")},
            {"Ctrl+N", tr("Next puzzle")},
            {"Ctrl+T", tr("What to practise")},
            {"Ctrl+L", tr("Study board")},
            {"Ctrl+M", tr("Sound")},
            {"Esc", tr("Back")}};
}

void draw_help_rows(Canvas& canvas, Rect& area, const HelpRows& rows, float term_width,
                    float spacing) {
    for (const auto& [term, text] : rows) {
        Rect right = area;
        Rect left = cut_left(right, term_width, gap);
        canvas.paragraph(term, left, {14, theme::text, true});
        canvas.paragraph(text, right, {14, theme::muted});
        cut_top(area, std::max(left.top, right.top) - area.top, spacing);
    }
}

void draw_play_help(Canvas& canvas, Rect area, float spacing) {
    canvas.text(tr("How to play"), cut_top(area, 54, gap), heading_style);
    canvas.paragraph(tr("Take turns to place a stone where two lines cross. Black begins. The "
                        "first to get five in a row, across, down or diagonally, wins."),
                     area, {15});
    cut_top(area, 2 * spacing + gap);
    draw_help_rows(canvas, area, rule_help(), 100, spacing);
    canvas.text(tr("With other people"), cut_top(area, 44), {18, theme::text, true});
    draw_help_rows(canvas, area, play_help(), area.width < 560 ? 100 : 160, spacing);
}

void draw_opening_help(Canvas& canvas, Rect area, float spacing) {
    canvas.text(tr("Opening rules"), cut_top(area, 54), heading_style);
    canvas.paragraph(tr("Black wins with best play, so championships even out the first moves. A "
                        "swap lets the other player take either colour. Where Black proposes "
                        "fifth moves, no two may be symmetric, and White keeps one."),
                     area, {14});
    cut_top(area, spacing + gap);
    draw_help_rows(canvas, area, opening_help(), 110, spacing);
}

void draw_study_help(Canvas& canvas, Rect area, float spacing) {
    canvas.text(tr("Study board"), cut_top(area, 54), heading_style);
    canvas.paragraph(tr("Each move that you play is kept in a tree of variations. One that gives a "
                        "position of the tree, even turned, mirrored or in another order, goes to "
                        "that position and its notes."),
                     area, {14});
    cut_top(area, spacing + gap);
    draw_help_rows(canvas, area, study_help(), 90, spacing);
}

void draw_puzzle_help(Canvas& canvas, Rect area, float spacing) {
    canvas.text(tr("Learn"), cut_top(area, 54), heading_style);
    draw_help_rows(canvas, area, puzzle_help(), 100, spacing);
}

enum class HelpPage : std::uint8_t { play, openings, study, learn };

class HelpScreen final : public Screen {
public:
    HelpScreen(AppContext& context, HelpPage page) : context_(context), page_(page) {}

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas();
        const BoardLayout layout(canvas.bounds());
        const float spacing = layout.panel.height < 640 ? 4 : 10;
        const Rect card{layout.board.left, layout.panel.top, layout.board.width,
                        layout.panel.height};
        canvas.fill(card, theme::card, theme::corner);
        constexpr std::array pages{draw_play_help, draw_opening_help, draw_study_help,
                                   draw_puzzle_help};
        constexpr std::array keys{key_help, key_help, study_key_help, puzzle_key_help};
        pages[static_cast<std::size_t>(page_)](canvas, inset(card, 20, 0), spacing);

        Rect area = layout.panel;
        const Rect back = cut_bottom(area, button_height, gap);
        choice(ui, cut_bottom(area, 32), "page",
               {tr("How to play"), tr("Opening rules"), tr("Study board"), tr("Learn")},
               static_cast<std::size_t>(page_),
               [this](std::size_t page) { page_ = static_cast<HelpPage>(page); });
        button(ui, back, back_button(context_));
        ui.set_default_focus("back");
        canvas.text(tr("Keys"), cut_top(area, 54, gap), heading_style);
        draw_help_rows(canvas, area, keys[static_cast<std::size_t>(page_)](), 110, spacing);
    }

    void key(const Key& key) override {
        if (key.code == Key::Code::escape || key.code == Key::Code::help)
            context_.going_back = true;
    }

    std::string title() const override { return tr("Help"); }

private:
    AppContext& context_;
    HelpPage page_;
};

}  // namespace

std::unique_ptr<Screen> help_screen(AppContext& context) {
    return std::make_unique<HelpScreen>(context, HelpPage::play);
}

std::unique_ptr<Screen> study_help_screen(AppContext& context) {
    return std::make_unique<HelpScreen>(context, HelpPage::study);
}

std::unique_ptr<Screen> puzzle_help_screen(AppContext& context) {
    return std::make_unique<HelpScreen>(context, HelpPage::learn);
}

}  // namespace gomoku::client::window

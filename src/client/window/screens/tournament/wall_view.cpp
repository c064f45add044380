#include "wall_view.hpp"

#include <algorithm>
#include <chrono>
#include <string>

#include "gomoku/client/wording.hpp"
#include "gomoku/client/wording_tournament.hpp"

#include "client/window/board/board_view.hpp"
#include "client/window/ui/widgets.hpp"
#include "tournament_layout.hpp"

namespace gomoku::client::window {
namespace {

constexpr const char* wall_id = "wall";

/// The player's points once it is decided, and until then their clock.
std::string wall_figure(const LiveBoard& live, std::size_t seat, Instant now) {
    const auto& points = live.board.summary.points;
    if (points) return seat < points->size() ? points_text((*points)[seat]) : "";
    const std::vector<Millis> clocks = live.clocks(now);
    return seat < clocks.size() ? clock_text(clocks[seat]) : "";
}

void draw_wall_player(Ui& ui, Rect row, const LiveBoard& live, std::size_t seat) {
    Canvas& canvas = ui.canvas();
    const WallBoard& board = live.board;
    const BoardSummary& summary = board.summary;
    if (seat >= summary.names.size()) return;
    const Vec centre = centre_of(cut_left(row, 12, 5));
    if (seat < board.colours.size() && board.colours[seat])
        canvas.disc(centre, 5,
                    board.colours[seat] == Colour::black ? sf::Color::Black : sf::Color::White);
    canvas.ring(centre, 6, theme::faint, 1);

    const bool on_turn = !summary.points && board.turn == Seat{seat};
    const bool won =
        summary.points && seat < summary.points->size() && (*summary.points)[seat] == 1;
    const bool missing =
        seat < summary.present.size() && !summary.present[seat] && !summary.real_board;
    TextStyle style{13, missing ? theme::placeholder : theme::text, on_turn || won};
    if (on_turn || won) style.colour = won ? theme::gold : theme::bright_accent;
    const std::string figure = wall_figure(live, seat, ui.now());
    canvas.text(figure, cut_right(row, canvas.width_of(figure, style), 4), style);
    canvas.text(entrant_name(summary.names[seat]), row, style);
}

}  // namespace

void WallView::draw(Ui& ui, Rect area) {
    const auto count = static_cast<int>(client_.wall().size());
    first_ = end_ = 0;
    if (count == 0) {
        ui.canvas().fill(area, theme::card, theme::corner);
        ui.canvas().text(client_.tournament()->round == 0 ? tr("No round has begun yet.") : "",
                         area, {15, theme::muted, false, Align::centre});
    } else {
        const WallLayout layout(area, count);
        columns_ = layout.columns;
        const auto [first_row, end_row] =
            scroller_.show(ui,
                           {.id = wall_id,
                            .area = area,
                            .key = [this](const Key& pressed) { return key(pressed); }},
                           (count + columns_ - 1) / columns_, layout.row_height());
        first_ = first_row * columns_;
        end_ = std::min(count, end_row * columns_);
        chosen_ = std::clamp(chosen_, first_, end_ - 1);
        for (int index = first_; index < end_; ++index)
            draw_card(ui, layout.card(index - first_), index);
    }
    count_ = client_.wall().size();
    drawn_ = versions();
}

bool WallView::is_stale() const {
    return count_ != client_.wall().size() || drawn_ != versions();
}

std::vector<Instant> WallView::versions() const {
    std::vector<Instant> times;
    const std::vector<LiveBoard>& boards = client_.wall();
    for (int index = first_; index < end_ && index < std::ssize(boards); ++index)
        times.push_back(boards[index].received);
    return times;
}

void WallView::draw_card(Ui& ui, Rect card, int index) {
    Canvas& canvas = ui.canvas();
    const LiveBoard& live = client_.wall()[index];
    const BoardSummary& summary = live.board.summary;
    const answer::Tournament& tournament = *client_.tournament();
    const bool ours =
        tournament.you && std::ranges::count(summary.members, tournament.you->member) > 0;
    const sf::Color face = ours ? theme::accent_tint : theme::card;
    canvas.fill(card, ui.pointer_within(card) ? blend(face, sf::Color::White, 0.1F) : face,
                theme::corner);
    if (index == chosen_ && ui.shows_focus(wall_id))
        canvas.outline(card, theme::text, theme::corner, 2);

    Rect area = inset(card, WallLayout::padding, WallLayout::padding);
    Rect head = cut_top(area, WallLayout::line - 2, 2);
    const TextStyle number{13, theme::text, true};
    const std::string label = std::to_string(summary.board);
    canvas.text(label, cut_left(head, canvas.width_of(label, number), gap), number);
    canvas.text(board_status(summary), head, {12, theme::muted, false, Align::right});
    draw_small_board(canvas, cut_top(area, area.width, 2), tournament.settings.rules().size,
                     live.board.position, live.board.last);
    for (const std::size_t seat : {0U, 1U})
        draw_wall_player(ui, cut_top(area, WallLayout::line), live, seat);
    // All clocks tick together, so that a wall costs one frame a second, not one for each board.
    if (live.board.running && !summary.points)
        ui.redraw_at(std::chrono::floor<std::chrono::seconds>(ui.now()) + std::chrono::seconds(1));
    ui.add(
        {.id = wall_id + label, .area = card, .click = [this, summary](Vec) { open_(summary); }});
}

bool WallView::key(const Key& key) {
    const auto count = static_cast<int>(client_.wall().size());
    if (count == 0) return false;
    if (key.code == Key::Code::enter) {
        open_(client_.wall()[std::min(chosen_, count - 1)].board.summary);
        return true;
    }
    const auto next = scroller_.index_after(key, chosen_, count - 1, columns_);
    if (!next) return false;
    chosen_ = *next;
    scroller_.reveal(chosen_ / columns_);
    return true;
}

}  // namespace gomoku::client::window

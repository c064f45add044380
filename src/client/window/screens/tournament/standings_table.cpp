#include "standings_table.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "gomoku/client/wording_tournament.hpp"
#include "gomoku/i18n/translate.hpp"

#include "client/window/ui/layout.hpp"
#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {
namespace {

constexpr float standings_row_height = 30;
constexpr float round_width = 28;
constexpr float score_width = 70;
constexpr float place_width = 32;
constexpr float least_name_width = 150;

/// Where each cell of one row goes.
struct StandingsColumns {
    StandingsColumns(Rect row, int rounds_shown)
        : name(inset(row, gap, 0)),
          place(cut_left(name, place_width, 12)),
          berger(cut_right(name, score_width)),
          buchholz(cut_right(name, score_width)),
          points(cut_right(name, score_width - 14)),
          rounds(cut_right(name, round_width * static_cast<float>(rounds_shown), gap)) {}

    Rect name;
    Rect place;
    Rect berger;
    Rect buchholz;
    Rect points;
    Rect rounds;
};

void draw_standings_head(Canvas& canvas, Rect row, int first_round, int rounds) {
    StandingsColumns columns(row, rounds - first_round);
    const TextStyle right{13, theme::muted, false, Align::right};
    canvas.text(tr("Name"), columns.name, note_style);
    canvas.text(tr("Points"), columns.points, right);
    canvas.text(tr("Buchholz"), columns.buchholz, right);
    canvas.text(tr("Berger"), columns.berger, right);
    for (int round = first_round; round < rounds; ++round) {
        canvas.text(std::to_string(round + 1), cut_left(columns.rounds, round_width),
                    {13, theme::muted, false, Align::centre});
    }
}

void draw_standings_row(Canvas& canvas, Rect area, const StandingsRow& row, int first_round,
                        int rounds) {
    StandingsColumns columns(area, rounds - first_round);
    const TextStyle right{14, theme::muted, false, Align::right};
    const std::string status = entry_label(row.status);
    if (rounds > 0) canvas.text(std::to_string(row.place), columns.place, right);
    canvas.text(status, cut_right(columns.name, canvas.width_of(status, note_style), 4),
                note_style);
    canvas.text(entrant_name(row.name), columns.name, {15});
    canvas.text(points_text(row.points), columns.points, {15, theme::text, true, Align::right});
    canvas.text(points_text(row.buchholz), columns.buchholz, right);
    canvas.text(points_text(row.berger), columns.berger, right);
    for (int round = first_round;
         round < std::min<int>(rounds, static_cast<int>(row.rounds.size())); ++round) {
        const auto& cell = row.rounds[round];
        const bool won = cell && cell->points == 1;
        canvas.text(cell_text(cell), cut_left(columns.rounds, round_width),
                    {14, won ? theme::bright_accent : theme::muted, won, Align::centre});
    }
}

}  // namespace

void StandingsTable::draw(Ui& ui, Rect area, const std::vector<StandingsRow>& rows, MemberId you) {
    Canvas& canvas = ui.canvas();
    canvas.fill(area, theme::card, theme::corner);
    if (rows.empty())
        return canvas.text(tr("Nobody has entered yet."), area,
                           {15, theme::muted, false, Align::centre});
    area = inset(area, 10, gap);
    const auto rounds = static_cast<int>(rows.front().rounds.size());
    const float spare = StandingsColumns(area, 0).name.width - least_name_width;
    const int first_round =
        std::max(0, rounds - std::max(0, static_cast<int>(spare / round_width)));
    draw_standings_head(canvas, cut_top(area, standings_row_height), first_round, rounds);

    const auto own = std::ranges::find(rows, you, &StandingsRow::member);
    if (own != rows.end() && !std::exchange(has_shown_you_, true))
        scroller_.reveal(static_cast<int>(own - rows.begin()));
    const auto [first, end] =
        scroller_.show(ui,
                       {.id = "standings",
                        .area = area,
                        .key = [this](const Key& key) { return scroller_.key(key); }},
                       static_cast<int>(rows.size()), standings_row_height);
    for (int index = first; index < end; ++index) {
        const Rect strip = cut_top(area, standings_row_height);
        if (rows[index].member == you) {
            canvas.fill(strip, theme::accent_tint, 5);
        } else if (index % 2 == 0) {
            canvas.fill(strip, blend(theme::card, theme::button, 0.35F), 5);
        }
        draw_standings_row(canvas, strip, rows[index], first_round, rounds);
    }
}

}  // namespace gomoku::client::window

#include "status_card.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "gomoku/client/wording.hpp"
#include "gomoku/client/wording_tournament.hpp"

#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {
namespace {

constexpr Millis notice_time{8000};

}  // namespace

void StatusCard::notify(std::string text, Instant now, bool is_warning) {
    notice_ = {std::move(text), is_warning};
    notice_until_ = now + notice_time;
}

void StatusCard::draw(Ui& ui, const RoomLayout& layout, bool has_answers) const {
    Canvas& canvas = ui.canvas();
    const RoomModel& model = session_.model();
    const bool over = model.state()->result.has_value();
    const bool asks = model.must_answer() || !model.objection(command::Claim{});
    canvas.outline(layout.status, asks ? theme::warning : theme::button, theme::corner,
                   asks ? 2 : 1);

    Rect area = inset(layout.status, 12, 6);
    if (has_answers) cut_bottom(area, layout.answers.height + 4);
    if (!opening_text(model).empty()) return draw_opening(ui, area);
    TextStyle status{19, model.our_turn() ? theme::bright_accent : theme::text, true,
                     Align::centre};
    if (canvas.width_of(status_text(model), status) > area.width) status.size = 16;
    const Line second = second_line(ui);
    const TextStyle note{over ? 13.F : 14.F, second.is_warning ? theme::warning : theme::muted,
                         false, Align::centre};
    const auto height_of = [&](const std::string& text, const TextStyle& style) {
        return canvas.paragraph_height(text, area.width, style);
    };
    // Long names can make the first part too long, and then it gives way to the second.
    const float note_height =
        std::min(height_of(second.text, note), area.height - (over ? 52.F : 27.F));
    const float first_height =
        over ? 33 + height_of(status_text(model), note) : height_of(status_text(model), status);
    cut_top(area, std::max(0.F, (area.height - first_height - note_height - 2) / 2));
    Rect first = cut_top(area, std::min(first_height, area.height - note_height), 2);
    over ? draw_result(canvas, first) : canvas.paragraph(status_text(model), first, status);
    area.height += 2;
    canvas.paragraph(second.text, area, note);
}

void StatusCard::draw_opening(Ui& ui, Rect area) const {
    constexpr float spacing = 3;
    constexpr std::array<std::pair<float, float>, 4> sizes{
        {{19, 14}, {16, 14}, {16, 13}, {14, 12}}};
    Canvas& canvas = ui.canvas();
    const RoomModel& model = session_.model();
    const std::string status = status_text(model);
    const std::string wanted = opening_text(model);
    const Line news = second_line(ui);
    const auto height_of = [&](const std::string& text, const TextStyle& style) {
        return canvas.paragraph_height(text, area.width, style);
    };
    TextStyle first{0, model.our_turn() ? theme::bright_accent : theme::text, true, Align::centre};
    TextStyle rest{0, model.our_turn() ? theme::text : theme::muted, false, Align::centre};
    float spare = 0;
    for (const auto& [first_size, rest_size] : sizes) {
        first.size = first_size;
        rest.size = rest_size;
        spare = area.height - height_of(status, first) - height_of(wanted, rest) -
                height_of(news.text, rest) - 2 * spacing;
        if (spare >= 0 && (first.size < 19 || canvas.width_of(status, first) <= area.width)) break;
    }
    cut_top(area, std::max(0.F, spare / 2));
    // Where even the smallest letters do not fit, the status and then the news are cut short.
    Rect top = cut_top(area, spare < 0 ? first.line_height() : height_of(status, first), spacing);
    canvas.paragraph(status, top, first);
    canvas.paragraph(wanted, area, rest);
    cut_top(area, spacing);
    rest.colour = news.is_warning ? theme::warning : theme::muted;
    canvas.paragraph(news.text, area, rest);
}

void StatusCard::draw_result(Canvas& canvas, Rect& area) const {
    const RoomModel& model = session_.model();
    const std::optional<Seat> winner = model.state()->result->winner;
    const bool good_news = winner && (model.is_spectator() || model.owns(*winner));
    canvas.text(result_headline(model), cut_top(area, 33),
                {26, good_news ? theme::gold : theme::text, true, Align::centre});
    canvas.paragraph(status_text(model), area, {13, theme::text, false, Align::centre});
}

StatusCard::Line StatusCard::second_line(Ui& ui) const {
    const RoomModel& model = session_.model();
    // What a button answers is never hidden while the button is there.
    if (std::string asked = question(); !asked.empty()) return {std::move(asked), true};
    const bool has_notice = notice_ && ui.now() < notice_until_;
    if (has_notice) ui.redraw_at(notice_until_);
    if (has_notice && notice_->is_warning) return *notice_;
    if (model.state()->offer) return {offer_text(model), true};
    if (auto awaited = grace_text(model, ui.now())) return {std::move(*awaited), true};
    if (has_notice) return *notice_;
    if (auto arrival = arrival_text(session_)) return {std::move(*arrival), true};
    return {advice(ui)};
}

std::string StatusCard::question() const {
    const RoomModel& model = session_.model();
    if (!model.objection(command::Claim{}))
        return tr("{} did not come back.",
                  player_name(*model.state(), model.state()->seats_overdue().front()));
    return model.must_answer() ? offer_text(model) : "";
}

std::string StatusCard::tournament_advice(Ui& ui) const {
    const TournamentClient& client = *tournament_.client;
    const bool over = session_.model().state()->result.has_value();
    const auto left = over ? client.next_round_in(ui.now()) : client.wait_left(ui.now());
    if (!left) return {};
    redraw_at_next_second(ui, *left);
    return over ? next_text(client, ui.now()) : forfeit_text(*left);
}

std::string StatusCard::advice(Ui& ui) const {
    const RoomModel& model = session_.model();
    if (tournament_ && !model.is_spectator() && !model.state()->turn())
        return tournament_advice(ui);
    if (model.state()->result) return {};
    if (model.is_spectator()) return tr("You are watching.");
    if (model.state()->game || model.state()->is_full() || !model.state()->policy.club.empty())
        return {};
    return session_.invitation() ? tr("Invite a friend: the link works in any browser.")
                                 : tr("Give a friend the host and the room code.");
}

}  // namespace gomoku::client::window

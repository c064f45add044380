#include "tournament_panel.hpp"

#include <algorithm>
#include <vector>

#include "gomoku/client/wording.hpp"
#include "gomoku/client/wording_tournament.hpp"
#include "gomoku/core/text.hpp"
#include "gomoku/protocol/room_code.hpp"

#include "client/window/ui/qr_view.hpp"
#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {

void TournamentPanel::draw(Ui& ui, const TournamentLayout& layout) {
    Canvas& canvas = ui.canvas();
    Rect area = layout.panel;
    const TextStyle heading{20, theme::text, true};
    Rect title{area.left, area.top, area.width, 2 * heading.line_height()};
    canvas.paragraph(tournament().title, title, heading);
    cut_top(area, title.top - area.top, 2);
    if (!tournament().standalone)
        canvas.text(tournament().club_title, cut_top(area, 20), note_style);
    canvas.text(progress_text(tournament()), cut_top(area, 20), {13});
    canvas.text(summary(tournament().settings), cut_top(area, 20, gap), note_style);
    draw_status(ui, area);
    canvas.paragraph(notice_, area, warning_style);
    draw_actions(ui, layout.actions, area);
    draw_invitation(ui, area);
    draw_tools(ui, layout.tools);
}

Button TournamentPanel::draw_card_field(Ui& ui, Rect row) {
    const auto use = [this] {
        const auto link = parse_destination(card_.text());
        const auto code =
            canonical_club_code(link && !link->card.empty() ? link->card : card_.text());
        notice_ = code ? "" : explain(refusal::no_such_card());
        if (code) client_.use_card(*code);
    };
    text_field(ui, row, "card", card_, tr("The code on your card"), use);
    return {"use-card", tr("Use the card"), use, ButtonStyle::primary};
}

bool TournamentPanel::is_playing() const {
    return client_.tournament() && tournament().entered && tournament().status != Status::over;
}

bool TournamentPanel::may_enter() const {
    return !tournament().entered && tournament().status != Status::over &&
           (tournament().you || tournament().standalone);
}

void TournamentPanel::draw_status(Ui& ui, Rect& area) {
    constexpr float padding = 12;
    Canvas& canvas = ui.canvas();
    const auto& you = tournament().you;
    const auto wait = client_.wait_left(ui.now());
    if (const auto left = wait ? wait : client_.next_round_in(ui.now()))
        redraw_at_next_second(ui, *left);
    const bool plays = client_.board_to_play() != nullptr;
    const std::vector<std::pair<std::string, TextStyle>> lines{
        {!you                                      ? ""
         : is_playing() && tournament().round == 0 ? tr("You have entered as {}.", you->name)
                                                   : you->name,
         {15, theme::text, true}},
        {standing_text(tournament()), {19, theme::gold, true}},
        {own_board_text(tournament()), {14, plays ? theme::bright_accent : theme::text}},
        {wait ? forfeit_text(*wait) : next_text(client_, ui.now()),
         {14, wait || client_.lost_at() ? theme::warning : theme::muted}}};
    float height = 2 * padding;
    for (const auto& [text, style] : lines)
        height += canvas.paragraph_height(text, area.width - 2 * padding, style);
    const Rect card = cut_top(area, height, gap);
    canvas.fill(card, theme::card, theme::corner);
    Rect inside = inset(card, padding, padding);
    for (const auto& [text, style] : lines) canvas.paragraph(text, inside, style);
}

void TournamentPanel::draw_actions(Ui& ui, Rect row, Rect& area) {
    const bool ready = !client_.busy() && !client_.lost_at();
    std::vector<Button> buttons;
    if (client_.board_to_play()) {
        const bool real = client_.board_to_play()->real_board;
        buttons.push_back({"board", real ? tr("Play on screen") : tr("Go to my board"),
                           go_to_board_, real ? ButtonStyle::normal : ButtonStyle::primary});
    }
    if (is_playing()) {
        buttons.push_back({"withdraw", tr("Withdraw me"),
                           [this] {
                               notice_.clear();
                               client_.withdraw();
                           },
                           ButtonStyle::normal, ready, withdrawal_question()});
    } else if (may_enter()) {
        const bool returns = tournament().you && tournament().you->status;
        buttons.push_back({"enter",
                           returns ? tr("Return to the tournament") : tr("Enter the tournament"),
                           [this] { enter(); }, ButtonStyle::primary, ready});
    }
    if (!tournament().you && !tournament().standalone && !tournament().organiser &&
        tournament().status != Status::over)
        buttons.push_back(draw_card_field(ui, cut_bottom(area, button_height, gap)));
    if (may_enter() && needs_name()) {
        text_field(ui, cut_bottom(area, button_height, gap), "name", name_, tr("Your name"),
                   [this] { enter(); });
        if (!tournament().organiser) ui.set_default_focus("name");
    }
    button_row(ui, row, buttons);
}

void TournamentPanel::draw_tools(Ui& ui, Rect row) {
    const auto open_page = [this] {
        notice_.clear();
        const TournamentPlan& plan = client_.plan();
        context_.open_page({plan.address, plan.key, true, "", tournament().page_url},
                           "?tournament=" + tournament().code);
    };
    const bool organises = tournament().organiser;
    button_row(
        ui, row,
        {{"page", organises ? tr("Organise in the browser") : tr("Open in the browser"), open_page,
          organises ? ButtonStyle::normal : ButtonStyle::quiet, !tournament().page_url.empty()},
         {back_id, tr("Back"), [this] { context_.going_back = true; }, ButtonStyle::quiet, true,
          is_playing() ? tr("You stay in the tournament, but only this screen takes you to "
                            "your board. Go back?")
                       : ""}});
}

void TournamentPanel::draw_invitation(Ui& ui, Rect area) {
    Canvas& canvas = ui.canvas();
    const Address address = context_.public_address(client_.plan().address);
    const auto page = served_page(address, tournament().page_url);
    const std::string link = page ? tournament_link(*page, tournament().code) : "";
    if (link.empty()) invitation_.reset();
    if (!link.empty() && (!invitation_ || invitation_->link != link)) invitation_.emplace(link);
    if (area.height < 60) return;

    cut_bottom(area, gap);
    Rect row = cut_bottom(area, 46, gap);
    if (invitation_) {
        Rect slot = around(centre_of(row), row.width, 30);
        button_at_right(ui, slot, {"copy", tr("Copy the link"), [this, link] {
                                       copy_to_clipboard(link);
                                       notice_ = tr("The link is copied.");
                                   }});
        row.width = slot.width;
    }
    canvas.text(tournament().code, cut_top(row, 26), {20, theme::text, true});
    // With its port, which a phone's browser needs.
    const bool hides_port = !address.tls && address.port == default_port;
    canvas.text(to_string(address) + (hides_port ? fmt::format(":{}", default_port) : ""), row,
                {14, theme::muted});
    if (invitation_ && invitation_->is_loopback() && tournament().organiser) {
        canvas.text(tr("This address works only on this computer."), cut_bottom(area, 18, 4),
                    {12, theme::warning});
    }
    const float side = std::min(area.height, tournament().organiser ? area.width : 170.F);
    if (invitation_ && side >= 110 && tournament().status != Status::over)
        draw_qr_code(canvas, {area.left, area.top + area.height - side, side, side},
                     invitation_->code);
}

void TournamentPanel::enter() {
    if (client_.busy()) return;
    const std::string name = needs_name() ? printable(name_.text()) : "";
    notice_ = needs_name() && name.empty() ? explain(refusal::name_needed()) : "";
    if (!notice_.empty()) return;
    if (context_.preferences.name.empty()) context_.preferences.name = name;
    client_.enter(name);
}

}  // namespace gomoku::client::window

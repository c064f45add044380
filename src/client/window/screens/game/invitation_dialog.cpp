#include "invitation_dialog.hpp"

#include <utility>

#include "gomoku/i18n/translate.hpp"

#include "client/window/screens/common_widgets.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/text_field.hpp"
#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {

void InvitationDialog::open(std::string link, bool for_watching) {
    link_ = std::move(link);
    show(for_watching);
}

void InvitationDialog::show(bool for_watching) {
    for_watching_ = for_watching;
    shown_.emplace(for_watching ? link_for_watching(link_) : link_);
    copy_to_clipboard(shown_->link);
}

void InvitationDialog::draw(Ui& ui, Rect board) {
    if (!shown_) return;
    Canvas& canvas = ui.canvas();
    Rect area = draw_modal(ui, board, 420, 456, [this] { close(); });
    choice(ui, cut_top(area, 32, gap), "purpose", {tr("To play"), tr("To watch")},
           for_watching_ ? 1 : 0, [this](std::size_t index) { show(index == 1); });
    button(ui, cut_bottom(area, button_height, gap), {"close", tr("Close"), [this] { close(); }});
    ui.set_default_focus("close");
    canvas.text(tr("The link is copied. Send it, or let a phone scan this."),
                cut_top(area, 22, gap), {14, theme::text, true, Align::centre});
    draw_qr_code_and_link(canvas, area, 236, *shown_);
}

}  // namespace gomoku::client::window

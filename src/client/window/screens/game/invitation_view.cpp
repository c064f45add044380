#include "invitation_view.hpp"

#include "gomoku/i18n/translate.hpp"

#include "client/window/ui/layout.hpp"
#include "client/window/ui/qr_view.hpp"
#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {

void draw_invitation(Ui& ui, Rect board, const Invitation& invitation,
                     const std::function<void()>& close) {
    Canvas& canvas = ui.canvas();
    Rect area = draw_modal(ui, board, 420, 460, close);
    button(ui, cut_bottom(area, button_height, gap), {"close", tr("Close"), close});
    ui.set_default_focus("close");
    canvas.text(tr("The link is copied. Send it, or let a phone scan this."),
                cut_top(area, 22, gap), {14, theme::text, true, Align::centre});
    draw_qr_code(canvas, cut_top(area, 270, gap), invitation.code);
    canvas.paragraph(invitation.link, area, {14, theme::bright_accent, false, Align::centre});
    if (invitation.is_loopback()) {
        canvas.paragraph(tr("This address works only on this computer."), area,
                         {13, theme::warning, false, Align::centre});
    }
}

}  // namespace gomoku::client::window

#include "invitation_view.hpp"

#include <cmath>

#include "gomoku/i18n/translate.hpp"

#include "client/window/ui/layout.hpp"
#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {
namespace {

/// QR codes scan best when each module is a whole number of pixels.
void draw_code(Canvas& canvas, Rect area, const QrCode& code) {
    const auto modules = static_cast<float>(code.size());
    const float step = std::floor(area.height * canvas.scale() / modules) / canvas.scale();
    const Rect square = around(centre_of(area), step * modules, step * modules);
    canvas.fill(square, sf::Color::White);
    for (int y = 0; y < code.size(); ++y) {
        for (int x = 0; x < code.size(); ++x) {
            const Vec corner = Vec(square.left, square.top) + Vec(sf::Vector2i(x, y)) * step;
            if (code.is_dark(x, y)) canvas.fill({corner, {step, step}}, sf::Color::Black);
        }
    }
}

}  // namespace

void draw_invitation(Ui& ui, Rect board, const Invitation& invitation,
                     const std::function<void()>& close) {
    Canvas& canvas = ui.canvas();
    Rect area = draw_modal(ui, board, 420, 460, close);
    button(ui, cut_bottom(area, button_height, gap), {"close", tr("Close"), close});
    ui.set_default_focus("close");
    canvas.text(tr("The link is copied. Send it, or let a phone scan this."),
                cut_top(area, 22, gap), {14, theme::text, true, Align::centre});
    draw_code(canvas, cut_top(area, 270, gap), invitation.code);
    canvas.paragraph(invitation.link, area, {14, theme::bright_accent, false, Align::centre});
    if (invitation.is_loopback()) {
        canvas.paragraph(tr("This address works only on this computer."), area,
                         {13, theme::warning, false, Align::centre});
    }
}

}  // namespace gomoku::client::window

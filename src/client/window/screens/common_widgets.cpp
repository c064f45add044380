#include "common_widgets.hpp"

#include "gomoku/i18n/translate.hpp"

#include "client/window/ui/layout.hpp"
#include "client/window/ui/qr_view.hpp"

namespace gomoku::client::window {

Button back_button(AppContext& context, ButtonStyle style) {
    return {"back", tr("Back"), [&context] { context.going_back = true; }, style};
}

void draw_page_message(Ui& ui, Rect page, const std::string& text, sf::Color colour,
                       const std::function<void()>& retry) {
    Rect area = inset(page, 80, page.height / 3);
    ui.canvas().paragraph(text, area, {16, colour, false, Align::centre});
    if (!retry) return;
    button(ui, around(centre_of(cut_top(area, 76)), 160, button_height),
           {"retry", tr("Try again"), retry, ButtonStyle::primary});
}

void draw_qr_code_and_link(Canvas& canvas, Rect area, float height, const Invitation& invitation) {
    draw_qr_code(canvas, cut_top(area, height, gap), invitation.code);
    canvas.paragraph(invitation.link, area, {13, theme::bright_accent, false, Align::centre});
    if (invitation.is_loopback()) {
        canvas.paragraph(tr("This address works only on this computer."), area,
                         {13, theme::warning, false, Align::centre});
    }
}

}  // namespace gomoku::client::window

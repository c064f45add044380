#include "qr_view.hpp"

#include <cmath>

namespace gomoku::client::window {

/// QR codes scan best when each module is a whole number of pixels.
void draw_qr_code(Canvas& canvas, Rect area, const QrCode& code) {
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

}  // namespace gomoku::client::window

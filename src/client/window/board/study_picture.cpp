#include "study_picture.hpp"

#include <SFML/Graphics/RenderTexture.hpp>
#include <png.h>

#include "gomoku/client/wording.hpp"
#include "gomoku/client/wording_review.hpp"

#include "client/window/ui/widgets.hpp"
#include "study_view.hpp"

namespace gomoku::client::window {
namespace {

/// SFML 2.5 can only write a file in place, and does not notice when that fails.
std::string as_png(const sf::Image& image) {
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = image.getSize().x,
                  .height = image.getSize().y,
                  .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.getPixelsPtr(), 0, nullptr) ==
        0) {
        throw std::runtime_error(png.message);
    }
    bytes.resize(size);
    return bytes;
}

}  // namespace

std::string picture_of(const Study& study, BoardAssets& assets, Fonts& fonts) {
    constexpr float side = 680;
    constexpr float scale = 1.5F;
    const sf::Vector2u pixels(Vec(side, side + 60) * scale);
    sf::RenderTexture target;
    if (!target.create(pixels.x, pixels.y))
        throw std::runtime_error(tr("The picture cannot be drawn."));
    Canvas canvas(target, fonts);
    canvas.begin(scale);
    Rect area = canvas.bounds();
    const Grid grid(cut_top(area, side, 8), study.record().size, scale);
    draw_study_board(canvas, assets, grid, study, true, false);
    area = inset(area, 14, 0);
    canvas.text(players_text(study.record()), cut_top(area, 24), {17, theme::text, true});
    canvas.text(details_text(study.record()), cut_top(area, 20), note_style);
    target.display();
    return as_png(target.getTexture().copyToImage());
}

}  // namespace gomoku::client::window

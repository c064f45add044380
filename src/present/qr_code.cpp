#include "gomoku/present/qr_code.hpp"

#include <memory>
#include <stdexcept>

#include <fmt/format.h>
#include <qrencode.h>

namespace gomoku {

QrCode::QrCode(const std::string& text) {
    constexpr int margin = 4;
    const std::unique_ptr<QRcode, void (*)(QRcode*)> code(
        QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_M), QRcode_free);
    if (!code) throw std::length_error("the text does not fit a QR code");
    size_ = code->width + 2 * margin;
    dark_.resize(static_cast<std::size_t>(size_) * size_);
    for (int y = 0; y < code->width; ++y) {
        for (int x = 0; x < code->width; ++x) {
            dark_[(y + margin) * size_ + x + margin] = (code->data[y * code->width + x] & 1) != 0;
        }
    }
}

std::string QrCode::svg() const {
    std::string path;
    for (int y = 0; y < size_; ++y) {
        for (int x = 0; x < size_; ++x) {
            if (is_dark(x, y)) path += fmt::format("M{} {}h1v1h-1z", x, y);
        }
    }
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {0}" shape-rendering="crispEdges">)"
        R"(<rect width="{0}" height="{0}" fill="#fff"/><path d="{1}"/></svg>)",
        size_, path);
}

}  // namespace gomoku

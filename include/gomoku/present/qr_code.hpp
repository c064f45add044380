#pragma once

#include <string>
#include <vector>

namespace gomoku {

/// A square of modules, with the light margin that a scanner needs.
class QrCode {
public:
    /// Throws `std::length_error` for more text than a code can hold.
    explicit QrCode(const std::string& text);

    int size() const { return size_; }
    /// Light outside the square.
    bool is_dark(int x, int y) const { return x < size_ && y < size_ && dark_[y * size_ + x]; }
    std::string svg() const;

private:
    int size_ = 0;
    std::vector<bool> dark_;
};

}  // namespace gomoku

#pragma once

#include <random>
#include <string>
#include <vector>

namespace gomoku::test {

/// Seeded, and the same with every standard library.
class Rng {
public:
    explicit Rng(unsigned seed) : engine_(seed) {}

    int below(int limit) { return static_cast<int>(engine_() % static_cast<unsigned>(limit)); }
    int between(int least, int most) { return least + below(most - least + 1); }
    bool one_in(int times) { return below(times) == 0; }

    template <class Items>
    auto pick(const Items& items) {
        return items[below(static_cast<int>(items.size()))];
    }

    /// The text, cut at random places.
    std::vector<std::string> split(const std::string& text, int longest) {
        std::vector<std::string> pieces;
        for (std::size_t at = 0; at < text.size(); at += pieces.back().size()) {
            pieces.push_back(text.substr(at, between(1, longest)));
        }
        return pieces;
    }

private:
    std::mt19937 engine_;
};

}  // namespace gomoku::test

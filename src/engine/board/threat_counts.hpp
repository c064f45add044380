#pragma once

#include <array>
#include <cstdint>

#include "pattern.hpp"

namespace gomoku::engine {

/// At how many points a side could make each threat, from a three to a five. They share one word,
/// so that a move updates them in a register.
class ThreatCounts {
public:
    /// The number of values of `flags`.
    static constexpr int flag_sets = 64;

    int count(Threat threat) const { return static_cast<int>(word_ >> shift(threat) & field_mask); }
    bool has_at_least(Threat threat) const { return (word_ >> shift(threat)) != 0; }

    /// A bit for each threat below five that has a point.
    int flags() const {
        int bits = 0;
#pragma GCC unroll 6
        for (int field = 0; field < 6; ++field)
            bits |= int{(word_ & field_mask << (field * field_bits)) != 0} << field;
        return bits;
    }

    /// A point's threat has changed. Fouls and `none` are not counted.
    void replace(Threat before, Threat after) { word_ += unit(after) - unit(before); }

private:
    static constexpr int field_bits = 9;
    static constexpr std::uint64_t field_mask = (1 << field_bits) - 1;
    static_assert(max_points <= field_mask);

    static constexpr int shift(Threat threat) {
        return field_bits * (static_cast<int>(threat) - static_cast<int>(Threat::three));
    }

    static std::uint64_t unit(Threat threat) {
        static constexpr auto units = [] {
            std::array<std::uint64_t, threat_count> all{};
            for (auto each = static_cast<int>(Threat::three); each < threat_count; ++each)
                all[each] = std::uint64_t{1} << shift(Threat(each));
            return all;
        }();
        return units[static_cast<int>(threat)];
    }

    std::uint64_t word_ = 0;
};

}  // namespace gomoku::engine

#pragma once

#include <memory>
#include <unordered_map>

#include "room_index.hpp"

namespace gomoku {

/// Counts the computers whose opponent is connected, in all and by that opponent's address. The
/// others have nothing to think about.
class ComputerLimit final : public RoomIndex {
public:
    /// 0 lifts the limit.
    explicit ComputerLimit(std::size_t most);

    /// A null origin has no share to keep to.
    bool has_free(int wanted, const Origin* origin) const;

    void update(RoomSerial serial, const LiveRoom& room) override;
    void remove(RoomSerial serial) override;

private:
    struct Use {
        std::shared_ptr<Origin> origin;
        std::size_t computers = 0;
    };

    std::size_t held_by(const Origin* origin) const;
    void set_held(const Origin* origin, std::size_t computers);

    std::size_t most_;
    std::size_t share_;
    std::size_t counted_ = 0;
    std::unordered_map<RoomSerial, Use> uses_;
    std::unordered_map<const Origin*, std::size_t> held_;
};

}  // namespace gomoku

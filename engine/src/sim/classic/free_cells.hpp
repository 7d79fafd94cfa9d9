/// Under classic a unit may enter any neighbouring cell without a wall or a unit.
#pragma once

#include "sim/roster.hpp"
#include "sim/terrain.hpp"

namespace marchland::sim {

inline bool is_free(const Terrain& terrain, const Roster& roster, Cell cell) {
    return terrain.is_open(cell) && !roster.holder(cell);
}

/// The free cells next to one.
class FreeNeighbours {
public:
    FreeNeighbours(const Terrain& terrain, const Roster& roster, Cell cell) {
        for (const Direction direction : directions(terrain.moves())) {
            if (is_free(terrain, roster, cell + direction)) {
                cells_[count_++] = cell + direction;
            }
        }
    }
    [[nodiscard]] std::span<const Cell> cells() const { return {cells_.data(), count_}; }

private:
    std::array<Cell, 8> cells_;
    std::size_t count_ = 0;
};

} // namespace marchland::sim

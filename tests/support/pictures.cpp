#include "support/pictures.hpp"

namespace marchland::test {

Scenario scenario_from(const std::vector<std::string_view>& rows, Rules rules) {
    Scenario scenario;
    scenario.rules = rules;
    scenario.tiles = Tiles({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
    for_each_cell(scenario.tiles.size(), [&](Cell cell) {
        const char drawn = rows.at(cell.y).at(cell.x);
        if (drawn >= 'a' && drawn <= 'z') {
            const Player player = drawn <= 'f' ? Player::one : Player::two;
            scenario.units.push_back({player, cell});
            scenario.tiles[cell] = ground_of(player);
        } else {
            scenario.tiles[cell] = drawn == 'G' ? Tile::one : tile_from(drawn).value();
        }
    });
    return scenario;
}

} // namespace marchland::test

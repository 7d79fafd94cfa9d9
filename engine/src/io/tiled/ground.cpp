#include "io/tiled/ground.hpp"

#include "io/text.hpp"
#include "io/tiled/conventions.hpp"
#include "io/tiled/packing.hpp"
#include "io/tiled/pieces.hpp"
#include "io/tiled/shapes.hpp"

#include <marchland/io/fault.hpp>
#include <marchland/io/names.hpp>
#include <marchland/io/validate.hpp>

#include <algorithm>
#include <limits>

namespace marchland::io::tiled {
namespace {

using Names = std::vector<std::string_view>;

/// Why a tile is a wall wherever it is put.
enum class Solid : std::uint8_t { no, by_property, by_class, by_shape };

struct Meaning {
    Solid solid = Solid::no;
    std::optional<Tile> look;
};

class Meanings {
public:
    explicit Meanings(const Map& map) {
        constexpr Gid most_in_table = 1U << 20U;
        for (const auto& [gid, facts] : map.tiles) {
            const Mark mark = mark_of(facts);
            const Solid solid = mark == Mark::property                   ? Solid::by_property
                                : mark == Mark::named                    ? Solid::by_class
                                : mark == Mark::none && facts.has_shapes ? Solid::by_shape
                                                                         : Solid::no;
            const Meaning meaning{solid, tile_named(facts.type)};
            names_owners = names_owners || meaning.look == Tile::one || meaning.look == Tile::two;
            if (gid < most_in_table) {
                table_.resize(gid + 1);
            }
            (gid < most_in_table ? table_[gid] : beyond_[gid]) = meaning;
        }
    }

    Meaning operator[](Gid gid) const {
        if (gid < table_.size()) {
            return table_[gid];
        }
        const auto found = beyond_.find(gid);
        return found == beyond_.end() ? Meaning{} : found->second;
    }

    bool names_owners = false;

private:
    std::vector<Meaning> table_;
    std::map<Gid, Meaning> beyond_;
};

Names layer_names(const Map& map) {
    Names names;
    for (const Layer& layer : map.layers) {
        names.emplace_back(layer.name());
    }
    return names;
}

std::string the_layers(const Names& names) {
    return (names.size() == 1 ? "the layer " : "the layers ") + listed(names, "and");
}

/// By its own name, a group's, or both as "group/layer".
bool answers_to(const Layer& layer, const std::string& name, bool exactly) {
    const auto fits = [&](const std::string& own) {
        return exactly ? own == name : lower_case(trimmed(own)) == lower_case(trimmed(name));
    };
    std::string path;
    for (const std::string& part : layer.path) {
        path += (path.empty() ? "" : "/") + part;
    }
    return fits(layer.name()) || fits(path) ||
           (!exactly && std::any_of(layer.path.begin(), layer.path.end(), fits));
}

std::vector<Mark> marks_as_told(const Map& map, const std::vector<std::string>& names) {
    std::vector<Mark> marks(map.layers.size(), Mark::denied);
    for (const std::string& name : names) {
        bool found = false;
        for (const bool exactly : {true, false}) {
            const bool wanted = !found;
            for (std::size_t at = 0; wanted && at < marks.size(); ++at) {
                if (answers_to(map.layers[at], name, exactly)) {
                    marks[at] = Mark::named;
                    found = true;
                }
            }
        }
        if (!found) {
            const Names known = layer_names(map);
            fail("--walls", "there is no layer " + in_quotes(name) + "; the map has " +
                                (known.empty() ? "none" : the_layers(known)) +
                                did_you_mean(name, known));
        }
    }
    return marks;
}

/// The box round an infinite map's filled cells.
std::pair<Cell, Size> filled_box(const Map& map) {
    constexpr int far = std::numeric_limits<int>::max();
    Cell least{far, far};
    Cell most{-far, -far};
    Unpacker unpacker;
    for (const Layer& layer : map.layers) {
        unpacker.each_row(layer, [&](Cell start, std::span<const Gid> row) {
            const auto filled = [](Gid gid) { return gid != 0; };
            const auto first = std::find_if(row.begin(), row.end(), filled) - row.begin();
            const auto end = row.rend() - std::find_if(row.rbegin(), row.rend(), filled);
            if (first < end) {
                least = {std::min(least.x, start.x + int(first)), std::min(least.y, start.y)};
                most = {std::max(most.x, start.x + int(end) - 1), std::max(most.y, start.y)};
            }
        });
    }
    if (least.x > most.x) {
        fail({}, "the map is infinite and has no tiles, so it has no size");
    }
    return {least, or_fail(map_size(std::int64_t{most.x} - least.x + 1,
                                    std::int64_t{most.y} - least.y + 1))};
}

class Painter {
public:
    Painter(const Map& map, const ReadOptions& options)
        : map_(map), told_(!options.wall_layers.empty()), meanings_(map),
          marks_(told_ ? marks_as_told(map, options.wall_layers) : detected_marks()) {
        const auto [origin, size] = map.infinite ? filled_box(map) : std::pair(Cell{}, map.size);
        owned_ = meanings_.names_owners ||
                 std::any_of(map.layers.begin(), map.layers.end(), [](const Layer& layer) {
                     const auto look = tile_named(layer.name());
                     return !layer.holds_objects && (look == Tile::one || look == Tile::two);
                 });
        ground_ = {Tiles(size, owned_ ? Tile::unowned : Tile::one), origin, {}};
        walls_ = Grid<std::uint8_t>(size);
        wall_looks_ = Tiles(size, Tile::rock);
    }

    Ground paint() && {
        Unpacker unpacker;
        Stencil stencil(walls_);
        for (std::size_t at = 0; at < map_.layers.size(); ++at) {
            const Layer& layer = map_.layers[at];
            const std::optional<Tile> look = tile_named(layer.name());
            unpacker.each_row(layer, [&](Cell start, std::span<const Gid> row) {
                paint_row(start, row, marks_[at], look);
            });
            paint_objects(layer, marks_[at], stencil);
        }
        const std::span<Tile> tiles = ground_.tiles.values();
        for (std::size_t at = 0; at < tiles.size(); ++at) {
            tiles[at] = walls_.values()[at] != 0 ? wall_looks_.values()[at] : tiles[at];
        }
        write_notes();
        return std::move(ground_);
    }

private:
    std::vector<Mark> detected_marks() {
        std::vector<Mark> marks;
        marks.reserve(map_.layers.size());
        bool collisions = false;
        for (const Layer& layer : map_.layers) {
            marks.push_back(mark_of(layer));
            collisions = collisions || (marks.back() == Mark::named &&
                                        !(layer.holds_objects && layer.objects.empty()));
        }
        for (std::size_t at = 0; at < marks.size(); ++at) {
            const Layer& layer = map_.layers[at];
            if (marks[at] != Mark::scenery) {
                continue;
            }
            // Where some of a layer's objects are marked as walls, the others are something else.
            if (std::any_of(layer.objects.begin(), layer.objects.end(),
                            [](const Object& object) { return mark_of(object) > Mark::denied; })) {
                marks[at] = Mark::none;
            } else if (collisions && !layer.holds_objects) {
                marks[at] = Mark::none;
                decoration_.emplace_back(layer.name());
            }
        }
        return marks;
    }

    void paint_row(Cell start, std::span<const Gid> row, Mark mark, std::optional<Tile> look) {
        const std::int64_t left = std::int64_t{start.x} - ground_.origin.x;
        const std::int64_t y = std::int64_t{start.y} - ground_.origin.y;
        if (y < 0 || y >= walls_.height()) {
            return;
        }
        const std::int64_t end = std::min<std::int64_t>(left + std::ssize(row), walls_.width());
        for (std::int64_t x = std::max<std::int64_t>(left, 0); x < end; ++x) {
            const Gid gid = row[x - left];
            if (gid == 0) {
                continue;
            }
            const Cell cell{static_cast<int>(x), static_cast<int>(y)};
            const Meaning meaning = meanings_[gid];
            if (mark > Mark::denied) {
                walls_[cell] = 1;
            } else if (mark == Mark::none && meaning.solid != Solid::no) {
                walls_[cell] = 1;
                ++solid_tiles_[static_cast<std::size_t>(meaning.solid)];
            }
            if (const auto tile = look ? look : meaning.look; tile && is_wall(*tile)) {
                wall_looks_[cell] = *tile;
            } else if (tile && owned_) {
                ground_.tiles[cell] = *tile;
            }
        }
    }

    void paint_objects(const Layer& layer, Mark mark, Stencil& stencil) {
        for (const Object& object : layer.objects) {
            if (mark == Mark::denied || object.shape == Shape::text ||
                (!told_ && piece_of(object, layer, map_) != Piece::none)) {
                continue;
            }
            const Mark own = told_ ? Mark::named : mark_of(object);
            const bool by_itself = own > Mark::denied ||
                                   (own == Mark::none && meanings_[object.gid].solid != Solid::no);
            const bool by_layer =
                mark > Mark::denied && own == Mark::none && object.shape != Shape::point;
            if (by_itself || by_layer) {
                stencil.draw(outline_of(object, layer, map_, ground_.origin));
                marked_objects_ += mark == Mark::none ? 1 : 0;
            }
        }
    }

    [[nodiscard]] std::vector<std::string> ways_used() const {
        Names by_name;
        Names by_property;
        for (std::size_t at = 0; at < marks_.size(); ++at) {
            if (marks_[at] > Mark::denied) {
                (marks_[at] == Mark::property ? by_property : by_name)
                    .emplace_back(map_.layers[at].name());
            }
        }
        std::vector<std::string> ways;
        if (!by_name.empty()) {
            ways.push_back(the_layers(by_name) + (told_ ? ", as --walls says" : ", by name"));
        }
        if (!by_property.empty()) {
            ways.push_back(the_layers(by_property) + ", by a layer property");
        }
        if (marked_objects_ > 0) {
            ways.push_back(counted(marked_objects_, "object") + ", by class, name or property");
        }
        constexpr std::array reasons{"", ", by a tile property", ", by the tile's class",
                                     ", by collision shapes in the tileset"};
        for (std::size_t solid = 1; solid < reasons.size(); ++solid) {
            if (solid_tiles_[solid] > 0) {
                ways.push_back(counted(solid_tiles_[solid], "tile") + reasons[solid]);
            }
        }
        return ways;
    }

    void write_notes() {
        std::string walls;
        for (const std::string& way : ways_used()) {
            walls += (walls.empty() ? "walls are " : "; ") + way;
        }
        if (walls.empty()) {
            walls = "nothing marks walls, so there are none";
            if (!map_.layers.empty()) {
                walls += "; the map has " + the_layers(layer_names(map_)) +
                         ", and --walls LAYER names those that block";
            }
        }
        std::vector<std::string>& notes = ground_.notes;
        notes.push_back(walls);
        if (!decoration_.empty()) {
            notes.push_back("beside a collision layer, " + the_layers(decoration_) +
                            " counted as decoration");
        }
        if (!owned_) {
            notes.emplace_back("no layer is named \"Player 1\" or \"Player 2\", so all open ground "
                               "is player 1's");
        }
        if (ground_.origin != Cell{}) {
            notes.push_back("the map is infinite: our 0,0 is Tiled's " + cell_text(ground_.origin));
        }
    }

    const Map& map_;
    bool told_; ///< by `--walls`
    Meanings meanings_;
    Names decoration_;
    std::vector<Mark> marks_; ///< for each layer
    bool owned_ = false;      ///< the map says whose the ground is
    Ground ground_;
    Grid<std::uint8_t> walls_;
    Tiles wall_looks_;
    std::array<std::size_t, 4> solid_tiles_{};
    std::size_t marked_objects_ = 0;
};

} // namespace

Ground ground_of(const Map& map, const ReadOptions& options) {
    return Painter(map, options).paint();
}

} // namespace marchland::io::tiled

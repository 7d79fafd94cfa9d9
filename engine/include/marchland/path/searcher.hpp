/// Many searches on one map, without preparing it or allocating for each.
///
/// Results, complexity and errors are those of `flood_fill` and `find_route`, and never depend
/// on what a searcher did before.
#pragma once

#include <marchland/path/flood_fill.hpp>
#include <marchland/path/route.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

namespace marchland {

/// Ways to search, which differ in speed and in nothing else.
enum class SearchMethod : std::uint8_t {
    sweeps,  ///< vector instructions on whole blocks of cells: best where there is room
    buckets, ///< portable, and best in narrow corridors
    heap     ///< slow, but takes any prices: free steps, cheap diagonals, huge differences
};

/// Costs and step prices, laid out for searching in one quick pass over the cells.
///
/// It keeps its own copy and never changes: make a new one when the costs do. Copies share
/// their data, and any number of threads may search one map at once.
class SearchMap {
public:
    /// Chooses the method from the map, unless there is a `wish`. A method that cannot serve these
    /// prices or this processor gives way to the next.
    explicit SearchMap(const CostGrid& costs, StepCosts steps = modern_steps,
                       std::optional<SearchMethod> wish = std::nullopt);

    [[nodiscard]] SearchMethod method() const;

    struct Layout;

private:
    friend class Searcher;
    std::shared_ptr<const Layout> layout_;
};

/// The working memory of a search. It serves any map, and one thread at a time.
class Searcher {
public:
    Searcher();
    Searcher(Searcher&& other) noexcept;
    Searcher& operator=(Searcher&& other) noexcept;
    ~Searcher();

    /// Overwrites `field`, and reuses its memory if it has the map's size.
    void fill(const SearchMap& map, std::span<const Cell> goals, DistanceField& field);
    [[nodiscard]] DistanceField fill(const SearchMap& map, Cell goal);

    /// After the first on a map of this size, a short route takes little time on any map.
    [[nodiscard]] std::optional<Route> route(const SearchMap& map, Cell from, Cell to);

private:
    struct Memory;
    Memory& memory();

    std::unique_ptr<Memory> memory_;
};

} // namespace marchland

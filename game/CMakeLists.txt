find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)

# What each mode means. No SDL.
add_library(marchland_modes STATIC)
marchland_sources(marchland_modes base play editor lessons skirmish)
target_include_directories(marchland_modes PUBLIC .)
target_link_libraries(marchland_modes PUBLIC marchland::io fmt::fmt PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml)

# The subcommands. No SDL.
add_library(marchland_cli STATIC)
marchland_sources(marchland_cli cli)
target_link_libraries(marchland_cli
  PUBLIC marchland_modes PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(marchland_cli PRIVATE MARCHLAND_VERSION="${PROJECT_VERSION}")

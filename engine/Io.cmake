find_package(fmt REQUIRED)
find_package(pugixml REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

add_library(marchland_io STATIC)
add_library(marchland::io ALIAS marchland_io)
marchland_sources(marchland_io src/io)
target_include_directories(marchland_io PRIVATE src)
target_link_libraries(marchland_io
  PUBLIC marchland::engine
  PRIVATE Threads::Threads fmt::fmt pugixml::pugixml PNG::PNG ZLIB::ZLIB PkgConfig::zstd)

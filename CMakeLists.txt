cmake_minimum_required(VERSION 3.22)
project(Marchland VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "A strategy game that shows how its units find their way")

# Inside somebody else's project only the engine is built, unless they ask for more.
option(MARCHLAND_GAME "Build the game (needs SDL2)" ${PROJECT_IS_TOP_LEVEL})
option(MARCHLAND_IO "Build marchland::io, the file readers" ${PROJECT_IS_TOP_LEVEL})
option(MARCHLAND_TESTS "Build the tests" OFF)
option(MARCHLAND_BENCH "Build the benchmarks" OFF)
option(MARCHLAND_SIMD "Use vector instructions, chosen at run time (needs Highway)" ON)
option(MARCHLAND_UNITY "Compile each folder as one unit: quicker from scratch" ${PROJECT_IS_TOP_LEVEL})
option(MARCHLAND_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Targets.cmake)

add_subdirectory(engine)
if(MARCHLAND_GAME)
  add_subdirectory(game)
endif()
if(MARCHLAND_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(MARCHLAND_BENCH)
  add_subdirectory(tests/bench)
endif()

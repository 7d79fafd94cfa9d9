find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(rapidcheck REQUIRED)

add_library(test_support STATIC)
marchland_sources(test_support support)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support
  PUBLIC marchland::engine GTest::gmock_main rapidcheck nlohmann_json::nlohmann_json)
target_compile_definitions(test_support PRIVATE MARCHLAND_SOURCE="${PROJECT_SOURCE_DIR}")

# One program for a folder of tests: tests/engine/path becomes test_engine_path.
function(marchland_test folder)
  string(MAKE_C_IDENTIFIER "test_${folder}" name)
  file(GLOB files CONFIGURE_DEPENDS "${folder}/*.cpp")
  if(NOT files)
    return()
  endif()
  add_executable(${name})
  marchland_sources(${name} ${folder})
  target_link_libraries(${name} PRIVATE test_support ${ARGN})
  target_compile_options(${name} PRIVATE -O0) # optimising tests costs more time than it saves
  add_test(NAME ${folder} COMMAND ${name} --gtest_brief=1)
  set_tests_properties(${folder} PROPERTIES TIMEOUT 900 ENVIRONMENT
    "RC_PARAMS=seed=1;MARCHLAND_ASSETS=${PROJECT_SOURCE_DIR}/assets")
endfunction()

marchland_test(engine/core)
marchland_test(engine/path)
if(MARCHLAND_SIMD) # these tests try each instruction set in turn
  find_package(hwy CONFIG REQUIRED)
  target_link_libraries(test_engine_path PRIVATE hwy::hwy)
  target_compile_definitions(test_engine_path PRIVATE MARCHLAND_SIMD)
endif()
marchland_test(engine/sim marchland::io)
marchland_test(engine/nets marchland::io)
marchland_test(engine/io marchland::io)
if(MARCHLAND_GAME)
  marchland_test(game/play marchland_modes)
  marchland_test(game/editor marchland_modes)
  marchland_test(game/lessons marchland_modes)
  marchland_test(game/skirmish marchland_modes)
  marchland_test(game/cli marchland_cli)
endif()

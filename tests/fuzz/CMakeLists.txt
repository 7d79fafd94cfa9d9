# scripts/fuzz builds this as a project of its own, since all of it needs clang's instrumentation.
cmake_minimum_required(VERSION 3.22)
project(MarchlandFuzz LANGUAGES CXX)

add_compile_options(-O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined
                    -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
set(MARCHLAND_IO ON CACHE BOOL "")
set(MARCHLAND_UNITY ON CACHE BOOL "")
set(MARCHLAND_SIMD OFF CACHE BOOL "")
add_subdirectory(../.. marchland)

add_executable(marchland_fuzz readers.cpp)
target_link_libraries(marchland_fuzz PRIVATE marchland::io)
target_link_options(marchland_fuzz PRIVATE -fsanitize=fuzzer,address,undefined)

if(MARCHLAND_SIMD)
  find_package(hwy CONFIG REQUIRED)
  target_link_libraries(marchland_engine PRIVATE hwy::hwy)
  target_compile_definitions(marchland_engine PRIVATE MARCHLAND_SIMD)
  # Highway includes this file again for each instruction set.
  set_source_files_properties(src/path/block_kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

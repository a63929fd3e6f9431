find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS core/*.cpp)
add_executable(ontosim-tests ${sources})
target_include_directories(ontosim-tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(ontosim-tests PRIVATE ontosim robin_map GTest::gtest_main)
gtest_discover_tests(ontosim-tests DISCOVERY_MODE PRE_TEST)

# The command line, limited to one instruction set.
add_executable(ontosim-on-target support/force_target.cpp)
target_link_libraries(ontosim-on-target PRIVATE ontosim_program ontosim_terminal ontosim hwy::hwy)

# The tests replay the corpus through the same targets that the fuzzer runs.
add_library(ontosim_fuzz_targets OBJECT fuzz/targets.cpp fuzz/fuzzer.cpp)
target_include_directories(ontosim_fuzz_targets PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(ontosim_fuzz_targets PUBLIC ontosim robin_map)
target_link_libraries(ontosim-tests PRIVATE ontosim_fuzz_targets)
target_compile_definitions(ontosim-tests PRIVATE ONTOSIM_CORPUS="${CMAKE_CURRENT_SOURCE_DIR}/fuzz/corpus")
if(CMAKE_CXX_FLAGS_DEBUG MATCHES "fuzzer-no-link")
  add_executable(ontosim-fuzz)
  target_link_libraries(ontosim-fuzz PRIVATE ontosim_fuzz_targets -fsanitize=fuzzer)
endif()

add_executable(ontosim-describe ${PROJECT_SOURCE_DIR}/tools/interfaces/describe.cpp)
target_link_libraries(ontosim-describe PRIVATE ontosim nlohmann_json::nlohmann_json)

add_executable(ontosim-bench-core ${PROJECT_SOURCE_DIR}/bench/scripts/core.cpp)
target_link_libraries(ontosim-bench-core PRIVATE ontosim)

foreach(target ontosim-tests ontosim-bench-core)
  target_compile_definitions(${target} PRIVATE ONTOSIM_BUNDLED_FOLDER="${ONTOSIM_BUNDLED_FOLDER}")
  add_dependencies(${target} ontosim-data)
endforeach()

find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS core/*.cpp)
add_executable(ontosim-tests ${sources})
target_include_directories(ontosim-tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(ontosim-tests PRIVATE ontosim GTest::gtest_main)
gtest_discover_tests(ontosim-tests DISCOVERY_MODE PRE_TEST)

# The command line, held to one instruction set.
add_executable(ontosim-on-target support/force_target.cpp)
target_link_libraries(ontosim-on-target PRIVATE ontosim_cli_objects ontosim hwy::hwy)

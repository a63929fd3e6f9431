cmake_minimum_required(VERSION 3.25)
project(ontosim VERSION 0.2.0 DESCRIPTION "Gene Ontology semantic similarity" LANGUAGES CXX)

option(ONTOSIM_PROGRAM "Build the command line, and install it with the library" ON)
option(ONTOSIM_PYTHON "Build the Python extension" OFF)
option(ONTOSIM_TESTS "Build the tests" OFF)
option(ONTOSIM_WERROR "Treat warnings as errors" $ENV{ONTOSIM_WERROR})

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()
# Most compile time goes to the standard headers, so files are compiled several at once.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile files in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# A fused multiply-add rounds once instead of twice, so scores would differ between processors.
add_compile_options(-ffp-contract=off)
add_compile_options("$<$<CONFIG:Release>:-O2;-ftree-vectorize>")
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wno-missing-field-initializers)
if(ONTOSIM_WERROR)
  add_compile_options(-Werror)
endif()

# With paths relative to the sources, the program, the wheel and the R package share their compiled objects.
find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

include(GNUInstallDirs)
include(cmake/dependencies.cmake)

add_subdirectory(src)
include(cmake/bundle.cmake)
if(ONTOSIM_PROGRAM OR ONTOSIM_PYTHON)
  add_subdirectory(cli)
endif()
if(ONTOSIM_PROGRAM)
  include(cmake/install.cmake)
endif()
if(ONTOSIM_PYTHON)
  add_subdirectory(python)
endif()

if(ONTOSIM_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

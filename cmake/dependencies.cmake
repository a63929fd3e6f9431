find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(fmt 9 CONFIG REQUIRED)
find_package(hwy 1.0.3 CONFIG REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED)
find_package(nlohmann_json 3.11 CONFIG REQUIRED)
find_package(pugixml 1.11 CONFIG REQUIRED)
find_package(SQLite3 3.31 REQUIRED)
find_path(MINIZIP_INCLUDE_DIR minizip/unzip.h REQUIRED)
find_library(MINIZIP_LIBRARY minizip REQUIRED)
find_package(Eigen3 CONFIG REQUIRED)
# xxHash is used as a header, so programs that link the library do not need it.
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
# Not as a package: nanobind would take its target for the newer copy that it brings.
find_path(ROBIN_MAP_INCLUDE_DIR tsl/robin_map.h REQUIRED)
add_library(robin_map INTERFACE)
target_include_directories(robin_map SYSTEM INTERFACE ${ROBIN_MAP_INCLUDE_DIR})

# What a program that links the installed library needs too; ontosim-config.cmake finds the same.
set(ONTOSIM_LIBRARY_TARGETS ZLIB::ZLIB fmt::fmt hwy::hwy pugixml::shared SQLite::SQLite3)
set(ONTOSIM_LINKED_LIBRARIES Threads::Threads ${ONTOSIM_LIBRARY_TARGETS} ${MINIZIP_LIBRARY})

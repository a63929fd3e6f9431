# One target per layer, lowest first. A layer uses only those before it; tools/check_layers.py checks that.
set(ONTOSIM_LAYERS "")
function(ontosim_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(ontosim_${name} OBJECT ${sources})
  target_include_directories(ontosim_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(ontosim_${name} PRIVATE fmt::fmt robin_map ${ARGN})
  set(ONTOSIM_LAYERS ${ONTOSIM_LAYERS} ontosim_${name} PARENT_SCOPE)
endfunction()

ontosim_layer(base Threads::Threads)
ontosim_layer(numeric Boost::headers Eigen3::Eigen)
ontosim_layer(model Boost::headers)
ontosim_layer(similarity hwy::hwy)
ontosim_layer(analysis)
ontosim_layer(tabulate)
ontosim_layer(io ZLIB::ZLIB Boost::headers nlohmann_json::nlohmann_json pugixml::pugixml SQLite::SQLite3 ${MINIZIP_LIBRARY})
ontosim_layer(inspection nlohmann_json::nlohmann_json)
ontosim_layer(report Boost::headers pugixml::pugixml)
ontosim_layer(command)
set(ONTOSIM_LAYERS ${ONTOSIM_LAYERS} PARENT_SCOPE)

include(${PROJECT_SOURCE_DIR}/cmake/tables.cmake)
ontosim_compile_tables(tables.cpp bundled_families panther-bp-families.tsv bundled_evidence_codes eco-evidence.tsv)
target_sources(ontosim_io PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/tables.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/tables.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

target_compile_definitions(ontosim_base PRIVATE ONTOSIM_VERSION="${PROJECT_VERSION}")
# Highway includes this file once per instruction set.
set_source_files_properties(similarity/simd.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(ontosim_io SYSTEM PRIVATE ${MINIZIP_INCLUDE_DIR})
target_include_directories(ontosim_base SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
# Eigen would otherwise block its products by the processor's caches, and so round differently on each.
target_compile_definitions(ontosim_numeric PRIVATE EIGEN_NO_CPUID)

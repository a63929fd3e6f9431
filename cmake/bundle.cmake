# The library, with the bundled release compiled in. A small program without data makes that release first.
set(data ${PROJECT_SOURCE_DIR}/data)
set(bundled_data_set ${PROJECT_BINARY_DIR}/human.ontosim)
set(bundled_source ${PROJECT_SOURCE_DIR}/src/io/bundled.cpp)

add_executable(ontosim-bootstrap ${CMAKE_CURRENT_LIST_DIR}/bundle.cpp ${bundled_source})
target_link_libraries(ontosim-bootstrap PRIVATE ${ONTOSIM_LAYERS})
set_target_properties(ontosim-bootstrap PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_custom_command(
  OUTPUT ${bundled_data_set}
  COMMAND ontosim-bootstrap ${data}/go.obo.gz ${data}/human.gaf.gz ${data}/human.gene_info.gz ${bundled_data_set}
  DEPENDS ontosim-bootstrap ${data}/go.obo.gz ${data}/human.gaf.gz ${data}/human.gene_info.gz
  COMMENT "Indexing the bundled release")

# A compiler cache cannot see the embedded files, and the bootstrap must not depend on them: hence a second
# source file that only includes the first.
set(embedding ${PROJECT_BINARY_DIR}/embedded.cpp)
file(CONFIGURE OUTPUT ${embedding} CONTENT [[
#define ONTOSIM_DATA_SET_FILE "@bundled_data_set@"
#define ONTOSIM_FAMILIES_FILE "@data@/panther-bp-families.tsv"
#define ONTOSIM_ECO_FILE "@data@/eco-evidence.tsv"
#include "io/bundled.cpp"
]] @ONLY)
set_source_files_properties(${embedding} PROPERTIES
  OBJECT_DEPENDS "${bundled_data_set};${data}/panther-bp-families.tsv;${data}/eco-evidence.tsv")

add_library(ontosim STATIC ${embedding})
add_library(ontosim::ontosim ALIAS ontosim)
foreach(layer IN LISTS ONTOSIM_LAYERS)
  target_sources(ontosim PRIVATE $<TARGET_OBJECTS:${layer}>)
endforeach()
set_target_properties(ontosim PROPERTIES CXX_COMPILER_LAUNCHER "" UNITY_BUILD OFF)
target_compile_features(ontosim PUBLIC cxx_std_20)
target_include_directories(ontosim
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(ontosim PRIVATE ${ONTOSIM_LINKED_LIBRARIES})

# For the R package, which links the library without CMake.
list(TRANSFORM ONTOSIM_LIBRARY_TARGETS REPLACE ".+" "$<TARGET_LINKER_FILE:\\0>" OUTPUT_VARIABLE library_files)
list(JOIN library_files " " library_files)
file(GENERATE OUTPUT libraries.txt CONTENT "${library_files} ${MINIZIP_LIBRARY}")

# The bundled release is made by `ontosim index` and then compiled into the library. So the command line is
# linked twice: first without data, to run that command.
set(data ${PROJECT_SOURCE_DIR}/data)
set(bundled_data_set ${PROJECT_BINARY_DIR}/human.ontosim)
set(bundled_source ${PROJECT_SOURCE_DIR}/src/io/bundled.cpp)

add_executable(ontosim-bootstrap ${bundled_source})
target_link_libraries(ontosim-bootstrap PRIVATE ontosim_program ontosim_terminal ${ONTOSIM_LAYERS})
set_target_properties(ontosim-bootstrap PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_custom_command(
  OUTPUT ${bundled_data_set}
  COMMAND ontosim-bootstrap index --quiet --ontology ${data}/go.obo.gz --annotations ${data}/human.gaf.gz
          --names ${data}/human.gene_info.gz -o ${bundled_data_set}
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

add_executable(ontosim-cli)
target_link_libraries(ontosim-cli PRIVATE ontosim_program ontosim_terminal ontosim)
set_target_properties(ontosim-cli PROPERTIES OUTPUT_NAME ontosim)

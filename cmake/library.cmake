# The layers as one library.
add_library(ontosim STATIC)
add_library(ontosim::ontosim ALIAS ontosim)
foreach(layer IN LISTS ONTOSIM_LAYERS)
  target_sources(ontosim PRIVATE $<TARGET_OBJECTS:${layer}>)
endforeach()
target_compile_features(ontosim PUBLIC cxx_std_20)
target_include_directories(ontosim
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(ontosim PRIVATE ${ONTOSIM_LINKED_LIBRARIES})
target_compile_definitions(ontosim INTERFACE
  "$<INSTALL_INTERFACE:ONTOSIM_BUNDLED_FOLDER=\"$<INSTALL_PREFIX>/${CMAKE_INSTALL_DATADIR}/ontosim\">")

# For the R package, which links the library without CMake.
list(TRANSFORM ONTOSIM_LIBRARY_TARGETS REPLACE ".+" "$<TARGET_LINKER_FILE:\\0>" OUTPUT_VARIABLE library_files)
list(JOIN library_files " " library_files)
file(GENERATE OUTPUT libraries.txt CONTENT "${library_files} ${MINIZIP_LIBRARY}")

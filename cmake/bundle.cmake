# The bundled data sets. They are files, which every front end finds beside itself. A cross build, which
# cannot run the program that makes them, takes those of another build: the format is the same everywhere.
set(ONTOSIM_BUNDLE_FROM "" CACHE PATH "A folder that holds the bundled data sets already")
set(ONTOSIM_BUNDLED_FOLDER ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_DATADIR}/ontosim)
set(bundled_names human-2022.ontosim go-2026.ontosim hgnc.tsv.gz)
list(TRANSFORM bundled_names PREPEND ${ONTOSIM_BUNDLED_FOLDER}/ OUTPUT_VARIABLE bundled_files)
file(MAKE_DIRECTORY ${ONTOSIM_BUNDLED_FOLDER})

if(ONTOSIM_BUNDLE_FROM)
  list(TRANSFORM bundled_names PREPEND ${ONTOSIM_BUNDLE_FROM}/ OUTPUT_VARIABLE ready_files)
  add_custom_command(OUTPUT ${bundled_files} COMMAND ${CMAKE_COMMAND} -E copy ${ready_files} ${ONTOSIM_BUNDLED_FOLDER}
                     DEPENDS ${ready_files})
else()
  add_executable(ontosim-index-bundle ${CMAKE_CURRENT_LIST_DIR}/bundle.cpp)
  target_link_libraries(ontosim-index-bundle PRIVATE ontosim)
  target_include_directories(ontosim-index-bundle PRIVATE ${PROJECT_SOURCE_DIR}/src)
  set_target_properties(ontosim-index-bundle PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  file(GLOB bundle_sources ${PROJECT_SOURCE_DIR}/data/*.gz)
  add_custom_command(
    OUTPUT ${bundled_files}
    COMMAND ontosim-index-bundle ${PROJECT_SOURCE_DIR}/data ${ONTOSIM_BUNDLED_FOLDER}
    COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/data/hgnc.tsv.gz ${ONTOSIM_BUNDLED_FOLDER}
    DEPENDS ontosim-index-bundle ${bundle_sources}
    COMMENT "Indexing the bundled data sets")
endif()
add_custom_target(ontosim-data ALL DEPENDS ${bundled_files})

# Whatever `ontosim fetch` left in the folder $ONTOSIM_EXTRA_DATA goes into the package too, with its default.
function(ontosim_install_data destination)
  install(FILES ${bundled_files} DESTINATION ${destination} ${ARGN})
  install(CODE "
    if(NOT \"\$ENV{ONTOSIM_EXTRA_DATA}\" STREQUAL \"\")
      file(INSTALL \"\$ENV{ONTOSIM_EXTRA_DATA}/\" DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${destination}\")
    endif()" ${ARGN})
endfunction()

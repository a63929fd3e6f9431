# The command line sees the public headers only. The Python package takes the terminal without the program,
# and so needs no libcurl.
find_package(CLI11 2.1 CONFIG REQUIRED)
add_library(ontosim_terminal OBJECT interrupts.cpp parser.cpp terminal.cpp)
target_include_directories(ontosim_terminal PUBLIC ${PROJECT_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(ontosim_terminal PRIVATE CLI11::CLI11 fmt::fmt)

if(NOT ONTOSIM_PROGRAM)
  return()
endif()
find_package(CURL 7.85 REQUIRED)
add_library(ontosim_program OBJECT curl_client.cpp main.cpp)
target_include_directories(ontosim_program PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_include_directories(ontosim_program SYSTEM PRIVATE ${CURL_INCLUDE_DIRS})
target_link_libraries(ontosim_program PRIVATE fmt::fmt ${CMAKE_DL_LIBS})
file(RELATIVE_PATH bundled_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/ontosim)
target_compile_definitions(ontosim_program PRIVATE ONTOSIM_BUNDLED_FROM_PROGRAM="${bundled_folder}")

add_executable(ontosim-cli)
add_dependencies(ontosim-cli ontosim-data)
target_link_libraries(ontosim-cli PRIVATE ontosim_program ontosim_terminal ontosim)
set_target_properties(ontosim-cli PROPERTIES OUTPUT_NAME ontosim)

add_executable(ontosim-manual manual.cpp)
target_link_libraries(ontosim-manual PRIVATE ontosim fmt::fmt Boost::headers)
set_target_properties(ontosim-manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(OUTPUT ontosim.1 ontosim.bash COMMAND ontosim-manual ontosim.1 ontosim.bash DEPENDS ontosim-manual)
add_custom_target(ontosim-help ALL DEPENDS ontosim.1 ontosim.bash)

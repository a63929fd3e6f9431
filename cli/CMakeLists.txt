# The command line sees the public headers only. cmake/bundle.cmake links it. The Python package takes the
# terminal without the program, and so needs no libcurl.
add_library(ontosim_terminal OBJECT interrupts.cpp parser.cpp terminal.cpp)
target_include_directories(ontosim_terminal PUBLIC ${PROJECT_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(ontosim_terminal PRIVATE CLI11::CLI11 fmt::fmt)

find_package(CURL 7.85 REQUIRED)
add_library(ontosim_program OBJECT curl_client.cpp main.cpp)
target_include_directories(ontosim_program PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_include_directories(ontosim_program SYSTEM PRIVATE ${CURL_INCLUDE_DIRS})
target_link_libraries(ontosim_program PRIVATE fmt::fmt ${CMAKE_DL_LIBS})

# The command line sees the public headers only. cmake/bundle.cmake links it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(ontosim_cli_objects OBJECT ${sources})
target_include_directories(ontosim_cli_objects PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(ontosim_cli_objects PRIVATE CLI11::CLI11 fmt::fmt)

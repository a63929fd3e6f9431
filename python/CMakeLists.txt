find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
                OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)

# nanobind's own sources are not bound by this project's warnings.
get_directory_property(own_options COMPILE_OPTIONS)
set_directory_properties(PROPERTIES COMPILE_OPTIONS "")
set(CMAKE_UNITY_BUILD OFF)
nanobind_add_module(_core NB_SUPPRESS_WARNINGS NOMINSIZE binding.cpp conversions.cpp interpreter.cpp)
target_compile_options(_core PRIVATE ${own_options})
target_link_libraries(_core PRIVATE ontosim_terminal ontosim)
install(TARGETS _core LIBRARY DESTINATION ontosim COMPONENT python EXCLUDE_FROM_ALL)
add_dependencies(_core ontosim-data)
ontosim_install_data(ontosim/bundled COMPONENT python EXCLUDE_FROM_ALL)

# build/python is a package that the tests can import.
set(package ${CMAKE_CURRENT_BINARY_DIR}/ontosim)
set_target_properties(_core PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package})
file(MAKE_DIRECTORY ${package})
file(CREATE_LINK ${ONTOSIM_BUNDLED_FOLDER} ${package}/bundled SYMBOLIC)
file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/ontosim ontosim/*.py)
foreach(module IN LISTS modules)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/ontosim/${module} ${package}/${module} SYMBOLIC)
endforeach()

# Writes a source file in which each function of src/io/data_sets/bundled.hpp returns its table's text.
function(ontosim_compile_tables output)
  set(source "#include \"io/data_sets/bundled.hpp\"\n// NOLINTBEGIN(*-avoid-c-arrays)\n")
  while(ARGN)
    list(POP_FRONT ARGN function table)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/${table})
    file(READ ${PROJECT_SOURCE_DIR}/data/${table} bytes HEX)
    string(REGEX REPLACE ".." "'\\\\x\\0'," bytes "${bytes}")
    string(APPEND source "std::string_view ontosim::${function}() {\n"
           "  static constexpr char kText[] = {${bytes}};\n  return {kText, sizeof kText};\n}\n")
  endwhile()
  string(APPEND source "// NOLINTEND(*-avoid-c-arrays)\n")
  file(CONFIGURE OUTPUT ${output} CONTENT "${source}" @ONLY)
endfunction()

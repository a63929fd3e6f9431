include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ontosim)
install(TARGETS ontosim-cli)
install(TARGETS ontosim EXPORT ontosim-targets)
install(DIRECTORY include/ontosim TYPE INCLUDE)
install(EXPORT ontosim-targets NAMESPACE ontosim:: DESTINATION ${package_folder})
write_basic_package_version_file(ontosim-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/ontosim-config.cmake ${PROJECT_BINARY_DIR}/ontosim-config-version.cmake
        DESTINATION ${package_folder})
install(FILES LICENSE CREDITS.md TYPE DOC)

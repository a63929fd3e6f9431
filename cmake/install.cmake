include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ontosim)
install(TARGETS ontosim-cli COMPONENT program)
ontosim_install_data(${CMAKE_INSTALL_DATADIR}/ontosim COMPONENT program)
install(TARGETS ontosim EXPORT ontosim-targets)
install(DIRECTORY include/ontosim TYPE INCLUDE)
install(EXPORT ontosim-targets NAMESPACE ontosim:: DESTINATION ${package_folder})
write_basic_package_version_file(ontosim-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/ontosim-config.cmake ${PROJECT_BINARY_DIR}/ontosim-config-version.cmake
        DESTINATION ${package_folder})
install(FILES LICENSE CREDITS.md TYPE DOC COMPONENT program)
install(FILES ${PROJECT_BINARY_DIR}/cli/ontosim.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT program)
install(FILES ${PROJECT_BINARY_DIR}/cli/ontosim.bash RENAME ontosim
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions COMPONENT program)

# The .deb holds the program. The library would need every dependency's headers.
set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};ontosim;program;/")
set(CPACK_PACKAGE_CONTACT "The ontosim contributors <maintainers@ontosim.invalid>")
set(CPACK_PACKAGE_DESCRIPTION "How alike genes are in function, thresholds, clusters and enrichment.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# It is loaded on demand, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libcurl4 (>= 7.85)")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS graphviz)
include(CPack)

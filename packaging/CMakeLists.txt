if(NOT FERZ_LIBRARY_ONLY)
  add_executable(ferz_schema schema.c)
  target_link_libraries(ferz_schema PRIVATE ferz_core)
  add_custom_target(schema ferz_schema > ${PROJECT_SOURCE_DIR}/rules/ferz.schema.json)
endif()
if(FERZ_SANITIZE) # such a build is never installed
  return()
endif()

# What `cmake --install` and CPack ship. Nothing installed names the prefix, so the tree can move.
include(CMakePackageConfigHelpers)

set(data_dir ${CMAKE_INSTALL_DATADIR}/ferz)
set(cmake_dir ${CMAKE_INSTALL_LIBDIR}/cmake/ferz)

install(TARGETS ferz_shared ferz_static EXPORT ferz)
install(FILES ../interpreter/include/ferz.h TYPE INCLUDE)
install(DIRECTORY ../rules ../variants DESTINATION ${data_dir})
install(FILES ../README.md TYPE DOC)
install(DIRECTORY ../docs ../examples TYPE DOC PATTERN __pycache__ EXCLUDE PATTERN build EXCLUDE)

install(EXPORT ferz FILE ferz-targets.cmake NAMESPACE ferz:: DESTINATION ${cmake_dir})
write_basic_package_version_file(ferz-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ferz-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/ferz-config-version.cmake
        DESTINATION ${cmake_dir})

file(RELATIVE_PATH lib_to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
file(RELATIVE_PATH lib_to_data ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_DATADIR}/ferz)
get_target_property(private_libraries ferz_static INTERFACE_LINK_LIBRARIES)
list(TRANSFORM private_libraries PREPEND -l REGEX "^[a-z]")
list(REMOVE_DUPLICATES private_libraries)
list(JOIN private_libraries " " private_libraries)
configure_file(ferz.pc.in ferz.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ferz.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(FERZ_LIBRARY_ONLY)
  return()
endif()

install(TARGETS ferz)
install(DIRECTORY ../interpreter/web/page DESTINATION ${data_dir} PATTERN *.ts EXCLUDE)
install(DIRECTORY ${PROJECT_BINARY_DIR}/interpreter/page-additions/ DESTINATION ${data_dir}/page
        OPTIONAL)
if(FERZ_WASM)
  install(FILES ${PROJECT_BINARY_DIR}/share.html DESTINATION ${data_dir})
endif()

# Each of these is a template with the table of commands written into it.
function(install_described format name destination)
  set(made ${CMAKE_CURRENT_BINARY_DIR}/${name})
  configure_file(${name}.in ${made}.in @ONLY)
  add_custom_command(OUTPUT ${made} COMMAND ferz_describe ${format} ${made}.in ${made}
                     DEPENDS ferz_describe ${made}.in VERBATIM)
  add_custom_target(ferz_${format} ALL DEPENDS ${made})
  install(FILES ${made} DESTINATION ${destination} ${ARGN})
endfunction()

if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  message(STATUS "The manual page and completions need an emulator here, so they are left out")
else()
  file(GLOB describe_sources CONFIGURE_DEPENDS describe*.c)
  add_executable(ferz_describe ${describe_sources})
  target_link_libraries(ferz_describe PRIVATE ferz_cli)
  install_described(man ferz.1 ${CMAKE_INSTALL_MANDIR}/man1)
  install_described(bash ferz.bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME ferz)
  install_described(zsh _ferz ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
endif()

if(NOT PROJECT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
  return()
endif()

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT unspecified CACHE STRING "The Maintainer field of the .deb")
set(CPACK_PACKAGE_FILE_NAME ferz-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION
    "One YAML file sets the board, the pieces, the set-up and the endings. Ferz
compiles it, and one engine plays whatever is loaded, in a terminal or a
browser. This package has the program, the games and the C library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
configure_file(wasm/pack.cmake.in pack.cmake @ONLY)
set(CPACK_INSTALL_SCRIPTS ${CMAKE_CURRENT_BINARY_DIR}/pack.cmake)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libyaml-dev, libpcre2-dev") # to link the static library
set(CPACK_SOURCE_IGNORE_FILES /\\.git /\\.cache/ /node_modules/ /__pycache__/
                              ${PROJECT_SOURCE_DIR}/build)
include(CPack)

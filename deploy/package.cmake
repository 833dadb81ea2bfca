# What `cmake --install` installs, and the .deb that cpack makes of it.
include(GNUInstallDirs)
install(TARGETS solverd)
install(FILES README.md CHANGELOG.md openapi.yaml TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(FILES deploy/compose.yaml deploy/nginx.conf DESTINATION ${CMAKE_INSTALL_DOCDIR}/deploy)

set(CPACK_PACKAGE_CONTACT "The solverd maintainers <maintainers@solverd.example>"
    CACHE STRING "The .deb's maintainer. The default address is a placeholder.")

# Debian wants a manual page and a changelog, both compressed. The page is the program's own help.
if(NOT CMAKE_CROSSCOMPILING)
  install(CODE "set(PROGRAM \"$<TARGET_FILE:solverd>\")
                set(VERSION \"${PROJECT_VERSION}\")
                set(CONTACT \"${CPACK_PACKAGE_CONTACT}\")
                set(OUTPUT \"${PROJECT_BINARY_DIR}/documents\")
                include(\"${CMAKE_CURRENT_LIST_DIR}/documents.cmake\")")
  install(FILES ${PROJECT_BINARY_DIR}/documents/solverd.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${PROJECT_BINARY_DIR}/documents/changelog.gz TYPE DOC)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DESCRIPTION
    "Solves, explains, generates, validates and checks inputs, over HTTP\nand on the command line.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap (>= 0.8)")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gcc, g++, default-jdk-headless, python3, nodejs")
include(CPack)

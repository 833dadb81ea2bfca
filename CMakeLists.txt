cmake_minimum_required(VERSION 3.21)
project(solverd VERSION 2.0.0 LANGUAGES C
        DESCRIPTION "HTTP JSON solver service for three contest problems")

option(BUILD_TESTING "Build the tests, which need check, libcurl and libyaml" ON)
option(SOLVERD_WERROR "Treat compiler warnings as errors" OFF)
set(SOLVERD_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(CheckPIESupported)
check_pie_supported()
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_options(-Wall -Wextra -fstack-protector-strong -fstack-clash-protection
                    "-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=")
add_link_options(LINKER:-z,relro,-z,now,-z,noexecstack)
if(SOLVERD_SANITIZE)
  # Without no-sanitize-recover, a test passes whatever UBSan finds.
  add_compile_options(-fsanitize=${SOLVERD_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${SOLVERD_SANITIZE})
elseif(NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
  add_compile_options(-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2)
endif()

find_program(CMARK_GFM cmark-gfm REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson>=2.13)
pkg_check_modules(zlib REQUIRED IMPORTED_TARGET zlib)
pkg_check_modules(microhttpd REQUIRED IMPORTED_TARGET libmicrohttpd>=0.9.71)

# Builds a folder as a library. HIDES names the folders and the libraries' headers that it must not
# use, apart from the headers after EXCEPT. Each is shadowed by a header that stops the build.
function(add_layer name)
  cmake_parse_arguments(layer "" "" "HIDES;EXCEPT" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
  # These are programs of their own, which go into exported packages as source.
  list(FILTER sources EXCLUDE REGEX "/(solution|programs/[^/]+)\\.c$")
  add_library(${name} OBJECT ${sources})
  set(shadows ${PROJECT_BINARY_DIR}/hidden-from-${name})
  foreach(hidden IN LISTS layer_HIDES)
    file(GLOB_RECURSE headers RELATIVE ${PROJECT_SOURCE_DIR} ${hidden}/*.h)
    if(hidden MATCHES "\\.h$")
      set(headers ${hidden})
    endif()
    list(REMOVE_ITEM headers ${layer_EXCEPT} "")
    foreach(header IN LISTS headers)
      file(CONFIGURE OUTPUT ${shadows}/${header} CONTENT "#error ${name} may not use ${header}\n")
    endforeach()
  endforeach()
  target_include_directories(${name} PRIVATE ${shadows} PUBLIC ${PROJECT_SOURCE_DIR})
  target_compile_options(${name} PRIVATE -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wvla
                         -Wstrict-prototypes -Wmissing-prototypes -Wno-missing-field-initializers
                         $<$<BOOL:${SOLVERD_WERROR}>:-Werror>)
endfunction()

add_layer(solvers HIDES api server cli jansson.h microhttpd.h zlib.h)
add_layer(api HIDES server cli microhttpd.h)
add_layer(server HIDES cli jansson.h)
add_layer(cli HIDES server api/http jansson.h microhttpd.h EXCEPT server/server.h server/settings.h)
target_compile_definitions(api PUBLIC _GNU_SOURCE SOLVERD_VERSION="${PROJECT_VERSION}")
target_link_libraries(api PUBLIC solvers PkgConfig::jansson PkgConfig::zlib)
target_link_libraries(server PUBLIC api PkgConfig::microhttpd Threads::Threads)
target_link_libraries(cli PUBLIC server)

# Builds files into the program, as the table of this name in api/assets.h.
function(embed table)
  add_custom_command(OUTPUT ${table}.c DEPENDS ${ARGN} api/embed.cmake VERBATIM
                     COMMAND ${CMAKE_COMMAND} -DTABLE=${table} "-DFILES=${ARGN}"
                             -P ${PROJECT_SOURCE_DIR}/api/embed.cmake)
  target_sources(api PRIVATE ${PROJECT_BINARY_DIR}/${table}.c)
endfunction()

file(GLOB served CONFIGURE_DEPENDS openapi.yaml api/web/*)
embed(assets ${served})

file(GLOB packed CONFIGURE_DEPENDS solvers/*/*.[ch] cli/export/programs/*)
file(GLOB statements CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} solvers/*/statement.md)
foreach(statement IN LISTS statements)
  string(REPLACE ".md" "" stem ${statement})
  set(stem ${PROJECT_BINARY_DIR}/${stem})
  add_custom_command(OUTPUT ${stem}.html ${stem}.tex DEPENDS ${statement} api/statement.cmake VERBATIM
                     COMMAND ${CMAKE_COMMAND} -DCMARK=${CMARK_GFM} -DOUTPUT=${stem}
                             -DSOURCE=${PROJECT_SOURCE_DIR}/${statement}
                             -P ${PROJECT_SOURCE_DIR}/api/statement.cmake)
  list(APPEND packed ${PROJECT_SOURCE_DIR}/${statement} ${stem}.html ${stem}.tex)
endforeach()
embed(sources ${packed})

add_executable(solverd)
target_link_libraries(solverd PRIVATE cli server api solvers)

include(deploy/package.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()

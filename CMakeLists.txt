cmake_minimum_required(VERSION 3.21)
project(solverd VERSION 3.0.0 LANGUAGES C
        DESCRIPTION "HTTP JSON solver service for three contest problems")

option(BUILD_TESTING "Build the tests, which need check and libcurl" ON)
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
pkg_check_modules(minizip REQUIRED IMPORTED_TARGET minizip)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp>=2.5.2)
find_library(UNISTRING unistring REQUIRED)
pkg_check_modules(nettle REQUIRED IMPORTED_TARGET nettle)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(cmark REQUIRED IMPORTED_TARGET libcmark-gfm)
find_library(CMARK_EXTENSIONS cmark-gfm-extensions REQUIRED)
find_library(CSV csv REQUIRED)

# Builds a folder as a library, which may include the folders after USES and no others. FORBIDS names
# libraries' headers. Each header that it may not include is shadowed by one that stops the build.
set(warnings -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wvla -Wstrict-prototypes -Wmissing-prototypes
             -Wno-missing-field-initializers $<$<BOOL:${SOLVERD_WERROR}>:-Werror>)
file(GLOB_RECURSE all_headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     solvers/*.h api/*.h runner/*.h server/*.h cli/*.h)
function(add_folder folder)
  cmake_parse_arguments(folder "" "" "USES;FORBIDS" ${ARGN})
  string(REPLACE "/" "-" name ${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.c)
  # These are programs of their own.
  list(FILTER sources EXCLUDE REGEX "/(solution|(programs|supervisor)/[^/]+)\\.c$")
  add_library(${name} OBJECT ${sources})

  set(hidden ${all_headers})
  foreach(allowed ${folder} ${folder_USES})
    list(FILTER hidden EXCLUDE REGEX "^${allowed}(/|$)")
  endforeach()
  set(shadows ${PROJECT_BINARY_DIR}/hidden-from-${name})
  foreach(header IN LISTS hidden folder_FORBIDS)
    file(CONFIGURE OUTPUT ${shadows}/${header} CONTENT "#error ${folder} may not use ${header}\n")
  endforeach()
  target_include_directories(${name} PRIVATE ${shadows} ${PROJECT_SOURCE_DIR})
  target_compile_options(${name} PRIVATE ${warnings})
  if(NOT folder STREQUAL "solvers")
    target_link_libraries(${name} PRIVATE dependencies)
  endif()
endfunction()

add_library(dependencies INTERFACE)
target_compile_definitions(dependencies INTERFACE _GNU_SOURCE SOLVERD_VERSION="${PROJECT_VERSION}")
target_link_libraries(dependencies INTERFACE PkgConfig::jansson PkgConfig::zlib ${UNISTRING} ${CSV}
                      PkgConfig::microhttpd PkgConfig::minizip PkgConfig::seccomp PkgConfig::yaml
                      ${CMARK_EXTENSIONS} PkgConfig::cmark PkgConfig::nettle Threads::Threads m)

# Each line uses only what stands above it.
set(basics solvers/core/macros.h solvers/core/fault.h solvers/core/memory.h solvers/core/random.h
           solvers/core/allowance.h api/base api/write/document.h)
set(below_forms solvers api/base api/embedded api/read api/write api/files api/reports api/grading
                api/builtin)
add_folder(solvers FORBIDS jansson.h microhttpd.h zlib.h unistr.h)
add_folder(api/base USES solvers FORBIDS microhttpd.h)
add_folder(api/embedded USES solvers api/base FORBIDS microhttpd.h)
add_folder(api/read USES solvers api/base FORBIDS microhttpd.h)
add_folder(api/write USES solvers api/base FORBIDS microhttpd.h)
# What a student reads. It cannot see a test, an output or a seed, so it cannot give one away.
add_folder(api/reports USES ${basics} FORBIDS microhttpd.h)
add_folder(api/files USES ${basics} FORBIDS microhttpd.h)
# The grader and the runner see a problem only as a suite of tests.
add_folder(api/grading USES ${basics} api/read/decoder.h api/reports FORBIDS microhttpd.h)
add_folder(runner USES ${basics} api/read/decoder.h api/embedded api/files api/reports api/grading
           FORBIDS jansson.h microhttpd.h)
add_folder(api/builtin USES ${below_forms} FORBIDS microhttpd.h)
add_folder(api/forms USES ${below_forms} FORBIDS microhttpd.h)
add_folder(api/http USES ${below_forms} api/forms FORBIDS microhttpd.h)
add_folder(server USES solvers api runner FORBIDS jansson.h)
add_folder(cli USES ${below_forms} runner server/server.h server/settings.h
           FORBIDS jansson.h microhttpd.h)

# The supervisor runs in the sandbox, which has only the system's libraries, so the linker drops the
# functions that would need any but libc. A sanitizer's memory would be charged to its programs.
file(GLOB supervisor_sources CONFIGURE_DEPENDS runner/supervisor/*.c)
add_executable(supervisor ${supervisor_sources} runner/protocol.c runner/memory_file.c runner/bundle.c
               api/base/excerpt.c api/base/folder.c solvers/core/fault.c)
target_include_directories(supervisor PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(supervisor PRIVATE _GNU_SOURCE)
target_compile_options(supervisor PRIVATE ${warnings} -ffunction-sections -fno-sanitize=all)
target_link_options(supervisor PRIVATE LINKER:--gc-sections -fno-sanitize=all)

set_source_files_properties(runner/speed.c PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize=all")

include(api/embedded/files.cmake)

# Everything below the server, for the program, the tests and the generator of openapi.yaml.
add_library(library STATIC)
target_link_libraries(library PRIVATE solvers api-base api-embedded api-read api-write api-files api-reports
                      api-grading api-builtin api-forms api-http runner PUBLIC dependencies)
target_include_directories(library INTERFACE ${PROJECT_SOURCE_DIR})

add_executable(openapi-generator EXCLUDE_FROM_ALL api/openapi/generator.c)
target_compile_options(openapi-generator PRIVATE ${warnings})
target_link_libraries(openapi-generator PRIVATE library)

add_executable(solverd)
target_link_libraries(solverd PRIVATE cli server library)

include(deploy/package.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()

# The benchmark's programs are a project of their own, so solverd needs no C++ or simdjson.
cmake_minimum_required(VERSION 3.21)
project(solverd_bench LANGUAGES C CXX)
set(CMAKE_BUILD_TYPE Release)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(PkgConfig REQUIRED)
find_package(simdjson REQUIRED)
pkg_check_modules(libraries REQUIRED IMPORTED_TARGET jansson libmicrohttpd)

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
include_directories(${root})
add_compile_definitions(_GNU_SOURCE)
add_executable(fetch fetch.c)
add_executable(peer peer.c jansson_peer.c simdjson_peer.cpp
               ${root}/solvers/core/fault.c ${root}/solvers/core/memory.c ${root}/solvers/reactor/sweep.c)
# simdjson's On-Demand parser picks its vector code when it is compiled. Give it the best.
set_source_files_properties(simdjson_peer.cpp PROPERTIES COMPILE_OPTIONS -march=native)
target_link_libraries(peer PRIVATE PkgConfig::libraries simdjson::simdjson)

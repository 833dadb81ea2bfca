pkg_check_modules(testing REQUIRED IMPORTED_TARGET check libcurl)
add_compile_options(-Wno-missing-field-initializers)
string(COMPARE NOTEQUAL "${SOLVERD_SANITIZE}" "" sanitized)
add_compile_definitions(SOURCE_DIR="${PROJECT_SOURCE_DIR}" BINARY_DIR="${PROJECT_BINARY_DIR}"
                        SANITIZED=${sanitized})

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(support STATIC ${support_sources} ${PROJECT_SOURCE_DIR}/cli/problem/token_check.c)
target_link_libraries(support PUBLIC library PkgConfig::testing)

if(SOLVERD_SANITIZE MATCHES fuzzer)
  add_subdirectory(fuzz)
  return()
endif()

add_executable(naive tools/naive.c)
target_link_libraries(naive PRIVATE support)

add_executable(choose-practice tools/choose_practice.c)
target_link_libraries(choose-practice PRIVATE library m)

add_executable(habits tools/habits.c)
target_compile_definitions(habits PRIVATE _GNU_SOURCE)
# It is measured, so it must take no more time and memory than it means to.
target_compile_options(habits PRIVATE -fno-sanitize=all)
target_link_options(habits PRIVATE -fno-sanitize=all)

# The model solutions, under the warnings of the rest of the source.
file(GLOB models CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/solvers/*/solution.c)
add_custom_target(models)
foreach(source IN LISTS models)
  string(REGEX REPLACE ".*/(.*)/solution\\.c" "model-\\1" model ${source})
  add_executable(${model} ${source})
  target_compile_options(${model} PRIVATE -Wpedantic -Wconversion -Wshadow
                         $<$<BOOL:${SOLVERD_WERROR}>:-Werror>)
  add_dependencies(models ${model})
endforeach()

# The real program, with our own allocations passing through wrappers that can fail them.
add_executable(solverd-chaos tools/chaos.c)
target_link_libraries(solverd-chaos PRIVATE cli server library)
target_link_options(solverd-chaos PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)

# The real program, with solvers that are slow.
add_executable(solverd-slow tools/slow.c)
target_link_libraries(solverd-slow PRIVATE cli server library)
target_link_options(solverd-slow PRIVATE LINKER:--wrap=solver_start)

file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.c)
foreach(source IN LISTS suites)
  string(REGEX REPLACE "test_(.*)\\.c" "\\1" name ${source})
  add_executable(test_${name} ${source})
  target_link_libraries(test_${name} PRIVATE support)
  add_dependencies(test_${name} solverd solverd-chaos solverd-slow naive openapi-generator habits models)
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
  if(name MATCHES "^(http|load|timeouts|operation|cancel|rush)$")
    set_tests_properties(${name} PROPERTIES LABELS concurrent)
  elseif(SOLVERD_SANITIZE STREQUAL "thread")
    set_target_properties(test_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endforeach()
# CTest starts the suites with the highest cost first, so that no long one is left for the end.
set(cost 100)
foreach(name sets reports runner source load chaos tries compiler_cache lines export released stress kattis grade
             own_problem hints cancel diagnose timeouts sandbox reactor readers files submit)
  math(EXPR cost "${cost} - 1")
  set_tests_properties(${name} PROPERTIES COST ${cost})
endforeach()
target_sources(test_budget PRIVATE ${PROJECT_SOURCE_DIR}/server/budget.c)
target_link_options(test_fast_paths PRIVATE LINKER:--wrap=read_repeats)
target_link_options(test_suite PRIVATE LINKER:--wrap=run_wait,--wrap=measure_slowness)
target_sources(test_files PRIVATE ${PROJECT_SOURCE_DIR}/cli/source_files.c)
target_sources(test_rush PRIVATE ${PROJECT_SOURCE_DIR}/server/queue.c)

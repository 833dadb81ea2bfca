# Under CTest each target replays the corpus. scripts/fuzz searches for new inputs.
foreach(name text json check grade submit query gzip names tokens)
  add_executable(fuzz_${name} ${name}.c)
  target_link_libraries(fuzz_${name} PRIVATE support)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  file(GLOB corpus CONFIGURE_DEPENDS corpus/${name}/*)
  add_test(NAME fuzz_${name} COMMAND fuzz_${name} -runs=0 ${corpus})
endforeach()
target_sources(fuzz_names PRIVATE ${PROJECT_SOURCE_DIR}/cli/class/site_names.c)

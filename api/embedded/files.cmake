# The files that are built into the program, as the tables of assets.h.
function(embed table)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake)
  add_custom_command(OUTPUT ${table}.c DEPENDS ${ARGN} ${script} VERBATIM
                     COMMAND ${CMAKE_COMMAND} -DTABLE=${table} "-DFILES=${ARGN}" -P ${script})
  target_sources(api-embedded PRIVATE ${PROJECT_BINARY_DIR}/${table}.c)
endfunction()

file(GLOB_RECURSE page CONFIGURE_DEPENDS api/web/*)
embed(assets ${PROJECT_SOURCE_DIR}/openapi.yaml ${page})

file(GLOB packed CONFIGURE_DEPENDS solvers/*/*.[ch] solvers/*/practice.txt
     cli/export/programs/*.c cli/export/programs/*.py)
file(GLOB statements CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} solvers/*/statement.md)
set(renderer ${CMAKE_CURRENT_LIST_DIR}/statement.cmake)
foreach(statement IN LISTS statements)
  string(REPLACE ".md" "" stem ${statement})
  set(stem ${PROJECT_BINARY_DIR}/${stem})
  add_custom_command(OUTPUT ${stem}.html ${stem}.tex DEPENDS ${statement} ${renderer} VERBATIM
                     COMMAND ${CMAKE_COMMAND} -DCMARK=${CMARK_GFM} -DOUTPUT=${stem}
                             -DSOURCE=${PROJECT_SOURCE_DIR}/${statement} -P ${renderer})
  list(APPEND packed ${PROJECT_SOURCE_DIR}/${statement} ${stem}.html ${stem}.tex)
endforeach()
embed(sources ${packed})

embed(supervisor_executable $<TARGET_FILE:supervisor>)

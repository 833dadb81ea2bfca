# Writes one table of assets.h to TABLE.c. Run with -DTABLE=name -DFILES=a;b -P embed.cmake. A file
# of solvers/ or cli/ goes by its path from that folder on, and any other by its URL.
set(type.html "text/html; charset=utf-8")
set(type.css "text/css; charset=utf-8")
set(type.js "text/javascript; charset=utf-8")
set(type.svg "image/svg+xml")
set(type.yaml "application/yaml")

set(arrays "")
set(rows "")
foreach(file IN LISTS FILES)
  cmake_path(GET file FILENAME name)
  cmake_path(GET file EXTENSION LAST_ONLY extension)
  file(READ "${file}" bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  if(file MATCHES "/(solvers/[^/]+/[^/]+|cli/export/programs/[^/]+)$")
    set(name "${CMAKE_MATCH_1}")
  elseif(file MATCHES "/api/web(/drawings/[^/]+)$")
    set(name "${CMAKE_MATCH_1}")
  else()
    string(REPLACE "/index.html" "/" name "/${name}")
  endif()
  string(MAKE_C_IDENTIFIER "file_${name}" array)
  string(APPEND arrays "static const unsigned char ${array}[] = {${bytes}0};\n")
  string(APPEND rows "    {\"${name}\", \"${type${extension}}\", ${array}, sizeof ${array} - 1},\n")
endforeach()

file(WRITE "${TABLE}.c" "#include \"api/embedded/assets.h\"
${arrays}const Asset ${TABLE}[] = {
${rows}};
const size_t ${TABLE}_count = COUNT_OF(${TABLE});
")

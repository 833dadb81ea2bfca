# Writes the definitions for http/assets.h. Run with -DOUTPUT=assets.c -DFILES=a;b -P embed.cmake.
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
  string(MAKE_C_IDENTIFIER "file_${name}" array)
  file(READ "${file}" bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  if(name STREQUAL "index.html")
    set(name "")
  endif()
  string(APPEND arrays "static const unsigned char ${array}[] = {${bytes}};\n")
  string(APPEND rows "    {\"/${name}\", \"${type${extension}}\", ${array}, sizeof ${array}},\n")
endforeach()

file(WRITE "${OUTPUT}" "#include \"api/http/assets.h\"
${arrays}const Asset assets[] = {
${rows}};
const size_t asset_count = sizeof assets / sizeof *assets;
")

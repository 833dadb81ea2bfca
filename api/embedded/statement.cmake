# Renders a statement with cmark-gfm: as OUTPUT.html for the playground, and as OUTPUT.tex for
# problemtools. Run with -DCMARK=program -DSOURCE=statement.md -DOUTPUT=stem -P statement.cmake.
function(render markdown format result)
  file(WRITE "${OUTPUT}.input" "${markdown}")
  execute_process(COMMAND "${CMARK}" --extension table --to ${format} "${OUTPUT}.input"
                  OUTPUT_VARIABLE rendered COMMAND_ERROR_IS_FATAL ANY)
  set(${result} "${rendered}" PARENT_SCOPE)
endfunction()

file(READ "${SOURCE}" markdown)
render("${markdown}" html html)
file(WRITE "${OUTPUT}.html" "${html}")

# problemtools prints the limits and the samples itself.
string(REGEX REPLACE "\nTime limit:([^\n]+\n)+" "" markdown "${markdown}")
string(REGEX REPLACE "## Sample[^#]*" "" markdown "${markdown}")
render("${markdown}" latex latex)

# It has its own command for the title. A table stays in its place, and LaTeX's text fonts lack some
# signs.
string(REPLACE "\\section{" "\\problemname{" latex "${latex}")
string(REPLACE "\\subsection{" "\\section*{" latex "${latex}")
string(REPLACE "{table}" "{center}" latex "${latex}")
string(REPLACE "≤" "$\\le$" latex "${latex}")
string(REPLACE "≥" "$\\ge$" latex "${latex}")
string(REPLACE "×" "$\\times$" latex "${latex}")
file(WRITE "${OUTPUT}.tex" "${latex}")

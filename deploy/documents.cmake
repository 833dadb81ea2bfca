# Run at install time by package.cmake: writes the manual page and the Debian changelog to OUTPUT.
execute_process(COMMAND ${PROGRAM} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "-" "\\-" help "${help}")
string(TIMESTAMP day "%Y-%m-%d" UTC)
file(WRITE ${OUTPUT}/solverd.1 ".TH SOLVERD 1 ${day} \"solverd ${VERSION}\"
.SH NAME
solverd \\- reference answers, tests and grading for contest problems
.SH COMMANDS
.nf
${help}.fi
.SH SEE ALSO
The manual is in /usr/share/doc/solverd.
")

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${OUTPUT}/changelog "solverd (${VERSION}) unstable; urgency=medium

  * Version ${VERSION}. The changes are in CHANGELOG.md.

 -- ${CONTACT}  ${now}
")
execute_process(COMMAND gzip -9nf solverd.1 changelog WORKING_DIRECTORY ${OUTPUT}
                COMMAND_ERROR_IS_FATAL ANY)

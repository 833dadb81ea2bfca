#include "api/grading/run_result.h"

#include <ctype.h>

#include "api/reports/hint.h"

Verdict run_verdict(const RunResult *run) {
    switch (run->end) {
    case RUN_OVER_CPU_TIME:
    case RUN_OVER_SLEEP:
        return VERDICT_TIME_LIMIT;
    case RUN_OVER_MEMORY:
        return VERDICT_MEMORY_LIMIT;
    case RUN_OVER_OUTPUT:
        return VERDICT_OUTPUT_LIMIT;
    default:
        return VERDICT_RUNTIME_ERROR;
    }
}

Message run_message(const RunResult *run) {
    const Limits *limits = &run->limits;
    switch (run->end) {
    case RUN_OVER_CPU_TIME:
        return message("time limit: more than %g s of CPU time", (double)limits->cpu_time / SECOND);
    case RUN_OVER_SLEEP:
        return message("time limit: asleep for more than %g s", (double)SLEEP_LIMIT / SECOND);
    case RUN_OVER_MEMORY:
        return message("memory limit: more than %g MiB", (double)limits->memory / MEBIBYTE);
    case RUN_OVER_OUTPUT:
        return message("output limit: more than %zu MiB printed", limits->output / MEBIBYTE);
    case RUN_OVER_PROCESSES:
        return message("stopped: it started hundreds of processes or threads");
    case RUN_SIGNALLED:
        return message("crash: killed by signal %d (%s)", run->code, strsignal(run->code));
    default:
        return message("crash: exit code %d", run->code);
    }
}

static bool ends_with(Bytes word, const char *end) {
    return word.size > strlen(end) && bytes_equal(bytes_after(word, word.size - strlen(end)), end);
}

/* The last name counts, because Python prints the exception last, and Java prints the original
 * cause last. C++ prints the name in quotes, after "std::". */
Message run_exception(const RunResult *run) {
    Message name = {""};
    Printable errors = show_errors(&run->errors);
    for (const char *at = errors.text; *at; at++) {
        Bytes word = {at, 0};
        while (isalpha((unsigned char)at[word.size]) || at[word.size] == '_') {
            word.size++;
        }
        bool thrown = at - errors.text >= 6 && strncmp(at - 6, "'std::", 6) == 0;
        if (thrown || ((ends_with(word, "Error") || ends_with(word, "Exception")) &&
                       strchr(":\n", at[word.size]))) {
            name = message("%.*s", (int)word.size, word.data);
        }
        at += word.size - (word.size > 0);
    }
    return name;
}

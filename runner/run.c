#include "runner/run.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "runner/memory_file.h"
#include "runner/nobody.h"

static void write_order(Order *order, const Setup *setup) {
    *order = (Order){setup->limits};
    if (setup->in_new_folder) {
        const char *temporary = getenv("TMPDIR");
        snprintf(order->folder_template, sizeof order->folder_template, "%s/solverd-XXXXXX",
                 temporary && temporary[0] == '/' ? temporary : "/tmp");
        snprintf(order->file_name, sizeof order->file_name, "%s",
                 setup->file_name ? setup->file_name : "");
        order->as_nobody = can_become_nobody();
    }
}

/* For a link that has closed. Only a failure to start writes to the log. */
static bool explain_silence(Series *series, Message *why) {
    Path said = first_line_of_file(series->supervisor.log);
    series_end(series);
    message_set(why, "%s",
                said.text[0] ? printable(bytes_of(said.text)).text
                             : "the process that watched the program was killed");
    return said.text[0] && series->setup.sandbox && sandbox_refuse(why);
}

bool run_start(Series *series, RunFiles files, Message *why) {
    if (!series->supervisor.id && !launch(&series->setup, &series->supervisor, why)) {
        return false;
    }
    Order order;
    write_order(&order, &series->setup);
    files.input = memory_file_reopen(files.input);
    bool sent = files.input >= 0 && order_send(series->supervisor.link, &order, files);
    close_if_open(&files.input);
    return sent || (errno == EPIPE || errno == ECONNRESET
                        ? explain_silence(series, why)
                        : message_set(why, "cannot prepare a run: %s", strerror(errno)));
}

bool run_finish(Series *series, RunResult *result, Message *why) {
    RunOutcome outcome;
    if (!outcome_receive(series->supervisor.link, &outcome)) {
        return explain_silence(series, why);
    }
    const char *low_limit = series->supervisor.low_limit;
    if (outcome.changed_sandbox) {
        series_end(series);
    }
    *result = outcome.result;
    *why = outcome.why;
    return outcome.finished &&
           (!run_crashed(result) || !low_limit ||
            message_set(
                why,
                "the program failed, perhaps only because of solverd's own limit on %s; raise it",
                low_limit));
}

void series_end(Series *series) {
    supervisor_stop(&series->supervisor);
}

bool run_once(Setup setup, RunFiles files, RunResult *result, Message *why) {
    Series series = {setup};
    bool ran = run_start(&series, files, why) && run_finish(&series, result, why);
    series_end(&series);
    return ran;
}

#include "runner/run.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "runner/memory_file.h"

static RunRequest request_for(const Command *command) {
    RunRequest request = {command->limits, .has_bundle = command->has_bundle};
    if (command->in_new_folder) {
        const char *temporary = getenv("TMPDIR");
        snprintf(request.folder_template, sizeof request.folder_template, "%s/solverd-XXXXXX",
                 temporary && temporary[0] == '/' ? temporary : "/tmp");
        request.as_nobody = command->as_nobody;
    }
    return request;
}

/* Says why the link has closed. The log has text only if the supervisor failed to start. */
static bool explain_silence(Supervisor *supervisor, Fault *fault) {
    Printable said = printable(bytes_of(first_line_of_file(supervisor->log)));
    supervisor_stop(supervisor);
    if (!said.text[0] || supervisor->command.few_processes) {
        fault_set(fault, FAULT_CANNOT_RUN, "%.700s",
                  said.text[0] ? said.text : "the process that watched the program was killed");
        if (supervisor->low_limit) {
            fault_append(fault, "; the limit on %s may be too low", supervisor->low_limit);
        }
        return false;
    }
    return supervisor->command.sandbox ? sandbox_refuse(fault, said.text)
                                       : fault_set(fault, FAULT_CANNOT_RUN, "%s", said.text);
}

bool run_start(Supervisor *supervisor, RunFiles files, Fault *fault) {
    if (!supervisor->id && !supervisor_launch(supervisor, fault)) {
        return false;
    }
    RunRequest request = request_for(&supervisor->command);
    files.input = memory_file_reopen(files.input);
    bool sent = files.input >= 0 && request_send(supervisor->link, &request, files);
    close_if_open(&files.input);
    if (sent) {
        return true;
    }
    if (errno == EPIPE || errno == ECONNRESET) {
        return explain_silence(supervisor, fault);
    }
    return fault_set(fault, FAULT_CANNOT_RUN, "cannot prepare a run: %s", strerror(errno));
}

bool run_wait(Supervisor *supervisor, RunResult *result, Fault *fault) {
    if (!result_receive(supervisor->link, result, fault)) {
        return explain_silence(supervisor, fault);
    }
    if (result->changed_files && supervisor->command.sandbox) {
        supervisor_stop(supervisor);
    }
    if (fault->kind != FAULT_NONE) {
        return false;
    }
    if (run_crashed(result) && supervisor->low_limit) {
        return fault_set(
            fault, FAULT_CANNOT_RUN,
            "the program failed, perhaps only because of solverd's own limit on %s; raise it",
            supervisor->low_limit);
    }
    return true;
}

void supervisor_stop(Supervisor *supervisor) {
    if (supervisor->id == 0) {
        return;
    }
    close_if_open(&supervisor->link);
    close_if_open(&supervisor->log);
    while (supervisor->id > 0 && waitpid(supervisor->id, NULL, 0) < 0 && errno == EINTR) {
    }
    supervisor->id = 0;
}

bool run_once(Command command, RunFiles files, RunResult *result, Fault *fault) {
    Supervisor supervisor = {command};
    bool ran = run_start(&supervisor, files, fault) && run_wait(&supervisor, result, fault);
    supervisor_stop(&supervisor);
    return ran;
}

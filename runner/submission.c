#include "runner/submission.h"

#include "api/grading/full_report.h"
#include "runner/choose_program.h"
#include "runner/nobody.h"

static void list_files(const FileSet *set, const Project *project, Program *program) {
    StringList used = {0};
    program->unused = set->unread;
    for (const ProjectFile *file = project->files; file < project->files + project->count; file++) {
        if (file->is_used) {
            LIST_ADD(&used, file->path);
        } else if (may_hold_code(file->path)) {
            message_list(&program->unused, file->path);
        }
    }
    program->files_used = list_keep(&used);
}

static bool check_code_limit(const TestSuite *suite, const FileSet *set, const Project *project,
                             Fault *fault) {
    size_t size = 0;
    for (size_t i = 0; i < project->count; i++) {
        size += project->files[i].is_used ? set->list[i].content.size : 0;
    }
    if (suite->code_limit > 0 && size > suite->code_limit) {
        return fault_set(fault, FAULT_BODY_TOO_LARGE,
                         "the program has %zu bytes, and this problem allows %zu KiB", size,
                         suite->code_limit / 1024);
    }
    return true;
}

bool submission_open(const Submission *submission, const GradingTerms *terms, Memory *memory,
                     Program *program, Fault *fault) {
    if (!program_open(program, terms->suite, &terms->options, fault)) {
        return false;
    }
    if (submission->command) {
        return program_use_command(program, submission->command, fault);
    }
    Project project;
    StringList passed_over = {0};
    if (!project_open(&project, &submission->files, submission->language, memory, fault) ||
        !choose_program(program, &project, submission->language, &passed_over, fault)) {
        return false;
    }
    program->passed_over = list_keep(&passed_over);
    list_files(&submission->files, &project, program);
    return check_code_limit(terms->suite, &submission->files, &project, fault);
}

bool mark_of_grade(const Grade *grade, Format format, Mark *mark) {
    const StudentReport *report = &grade->report;
    *mark = (Mark){.compile_error = report->compiler_output != NULL,
                   .has_full_marks = report->score >= report->plan->points,
                   .verdict = overall_verdict(report),
                   .slowest_time = grade->slowest_time,
                   .score = report->score,
                   .group_scores = report->group_scores,
                   .files = report->files};
    for (int number = 1; number <= last_test(report->plan); number++) {
        if (!is_public(report->plan, number) || report->plan->public_tests_count) {
            mark->verdicts_seen |= 1U << report->tests[number].verdict;
        }
    }
    for (size_t i = 0; i < report->hints.count; i++) {
        mark->hints = message("%s%s%s", mark->hints.text, i ? " " : "", report->hints.list[i].id);
    }
    return stream_gather(report_stream(grade, format), grade->memory, &mark->report, grade->fault);
}

/* A student who loses points may deserve more than solverd can see. */
static Message note_for_teacher(const Grade *grade, const Program *program) {
    if (passed_every_test(&grade->report)) {
        return (Message){""};
    }
    if (grade->outputs_are_right) {
        return message("every output was right, but a run crashed or passed a limit");
    }
    if (program->unused.text[0]) {
        return message("these files may hold code, but were not used: %.900s",
                       program->unused.text);
    }
    return message("%s", program->has_stand_ins ? "the source is not saved as UTF-8" : "");
}

/* Without a sandbox, a program could keep a scored test in a file and print it on a public test.
 * That matters if a student will see the report. */
static bool mark_program(Program *program, const GradingTerms *terms, Progress *progress,
                         Memory *memory, Mark *mark, Fault *fault) {
    bool for_student = terms->audience != FOR_TEACHER || terms->with_feedback;
    Grade *grade = grade_create(terms->suite, terms->audience, memory, fault);
    if (!grade) {
        return false;
    }
    if (!grade_program(grade, program, terms->options.no_sandbox && for_student, progress)) {
        if (!for_student && grade->trouble && grade->trouble[0]) {
            fault_append(fault, ": %s", grade->trouble);
        }
        return false;
    }
    if (!mark_of_grade(grade, terms->format, mark)) {
        return false;
    }
    mark->language = program->language;
    mark->note = note_for_teacher(grade, program);
    if (!terms->with_feedback) {
        return true;
    }
    if (grade->audience == FOR_TEACHER) { /* the hints have drawn on the scored tests */
        grade->audience = FOR_STUDENT;
        if (!grade_finish(grade)) {
            return false;
        }
    }
    return stream_gather(
        student_report_stream(&grade->report, FOR_STUDENT, FORMAT_TEXT, memory, fault), memory,
        &mark->feedback, fault);
}

bool submission_grade(const Submission *submission, const GradingTerms *terms, Progress *progress,
                      Memory *memory, Mark *mark, Fault *fault) {
    *mark = (Mark){0};
    const RunOptions *options = &terms->options;
    if (options->no_sandbox && !options->is_trusted && !submission->command &&
        !check_nobody_sees_no_secret(options->secret_paths, fault)) {
        return false;
    }
    Program program;
    bool graded = submission_open(submission, terms, memory, &program, fault);
    if (graded && !submission->only_compile) {
        graded = mark_program(&program, terms, progress, memory, mark, fault);
    }
    program_close(&program);
    return graded;
}

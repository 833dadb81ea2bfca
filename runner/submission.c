#include "runner/submission.h"

#include "api/grading/full_report.h"
#include "runner/nobody.h"

bool submission_open(const Submission *submission, const GradingTerms *terms, Program *program,
                     Fault *fault) {
    if (!program_open(program, terms->suite, &terms->options, fault)) {
        return false;
    }
    return submission->command
               ? program_use_command(program, submission->command, fault)
               : program_compile(program, submission->language, submission->source, fault);
}

bool mark_of_grade(const Grade *grade, Format format, Mark *mark) {
    const StudentReport *report = &grade->report;
    double *group_scores =
        memory_take(grade->memory, report->plan->group_count, sizeof *group_scores, grade->fault);
    if (!group_scores) {
        return false;
    }
    *mark = (Mark){report->compiler_output != NULL, passed_every_test(report), total_score(report),
                   group_scores};
    for (size_t i = 0; i < report->plan->group_count; i++) {
        group_scores[i] = group_score(report, &report->plan->groups[i]);
    }
    for (size_t i = 0; i < report->hints.count; i++) {
        mark->hints = message("%s%s%s", mark->hints.text, i ? " " : "", report->hints.list[i].id);
    }
    return stream_gather(report_stream(grade, format), grade->memory, &mark->report, grade->fault);
}

bool submission_grade(const Submission *submission, const GradingTerms *terms, Progress *progress,
                      Memory *memory, Mark *mark, Fault *fault) {
    *mark = (Mark){0};
    if (terms->options.no_sandbox && !submission->command && !check_nobody_sees_no_secret(fault)) {
        return false;
    }
    Program program;
    bool graded = submission_open(submission, terms, &program, fault);
    if (graded && !submission->only_compile) {
        Grade *grade = grade_create(terms->suite, terms->audience, memory, fault);
        graded = grade && grade_program(grade, &program, progress) &&
                 mark_of_grade(grade, terms->format, mark);
    }
    program_close(&program);
    return graded;
}

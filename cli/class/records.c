#include "cli/class/records.h"

#include <unicase.h>
#include <unistr.h>

#include "api/read/record.h"

json_t *describe_settings(int version, const GradingTerms *terms) {
    const RunOptions *options = &terms->options;
    json_t *record = with_integer(document_start(), "version", version);
    record = with_text(record, "problem", terms->suite->plan.problem);
    if (!terms->suite->seed_label) { /* a built-in problem's version would give its seed away */
        record = with_text(record, "problem_version", terms->suite->version);
        record = with_integer(record, "problem_time_ms", terms->suite->other_allowance.time_ms);
    }
    record = with_text(record, "report", report_names[terms->audience]);
    record = with_boolean(record, "json", terms->format == FORMAT_JSON);
    record = with_integer(record, "time_limit_us", options->time_limit);
    record = with_integer(record, "memory_limit_bytes", (int64_t)options->memory_limit);
    return with_member(record, "time_factor", describe_number(options->time_factor));
}

static const char *text_of(const json_t *record, const char *name) {
    const char *text = record_text(record, name);
    return string_of(bytes_of(text ? text : ""));
}

/* A factor may be added, since a machine that needs one has given no mark that depends on it. */
bool restore_settings(json_t *record, bool report_is_chosen, GradingTerms *terms, Fault *fault) {
    const char *problem = text_of(record, "problem");
    int64_t time_limit = (int64_t)record_number(record, "time_limit_us");
    size_t memory_limit = (size_t)record_number(record, "memory_limit_bytes");
    double factor = record_number(record, "time_factor");
    RunOptions *options = &terms->options;
    if (strcmp(problem, terms->suite->plan.problem) != 0) {
        return fault_set(fault, FAULT_USAGE, "the folder has the marks of another problem, %.40s",
                         printable(bytes_of(problem)).text);
    }
    if ((options->time_limit && options->time_limit != time_limit) ||
        (options->memory_limit && options->memory_limit != memory_limit) ||
        (options->time_factor > 0 && factor > 0 && options->time_factor != factor)) {
        return fault_set(fault, FAULT_USAGE,
                         "--update keeps the folder's limits, so that all its marks are alike. For "
                         "other limits, grade into a new folder");
    }
    options->time_limit = time_limit;
    options->memory_limit = memory_limit;
    options->time_factor = factor > 0 ? factor : options->time_factor;
    if (report_is_chosen) {
        return true;
    }
    terms->format = record_flag(record, "json") ? FORMAT_JSON : FORMAT_TEXT;
    return report_parse(text_of(record, "report"), &terms->audience, fault);
}

json_t *describe_result(const Student *student, const TestPlan *plan, const char *feedback) {
    json_t *groups = document_start();
    for (size_t i = 0; i < plan->group_count && has_score(student->status); i++) {
        groups =
            with_member(groups, plan->groups[i].name, describe_number(student->group_scores[i]));
    }
    json_t *record = with_text(document_start(), "student", student->name);
    record = with_text(record, "id", student->id);
    record = with_boolean(record, "late", student->late);
    record = with_text(record, "feedback_name", student->feedback_name);
    record = with_text(record, "status", status_names[student->status]);
    record = with_text(record, "files", student->files);
    record = with_text(record, "language", student->language);
    record = with_text(record, "hints", student->hints);
    record = with_text(record, "note", student->note);
    record = with_member(record, "score", describe_number(student->score));
    record = with_member(record, "groups", groups);
    record = with_boolean(record, "full_marks", student->has_full_marks);
    record = with_text(record, "report_name", student->report_name);
    record = with_integer(record, "files_checksum", student->files_checksum);
    record = with_integer(record, "terms_checksum", student->terms_checksum);
    return with_text(record, "feedback", feedback);
}

bool restore_result(json_t *record, off_t place, const TestPlan *plan, Roster *roster,
                    Fault *fault) {
    Student *student =
        roster_find_or_add(roster, text_of(record, "student"), text_of(record, "id"), fault);
    if (!student || !(student->group_scores =
                          memory_take(roster->memory, plan->group_count, sizeof(double), fault))) {
        return false;
    }
    if (!student->is_in_download) {
        student->late = record_flag(record, "late");
        student->feedback_name = text_of(record, "feedback_name");
    }
    student->status = STATUSES - 1;
    while (student->status > NOT_GRADED &&
           strcmp(status_names[student->status], text_of(record, "status")) != 0) {
        student->status--;
    }
    student->files = text_of(record, "files");
    student->language = text_of(record, "language");
    student->hints = text_of(record, "hints");
    student->note = text_of(record, "note");
    student->report_name = text_of(record, "report_name");
    student->score = record_number(record, "score");
    student->has_full_marks = record_flag(record, "full_marks");
    student->files_checksum = (uint32_t)record_number(record, "files_checksum");
    student->terms_checksum = (uint32_t)record_number(record, "terms_checksum");
    student->record = place;
    for (size_t i = 0; i < plan->group_count; i++) {
        student->group_scores[i] =
            record_number(record_member(record, "groups"), plan->groups[i].name);
    }
    return true;
}

/* Many file systems ignore letter case, and how an accent is encoded. */
static bool is_taken(const Roster *roster, const char *name) {
    for (const Student *other = roster->students; other < roster->students + roster->count;
         other++) {
        int order = 1;
        if (other->report_name) {
            u8_casecmp((const uint8_t *)name, strlen(name), (const uint8_t *)other->report_name,
                       strlen(other->report_name), NULL, UNINORM_NFD, &order);
        }
        if (order == 0) {
            return true;
        }
    }
    return false;
}

const char *choose_report_name(const Roster *roster, const Student *student, Format format) {
    char *stem = string_print("%.160s", student->name);
    char *unfinished = (char *)u8_check((const uint8_t *)stem, strlen(stem));
    if (unfinished) {
        *unfinished = '\0';
    }
    stem = string_print("%s%s%.32s", stem, student->id[0] ? "_" : "", student->id);
    make_name_safe(stem);
    /* A dot in front would hide the report, and Windows refuses these signs. */
    for (char *c = stem; *c; c++) {
        *c = (char)(strchr("\\/:*?\"<>|", *c) || (c == stem && *c == '.') ? '_' : *c);
    }
    const char *extension = format == FORMAT_JSON ? "json" : "txt";
    const char *name = string_print("reports/%s.%s", stem, extension);
    for (int number = 2; is_taken(roster, name); number++) {
        name = string_print("reports/%s ~%d.%s", stem, number, extension);
    }
    return name;
}

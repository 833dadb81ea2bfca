/* Submissions as multipart, as JSON and as zips, up to where a worker would compile them. */
#include "runner/project.h"
#include "tests/fuzz/fuzz.h"

static Bytes repeated_files;

/* Answers with all that was read, so that a difference between two ways of reading shows. It also
 * reads the sources as a worker does, to find each entry point and the files that it needs. */
static bool repeat_files(Call *call, const FileSet *files, LanguageId language, Format wanted) {
    (void)wanted;
    Memory memory = {0};
    Project project;
    Text text = {0};
    if (!project_open(&project, files, language, &memory, &call->fault)) {
        abort();
    }
    for (size_t i = 0; i < files->count; i++) {
        ProjectFile *file = &project.files[i];
        if (file->name[0] == '/' || strstr(format("/%s", file->name), "/../")) {
            abort();
        }
        if (file->language != NO_LANGUAGE) {
            project_use_only(&project, file);
        }
        text_print(&text, "%s %d ", file->name, file->language);
        text_add(&text, file->source.text);
    }
    memory_release(&memory);
    repeated_files = text_bytes(text);
    return true;
}

static bool give_report(Call *call, SubmissionProgress *progress, Bytes *report) {
    (void)call;
    (void)progress;
    *report = repeated_files;
    return false;
}

static const char *run(FuzzCase fuzz) {
    Answer answer;
    fuzz.question.target = format("/%s/submit?seed=1", fuzz.problem->name);
    fuzz.question.content_type = fuzz.variant & 1 ? "multipart/form-data; boundary=b" : NULL;
    fuzz.question.hooks = (ServerHooks){
        .start_submission = repeat_files, .follow_submission = give_report, .languages = ~0U};
    return disagreement_in_pieces(fuzz.question, &answer);
}

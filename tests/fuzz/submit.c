/* Submissions, multipart and JSON, up to where a worker would take the stream. */
#include "tests/fuzz/fuzz.h"

/* Answers with all that was read, so that a difference between two ways of reading shows. */
static bool repeat_stream(Call *call, const SentSource *sent, Format wanted, Bytes *report) {
    (void)call;
    (void)wanted;
    Text text = {0};
    text_print(&text, "%s %s ", sent->language, sent->file_name);
    text_add(&text, sent->text);
    *report = text_bytes(text);
    return true;
}

static const char *run(Trial trial) {
    Answer answer;
    trial.question.target = format("/%s/submit?seed=1", trial.problem->name);
    trial.question.content_type = trial.variant & 1 ? "multipart/form-data; boundary=b" : NULL;
    trial.question.submit = repeat_stream;
    return disagreement_in_pieces(trial.question, &answer);
}

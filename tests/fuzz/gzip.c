/* Gzip bodies: any bytes as the stream, and the same bytes compressed against them as they are. */
#include "tests/fuzz/fuzz.h"

static const char *run(FuzzCase fuzz) {
    Question question = fuzz.question;
    question.target = format("/%s%s", fuzz.problem->name, fuzz.variant & 1 ? "/check" : "");
    Answer plain = ask(question);
    Answer inflated;
    question.content_encoding = "gzip";
    const char *fault = disagreement_in_pieces(question, &inflated);
    question.body = gzipped(question.body);
    fault = fault ? fault : disagreement_in_pieces(question, &inflated);
    return fault || strcmp(plain.body.data, inflated.body.data) == 0 ? fault
                                                                     : "gzip changes the reply";
}

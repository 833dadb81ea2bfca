/* Multipart bodies in every form that RFC 2046 and 7578 allow, and those that must be refused.
 * tests/system/clients.test.mjs sends the bodies of real clients. */
#include "tests/support/agree.h"
#include "tests/support/suite.h"

/* In a body, | stands for CRLF. */
#define INPUT "--B|Content-Disposition: form-data; name=input||1 0|"
#define OUTPUT "--B|Content-Disposition: form-data; name=output|"

/* The answer to that input is the one value 0. Each body has a part of its reply beside it. */
static const char *const bodies[][2] = {
    {INPUT OUTPUT "|0|--B--", "all correct"},
    {"a preamble|" INPUT OUTPUT "|0|--B--  |an epilogue|--B|", "all correct"},
    {INPUT "--B \t |Content-Disposition: form-data; name=output||0|--B--", "all correct"},
    {INPUT "--B|content-disposition:|\tform-data;| name=\"output\"|X-A: b||0|--B--", "all correct"},
    {INPUT OUTPUT "X-A: b| Content-Disposition: form-data; name=input||0|--B--", "all correct"},
    {"--B|Content-Disposition: form-data; name=_charset_||UTF-8|" INPUT OUTPUT "|0|--B--",
     "all correct"},
    {INPUT OUTPUT "Content-Transfer-Encoding: 8BIT|Content-Type: text/plain||0|--B--",
     "all correct"},
    {INPUT OUTPUT "||0||--B--", "all correct"},
    {INPUT OUTPUT "|0 --B|--B--", "not_an_integer"},

    /* An empty part, whose blank line may or may not also start the delimiter. */
    {INPUT OUTPUT "||--B--", "too_few"},
    {INPUT OUTPUT "|--B--", "too_few"},
    {OUTPUT "|" INPUT "--B--", "too_few"},
    {OUTPUT "||" INPUT "--B--", "too_few"},

    {OUTPUT INPUT "--B--", "no blank line after its headers"},
    {INPUT OUTPUT "Content-Disposition: form-data; name=input||0|--B--", "two names"},
    {INPUT OUTPUT "Content-Transfer-Encoding: base64||MA==|--B--", "send each file as it is"},
    {INPUT OUTPUT "Content-Type: multipart/mixed; boundary=C||--C||0|--C--|--B--",
     "send each file as it is"},
    {INPUT OUTPUT "|0|--Boundary|--B--", "starts with the boundary and goes on"},
    {"--B\nContent-Disposition: form-data; name=input\n\n1 0\n--B--\n", "must end with CRLF"},
    {INPUT OUTPUT "|", "ends before its closing boundary"},
    {INPUT OUTPUT "|0|--B", "ends before its closing boundary"},
};

START_TEST(a_body_gives_its_reply_in_pieces_of_any_size) {
    Question question = {"/reactor/check", bytes_of(replaced(bodies[_i][0], "|", "\r\n")),
                         .content_type = "multipart/form-data; boundary=B"};
    for (question.piece = 1; question.piece < 9; question.piece++) {
        Answer answer;
        ck_assert_pstr_eq(disagreement_in_pieces(question, &answer), NULL);
        assert_has(answer.body.data, bodies[_i][1]);
    }
}
END_TEST

void add_tests(TCase *tests) {
    ADD_TABLE(tests, a_body_gives_its_reply_in_pieces_of_any_size, bodies);
}

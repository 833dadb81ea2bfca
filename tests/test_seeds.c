/* The course's seed: a mark repeats, and no program or student gets to see the seed. */
#include <unistd.h>

#include "tests/support/live.h"

#define SECRET "918273645546372819"
#define KEPT ".state/solverd/seed"

static const char *seed_of(const char *command) {
    return member(shell_json(command), "seed");
}

START_TEST(what_gives_marks_keeps_one_seed) {
    Ran first =
        shell("for i in 1 2 3 4; do solverd grade delivery --json -- false > $i & done; wait; "
              "grep -oh '\"seed\": \"[0-9]*' 1 2 3 4 | uniq | grep -o '[0-9]*'");
    assert_same(first.out, shell("cat " KEPT).out);
    ck_assert_uint_ge(strlen(first.out), 16);
    assert_has(first.err, KEPT);
    ck_assert(!strstr(first.err, replaced(first.out, "\n", "")));
    assert_same(shell("stat -c %a " KEPT "; ls .state/solverd").out, "600\nseed\n");

    const char *seed = replaced(first.out, "\n", "");
    assert_same(seed_of("solverd grade delivery --json -- false"), seed);
    assert_same(seed_of("SOLVERD_SEED=" SECRET " solverd grade delivery --json -- false"), SECRET);
    assert_same(seed_of("solverd grade delivery --json --seed 5 -- false"), "5");
    assert_same(seed_of("mkdir none; solverd grade delivery --json --outputs none"), "1");
    assert_same(seed_of("solverd grade delivery --json --seed course --outputs none"), seed);
    const char *test =
        shell(format("solverd generate delivery --json --test 3 --seed %s", seed)).out;
    assert_same(shell("solverd generate delivery --json --test 3 --seed course").out, test);

    Live live = live_start_command("SOLVERD_TOKEN=key exec solverd serve --port 0");
    HttpRequest request = {"/delivery/tests/3?seed=course",
                           .headers = {"Authorization: Bearer key"}};
    assert_same(fetch(live, request).body.data, test);
    live_stop(live);
    live = live_start("");
    ck_assert_int_eq(fetch(live, request).status, 400);
    live_stop(live);
}
END_TEST

START_TEST(the_seed_is_kept_in_the_home_folder_by_default) {
    shell("XDG_STATE_HOME= HOME=$PWD/home solverd generate siege --test 1 --seed course");
    ck_assert_int_eq(access("home/.local/state/solverd/seed", R_OK), 0);
}
END_TEST

START_TEST(an_export_draws_a_new_seed_unless_told_otherwise) {
    Ran drawn = shell("solverd export delivery --for plain -o new && cat new/seed.txt && "
                      "SOLVERD_SEED=$(cat new/seed.txt) solverd generate delivery --test 3 | "
                      "cmp - new/3.in && test ! -e " KEPT);
    ck_assert_int_eq(drawn.code, 0);
    assert_has(drawn.err, replaced(drawn.out, "\n", ""));
    Ran course = shell("solverd export delivery --for plain --seed course -o course.zip && "
                       "unzip -p course.zip seed.txt | cmp - " KEPT
                       " && stat -c %a course.zip new/seed.txt");
    assert_same(course.out, "600\n600\n");
}
END_TEST

/* A call, and a part of its complaint. */
static const char *const refusals[][2] = {
    {"solverd grade siege --report gradescope -- false", "Set SOLVERD_SEED"},
    {"solverd grade siege --report prairielearn --seed course -- false", "Set SOLVERD_SEED"},
    {"XDG_STATE_HOME=/dev/null solverd grade siege -- false", "cannot keep a seed"},
    {"XDG_STATE_HOME=/dev/null SOLVERD_TOKEN=key solverd serve --port 0 --run-programs",
     "Set SOLVERD_SEED"},
    {"mkdir -p .state/solverd; echo 7 > " KEPT "; solverd grade siege -- false; code=$?; "
     "grep -qx 7 " KEPT " && exit $code",
     KEPT " must hold"},
    {"SOLVERD_SEED=20262026202620 solverd generate siege --test 1", "solverd seed"},
};

START_TEST(no_mark_rests_on_a_seed_that_is_lost_or_short) {
    Ran ran = shell(refusals[_i][0]);
    assert_has(ran.err, refusals[_i][1]);
    ck_assert(ran.code == 2 && !ran.out[0]);
}
END_TEST

START_TEST(a_folder_that_a_command_names_shows_no_kept_seed) {
    Text reply = shell_json("solverd grade delivery --json -- sh -c 'ls " KEPT "; cat " KEPT "' .");
    assert_same(member(reply, "example/output"), KEPT "\n");
}
END_TEST

/* The spy prints the lines of the processes above it that hold a long number. */
START_TEST(without_a_sandbox_proc_shows_no_seed) {
    put_file("spy.c",
             "#include <stdlib.h>\nint main(void) { system(\""
             "p=$$; for i in 1 2 3 4; do p=$(cut -d ' ' -f 4 /proc/$p/stat); "
             "cat /proc/$p/environ /proc/$p/cmdline /proc/$p/fd/1; done 2>&- < /dev/null | "
             "grep -aoE '[0-9]{18}|--no-sandbox' | sort -u\"); }");
    static const char *const calls[] = {
        "export SOLVERD_SEED=" SECRET "; exec %s ./solverd grade delivery %s --source spy.c",
        "exec %s ./solverd grade delivery --seed " SECRET " %s --source spy.c"};
    const char *user = geteuid() == 0 ? "setpriv --reuid 4321 --regid 4321 --clear-groups" : "";
    shell("chmod 755 .; cp $(which solverd) .");
    Text reply = shell_json(format(calls[_i], user, "--no-sandbox --report student --json"));
    assert_has(member(reply, "example/output"), "--no-sandbox");
    ck_assert(!strstr(reply.data, SECRET));
}
END_TEST

START_TEST(root_gives_no_mark_while_nobody_can_run_solverd) {
    put_file("a.c", "int main(void) {}");
    const char *call = "PATH=/usr/bin:/bin own/solverd grade delivery --no-sandbox --source a.c";
    shell("chmod 755 .; mkdir own; cp $(which solverd) own");
    for (const char *const *mode = (const char *[]){"755", "744", "711", NULL}; *mode; mode++) {
        Ran open = shell(format("chmod %s own/solverd; %s", *mode, call));
        ck_assert(open.code == 2 && !open.out[0]);
        assert_has(open.err, "chmod go= ");
    }
    ck_assert_int_eq(shell(format("chmod go= own/solverd; %s", call)).code, 1);
    Ran seed = shell(format("chmod -R go+rX .state; %s", call));
    ck_assert_int_eq(seed.code, 2);
    assert_has(seed.err, "chmod go= ");
}
END_TEST

void add_tests(TCase *tests) {
    skip_without_sandbox();
    tcase_add_test(tests, what_gives_marks_keeps_one_seed);
    tcase_add_test(tests, the_seed_is_kept_in_the_home_folder_by_default);
    tcase_add_test(tests, an_export_draws_a_new_seed_unless_told_otherwise);
    ADD_TABLE(tests, no_mark_rests_on_a_seed_that_is_lost_or_short, refusals);
    tcase_add_test(tests, a_folder_that_a_command_names_shows_no_kept_seed);
    tcase_add_loop_test(tests, without_a_sandbox_proc_shows_no_seed, 0, 2);
    if (geteuid() == 0) {
        tcase_add_test(tests, root_gives_no_mark_while_nobody_can_run_solverd);
    }
}

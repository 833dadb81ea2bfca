/* The budget's rules, played out in one thread so that every order of events can be repeated. */
#include "server/budget.h"
#include "solvers/core/random.h"
#include "tests/support/suite.h"

enum { SIZE = 1000, CLIENTS = 12 };

typedef struct {
    Reservation reservation;
    size_t claim, need;
} Client;

/* Takes one step, and frees everything after the last. Returns the budget's answer. */
static BudgetAnswer step(Budget *budget, Client *client, size_t stride) {
    Reservation *reservation = &client->reservation;
    size_t total = reservation->wanted ? reservation->wanted
                                       : size_min(reservation->held + stride, client->need);
    client->claim = total > client->claim ? 2 * total : client->claim;
    budget_claim(budget, reservation, client->claim);
    BudgetAnswer answer = budget_grow(budget, reservation, total, 0);
    ck_assert_uint_le(budget_use(budget).used, SIZE);
    if (answer == BUDGET_REFUSED || reservation->held == client->need) {
        budget_release(budget, reservation);
        client->need = 0;
    }
    return answer;
}

/* With _i, some requests need more than they first claimed. Only those may be refused. */
START_TEST(waiting_never_deadlocks) {
    int waits = 0;
    int refusals = 0;
    for (uint64_t seed = 0; seed < 500; seed++) {
        Random random = {seed};
        Budget budget;
        budget_create(&budget, SIZE);
        Client clients[CLIENTS] = {0};
        bool honest[CLIENTS];
        for (size_t i = 0; i < CLIENTS; i++) {
            honest[i] = !_i || random_one_in(&random, 2);
            clients[i].claim = random_in(&random, 1, SIZE);
            clients[i].need = random_in(&random, 1, honest[i] ? (int32_t)clients[i].claim : SIZE);
        }
        for (int left = CLIENTS, idle = 0; left > 0; idle++) {
            if (idle == 2000) {
                ck_abort_msg("seed %d deadlocks", (int)seed);
            }
            size_t i = random_in(&random, 0, CLIENTS - 1);
            if (clients[i].need > 0) {
                BudgetAnswer answer = step(&budget, &clients[i], random_in(&random, 1, 150));
                ck_assert(answer != BUDGET_REFUSED || !honest[i]);
                idle = answer == BUDGET_NOT_YET ? idle : 0;
                waits += answer == BUDGET_NOT_YET;
                refusals += answer == BUDGET_REFUSED;
                left -= clients[i].need == 0;
            }
        }
        ck_assert_uint_eq(budget_use(&budget).used + budget_use(&budget).waiting, 0);
        budget_destroy(&budget);
    }
    ck_assert_int_gt(waits, 1000);
    ck_assert_int_eq(refusals > 0, _i);
}
END_TEST

/* Small requests keep coming, and overlap so that some are always there. */
START_TEST(a_large_request_is_not_starved) {
    Budget budget;
    budget_create(&budget, SIZE);
    Client small[8] = {0};
    Client large = {.claim = 800, .need = 800};
    int passed = 0;
    for (size_t turn = 0; large.need > 0; turn++) {
        ck_assert_uint_lt(turn, 500);
        Client *client = &small[turn % COUNT_OF(small)];
        client->claim = client->need = 100;
        passed +=
            step(&budget, client, 10 + turn % 30) == BUDGET_GRANTED && large.reservation.wanted;
        if (turn > 20) {
            step(&budget, &large, 800);
        }
    }
    ck_assert_int_gt(passed, 0);
    budget_destroy(&budget);
}
END_TEST

START_TEST(a_guess_that_does_not_fit_may_use_what_nobody_claims) {
    Budget budget;
    budget_create(&budget, SIZE);
    Client reader = {.claim = 700, .need = 700};
    Client guess = {.claim = 700, .need = 100};
    ck_assert_int_eq(step(&budget, &reader, 699), BUDGET_GRANTED);
    ck_assert_int_eq(step(&budget, &guess, 100), BUDGET_GRANTED);
    budget_destroy(&budget);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, waiting_never_deadlocks, 0, 2);
    tcase_add_test(tests, a_large_request_is_not_starved);
    tcase_add_test(tests, a_guess_that_does_not_fit_may_use_what_nobody_claims);
}

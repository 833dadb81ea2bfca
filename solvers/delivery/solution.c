/* Delivery, in O(n * m).
 *
 * The route can be 10^9 units long, so take a whole move at a time. Work out how far along the move
 * each waiting person stands. Serve people for as long as the next one stands further on than the
 * last. Everyone else on the move who is still waiting has been passed. */
#include <stdio.h>

enum { MAX_PEOPLE = 300 };

typedef struct {
    long long x, y, deadline, passes, result;
} Person;

static Person people[MAX_PEOPLE];
static long long robot_x, robot_y;

/* How many units a move in direction (dx, dy) goes before it reaches the person; 0 if it does not.
 */
static long long units_to(const Person *person, int dx, int dy, long long distance) {
    long long ahead = (person->x - robot_x) * dx + (person->y - robot_y) * dy;
    long long aside = (person->x - robot_x) * dy + (person->y - robot_y) * dx;
    return aside == 0 && ahead >= 1 && ahead <= distance ? ahead : 0;
}

int main(void) {
    int count = 0;
    int moves = 0;
    if (scanf("%d %d", &count, &moves) != 2) {
        return 1;
    }
    for (Person *person = people; person < people + count; person++) {
        if (scanf("%lld %lld %lld", &person->x, &person->y, &person->deadline) != 3) {
            return 1;
        }
        person->result = -1;
    }

    int served = 0;
    long long time = 0;
    char direction = 0;
    long long distance = 0;
    while (moves-- > 0 && scanf(" %c %lld", &direction, &distance) == 2) {
        int dx = (direction == 'E') - (direction == 'W');
        int dy = (direction == 'N') - (direction == 'S');
        for (long long gone = 0;
             served < count && units_to(&people[served], dx, dy, distance) > gone; served++) {
            Person *person = &people[served];
            gone = units_to(person, dx, dy, distance);
            long long lateness = time + gone - person->deadline;
            person->result = lateness > 0 ? (person->passes + 1) * lateness : person->passes;
        }
        for (int i = served; i < count; i++) {
            people[i].passes += units_to(&people[i], dx, dy, distance) > 0;
        }
        robot_x += dx * distance;
        robot_y += dy * distance;
        time += distance;
    }

    for (int i = 0; i < count; i++) {
        printf("%lld\n", people[i].result);
    }
    return 0;
}

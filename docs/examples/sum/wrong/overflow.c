// Hint: The sum can be too large for 32 bits. Use a type with 64.
#include <inttypes.h>
#include <stdio.h>

int main(void) {
    int count = 0;
    uint32_t sum = 0;
    scanf("%d", &count);
    for (int number = 0; count > 0 && scanf("%d", &number) == 1; count--) {
        sum += (uint32_t)number;
    }
    printf("%" PRId32 "\n", (int32_t)sum);
}

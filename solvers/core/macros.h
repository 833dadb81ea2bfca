/* The few macros that every layer uses. */
#pragma once

#include <stddef.h>

#define PRINTF_LIKE(position) __attribute__((format(printf, (position), (position) + 1)))
#define MUST_USE __attribute__((warn_unused_result))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* The struct of `type` whose `member` the pointer points at. A callback that is given an interface,
 * such as a Sink, uses it to reach the state around that interface. The _Generic has one case, so a
 * pointer of any type but the member's does not compile. */
/* clang-format off */
#define CONTAINER_OF(pointer, type, member)                                                        \
    _Generic((pointer), __typeof__(&((type *)NULL)->member):                                       \
        (type *)(void *)((char *)(pointer) - offsetof(type, member)))
/* clang-format on */

/* For a function in a hot loop that the compiler would otherwise find too large to inline. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* For the usual branch of a hot loop, which the compiler then favours over the other. */
#define LIKELY(condition) __builtin_expect((condition), 1)

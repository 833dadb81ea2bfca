/* The strings that the runner puts together, such as paths and a command's arguments. The strings
 * are few, so they stay in one pool until the process ends. If memory runs out, the process exits
 * with code 2, which is solverd's own trouble. So only the command line and a worker may call these
 * functions, and the server may not once it is serving. */
#pragma once

#include "api/base/bytes.h"

_Noreturn void exit_for_lack_of_memory(void);

char *string_print(const char *format, ...) PRINTF_LIKE(1);
char *string_of(Bytes bytes);

/* Zeroed room for other things that last as long. */
void *pool_take(size_t count, size_t size);

/* A list of strings in libc's argz format. Start the struct zeroed, and free `argz` in the end. */
typedef struct {
    char *argz;
    size_t size;
} StringList;

#define LIST_ADD(list, ...) list_add_all(list, (const char *const[]){__VA_ARGS__, NULL})
void list_add_all(StringList *list, const char *const *strings);

/* Moves the list's bytes into the pool, and empties the list. */
Bytes list_keep(StringList *list);

/* The list as execve takes it. The array points into the list. */
char **list_vector(const StringList *list);

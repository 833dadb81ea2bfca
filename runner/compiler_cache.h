/* Keeps what a compiler would otherwise work out again for each submission: the precompiled header
 * bits/stdc++.h, for each set of flags, and the archive of javac's own classes.
 *
 * Each item is a file in memory, which solverd shares with its workers. The first worker that finds
 * an item worth its cost makes the item from a fixed source, and then seals the file. The kernel
 * lets nobody change a sealed file. A process that has no workers has no cache. */
#pragma once

#include "api/base/bytes.h"

typedef enum {
    NO_CACHE_ITEM,
    HEADER_CPP20,
    HEADER_CPP17,
    HEADER_CPP11,
    HEADER_CPP20_SANITIZED,
    JAVAC_CLASSES,
    CACHE_FILES /* the first file holds the counts of uses */
} CacheItem;

/* The descriptors start here, so that a worker's own descriptors can be given lower numbers. */
enum { LOWEST_CACHE_FILE = 16 };

/* The cache's descriptors, which the first call creates. Returns NULL if they cannot be made. */
const int *compiler_cache_files(void);

/* A worker calls this first. The worker has inherited the files with numbers from `first_file` on.
 * `backlog` is how many more submissions are expected after the worker's own. */
void compiler_cache_adopt(int first_file, size_t backlog);

/* Counts a use of the item. Returns true if the caller should now make the item, and then call
 * compiler_cache_store. The other workers do without the item until then, or until the caller ends.
 */
bool compiler_cache_claim(CacheItem item);

/* `content` is empty if the item cannot be made. Nobody then tries again. */
void compiler_cache_store(CacheItem item, Bytes content);

/* The item's file, which the caller does not close, or -1 if the item is not there. */
int compiler_cache_find(CacheItem item);

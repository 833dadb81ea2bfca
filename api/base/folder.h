#pragma once

#include <stdbool.h>

/* Removes a folder and all that is in it, and follows no link. Unlike nftw it allocates nothing, so
 * it also cleans up after memory has run out. */
bool folder_remove(const char *path);

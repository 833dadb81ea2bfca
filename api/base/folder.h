#pragma once

#include <stdbool.h>

/* Removes a folder with all its content, and follows no link. Unlike nftw, this function allocates
 * nothing, so the function also works after memory has run out. */
bool folder_remove(const char *path);

#include "api/initialize.h"

#include <jansson.h>

void api_initialize(void) {
    /* jansson seeds its hash tables on first use, which is not safe among threads. */
    json_object_seed(0);
}

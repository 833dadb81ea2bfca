#include "api/http/call.h"

const char *request_parameter(const Request *request, const char *name) {
    for (size_t i = 0; name && i < request->parameter_count; i++) {
        if (strcmp(request->parameters[i].name, name) == 0) {
            return request->parameters[i].value;
        }
    }
    return NULL;
}

#include "api/base/message.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool message_set(Message *message, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message->text, sizeof message->text, format, arguments);
    va_end(arguments);
    return false;
}

void message_list(Message *message, const char *item) {
    size_t used = strlen(message->text);
    snprintf(message->text + used, sizeof message->text - used, "%s%s", used ? ", " : "", item);
}

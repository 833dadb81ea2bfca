#include "api/base/message.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Message message(const char *format, ...) {
    Message result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

void message_list(Message *list, const char *item) {
    size_t used = strlen(list->text);
    snprintf(list->text + used, sizeof list->text - used, "%s%s", used ? ", " : "", item);
}

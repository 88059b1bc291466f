#include "level/json_parse.h"

#include <errno.h>
#include <string.h>

#include "base/memory.h"

static void *allocate(size_t size) {
    return memory_resize(NULL, size, 1);
}

void json_install_hooks(void) {
    cJSON_InitHooks(&(cJSON_Hooks){allocate, free});
}

cJSON *json_parse_start(const char *text, size_t size) {
    errno = 0;
    cJSON *json = cJSON_ParseWithLength(text, size);
    if (!json && errno == ENOMEM)
        memory_exhausted();
    return json;
}

cJSON *json_parse(const char *text) {
    return json_parse_start(text, strlen(text) + 1);
}

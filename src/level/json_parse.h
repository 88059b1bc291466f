// cJSON's parser, with running out of memory told apart from bad text.
#pragma once

#include <cJSON.h>

// After this, no allocation of cJSON's can fail: see base/memory.h. It holds for the whole process,
// so the library does without, and what reads a level must check for itself.
void json_install_hooks(void);
// cJSON_Parse.
cJSON *json_parse(const char *text);
// The same for the value that `size` bytes start with.
cJSON *json_parse_start(const char *text, size_t size);

// What carom adds to cJSON. Keys match in any letter case, and null means absent.
#pragma once

#include "geom/vec.h"
#include "level/json_parse.h"

// The member with this key, even if its value is null. cJSON_GetObjectItem follows the locale.
cJSON *json_member(const cJSON *object, const char *key);
// NULL if the key is absent or null, or if `object` is no object.
cJSON *json_get(const cJSON *object, const char *key);
// Follows a path such as "walls[2].points[5]"; NULL if it leads nowhere.
cJSON *json_find(const cJSON *from, const char *path);
// The last value that the path reaches.
cJSON *json_find_nearest(const cJSON *from, const char *path);

// These give `absent` for a value that is missing or of another type.
double json_number(const cJSON *object, const char *key, double absent);
const char *json_text(const cJSON *object, const char *key, const char *absent);

// Reads a list that starts with two numbers.
bool json_to_point(const cJSON *list, Vec *point);
cJSON *json_from_point(Vec point);
// Adds a key, or replaces its value where it stands and as it is spelt. NULL removes it.
// Returns `value`, which the object now owns.
cJSON *json_set(cJSON *object, const char *key, cJSON *value);

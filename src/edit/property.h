// The keys of any object of a draft, listed and set through the tables of fields.
#pragma once

#include "edit/draft.h"

// A line of a property list: a key of an object, or an item of a list.
typedef struct {
    const Field *field; // for an item, that of its list
    cJSON *value;       // NULL if absent
    int item;           // its index in the list; NO_INDEX for a key
} Property;

typedef struct {
    cJSON *node; // NULL if the path leads to no object or list
    const Schema *schema;
    ARRAY(Property) rows; // a list ends with an absent item, to add one
} Properties;

// What stands at a path such as "walls[2]", "lesson.steps" or "". Keys that do not suit the
// object, and the lists of objects that are on the map, are left out. Free `rows`.
Properties properties_at(const Draft *draft, const char *path);

bool property_suits(const Schema *schema, const cJSON *object, const char *key);

// The value as it would be typed; "" if absent. To free().
char *property_text(const Property *property);
// Numbers with commas or spaces between them, or JSON, or else text.
cJSON *property_parse(const char *typed);

// Each of these is one whole step of the draft, and returns false if that was refused.

// Reads what a person typed: "3, 4" for a point, a choice without quotes, nothing to remove it.
bool property_type(Draft *draft, const Properties *list, const Property *property,
                   const char *text);
// Steps a flag or choice round, either way.
bool property_cycle(Draft *draft, const Properties *list, const Property *property, int step);
// Adds an absent section or item, with stand-ins for its required keys.
bool property_create(Draft *draft, const Properties *list, const Property *property);

// Adds to the pending step. Sets a key, or removes it if `value` is NULL. A new key goes in the
// table's order; keys that it excludes are removed, and those that it needs are added.
void property_put(Draft *draft, cJSON *object, const Schema *schema, const char *key, cJSON *value);
// The same, leaving all other keys alone.
void property_put_in_order(Draft *draft, cJSON *object, const Schema *schema, const char *key,
                           cJSON *value);

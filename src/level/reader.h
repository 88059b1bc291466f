// Reads JSON objects into structs through their schemas.
#pragma once

#include "level/document.h"
#include "level/expand/recipe.h"
#include "level/field.h"
#include "level/level.h"

// Follows the recipes that the lists have left, and frees them.
typedef void Expander(Level *level, Recipes *recipes, Reader *reader);

// Fills in a zeroed level from a JSON object. `expand` runs between its lists and its sections.
bool reader_fill(Level *level, const cJSON *root, Findings *findings, Expander *expand);

// ---- For a schema's `finish`. A path starts at the object being read: "kick", "steps[2].text",
// or "" for the object itself. ----

// Whether the path leads to a value other than null.
bool reader_has(const Reader *reader, const char *path);
// The value or default of one of the object's own numbers.
double reader_number(const Reader *reader, const char *key);
// Reads one of the object's own unstored values into a zeroed slot. False if it is absent or bad.
// An object or list of them is checked only here.
bool reader_read(Reader *reader, const char *key, void *slot);
// The level so far. Its keys are read in the order of level_schema: the sections come last.
const Level *reader_level(const Reader *reader);
// The same, for a section that readies the objects which it names.
Level *reader_level_to_change(Reader *reader);
// Whether the level so far has every object that its file lists.
bool reader_is_whole(const Reader *reader);
bool reader_has_errors(const Reader *reader);
// Whether it has given up, at a limit or after too many errors.
bool reader_halted(const Reader *reader);
// Says what is wrong and how to mend it. A path that leads nowhere stands for its last good part.
void reader_error(Reader *reader, const char *path, const char *format, ...) PRINTF_LIKE(3, 4);
void reader_warning(Reader *reader, const char *path, const char *format, ...) PRINTF_LIKE(3, 4);

typedef enum { QUOTA_SEGMENTS, QUOTA_BALLS, QUOTA_SCATTERS, QUOTAS } Quota;

// Counts things against the level's limit on them, before they are made. False once past it.
bool reader_claim(Reader *reader, const char *path, Quota quota, double count);
// Makes the object, which is an entry of one of the level's lists, a template. Takes the recipe.
void reader_leave_recipe(Reader *reader, Recipe recipe);

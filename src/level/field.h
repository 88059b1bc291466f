// The level format as schemas. Each key is described once, and the reader, the editor's property
// list, the JSON Schema and the reference in carom-level(5) all follow from that description.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/array.h"

#define NUMBER_LIMIT 1e12

typedef enum {    // stored as
    FIELD_NUMBER, // double
    FIELD_WHOLE,  // int; give it a range
    FIELD_FLAG,   // bool
    FIELD_TEXT,   // const char *, on one line; NULL if absent
    FIELD_PROSE,  // the same, keeping line breaks
    FIELD_TEXTS,  // Texts
    FIELD_CHOICE, // an enum: the index among `choices`
    FIELD_POINT,  // Vec, from [x, y]
    FIELD_RADII,  // Vec, from r or [rx, ry]
    FIELD_POINTS, // Points
    FIELD_PATH,   // PathData, from text
    FIELD_OBJECT, // the struct of `schema`
    FIELD_LIST,   // ARRAY of the struct of `schema`
    FIELD_ANY,    // not at all
} FieldType;

typedef ARRAY(const char *) Texts;
// Any ARRAY, seen as bytes.
typedef ARRAY(char) List;
typedef struct Schema Schema;
typedef struct Reader Reader;

// Other text that may stand for one of a field's choices.
typedef struct {
    int (*choice)(const char *text); // -1 if it is no alias
    char *(*pattern)(void);          // a regular expression for them all, to free()
} Aliases;

typedef struct {
    const char *key;
    size_t offset;                                  // in the schema's struct, or UNSTORED
    const char *help;                               // plain sentences, the first of them short
    char *(*more_help)(const char *const *choices); // for the reference, to free(); may be NULL
    double initial;                                 // the default of a number, flag or choice
    const char *absent;         // the default in words, where `initial` does not tell it
    const char *const *choices; // ends with NULL
    const Aliases *aliases;     // may be NULL
    const Schema *schema;
    double low, high; // the range of a number; both 0 for any
    int least, most;  // how many items a list has; 0 for no bound
    bool above;       // `low` itself is out of range
    bool required;
    FieldType type;
} Field;

// Keys that must not go together. The fault is a row of terms, which all hold. A term is "key" or
// "key=value" for one that is given, several such with | for any of them, or that after ! for none
// and after + for two or more. "key=null" is one that is not given.
// The error stands at the key of the last term, which also takes the place of %s in the message.
typedef struct {
    const char *fault, *message;
} Constraint;

struct Schema {
    const char *noun; // what messages call one such object
    size_t size;      // of its struct
    const Field *fields;
    size_t count;                  // at most MAX_FIELDS
    size_t origin;                 // the offset of its Origin, or 0 if it has none
    const Constraint *constraints; // only the first that an object breaks is reported
    size_t constraint_count;
    // Optional. JSON Schemas for what `finish` checks: in the object, and in a section's level.
    const char *ensures, *demands;
    // Optional. Derives and checks what depends on several keys, with level/reader.h. It runs
    // only when all of the object's own values were good, and it broke no constraint.
    void (*finish)(Reader *reader, void *object);
    // Optional. Frees what `finish` made.
    void (*release)(void *object);
};

enum { MAX_FIELDS = 32 };

#define UNSTORED ((size_t)-1)

// For example: {FIELD(Golf, par, FIELD_WHOLE), BETWEEN(1, 20), .initial = 3, .help = "..."}
#define FIELD(Struct, member, kind)                                                                \
    .key = #member, .type = (kind), .offset = offsetof(Struct, member)
// A value that only `finish` reads.
#define FIELD_UNSTORED(name, kind) .key = (name), .type = (kind), .offset = UNSTORED
#define BETWEEN(least, most) .low = (least), .high = (most)
#define AT_LEAST(least) BETWEEN(least, NUMBER_LIMIT)
#define ABOVE(least) AT_LEAST(least), .above = true
// For example: const Schema golf_schema = {SCHEMA("golf section", Golf, fields), .finish = finish};
#define SCHEMA(name, Struct, list)                                                                 \
    .noun = (name), .size = sizeof(Struct), .fields = (list), .count = COUNT_OF(list)

// For example: JSON({"minimum": 1})
#define JSON(...) #__VA_ARGS__
#define CONSTRAINTS(list) .constraints = (list), .constraint_count = COUNT_OF(list)

extern const Schema level_schema, wall_schema, zone_schema, mover_schema, ball_schema;
// Every object takes this key besides those of its schema.
extern const Field note_field;

// The field with this key in any letter case, or NULL.
const Field *schema_field(const Schema *schema, const char *key);
// Frees what the fields of an object hold.
void schema_free(const Schema *schema, void *object);
// Gives a copy of an object texts and points of its own. It must hold no lists.
void schema_unshare(const Schema *schema, void *object);
void field_free(const Field *field, void *slot);

bool field_has_range(const Field *field);
// What the value must be, such as "a number from 0 to 1"; to free().
char *field_expectation(const Field *field);
// The default in words, to free(); NULL if there is none.
char *field_default(const Field *field);
// The help, and then the default; to free().
char *field_description(const Field *field);

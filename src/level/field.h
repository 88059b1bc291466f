// The level format as tables. Each key is described once, and the reader, the editor's property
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
    FIELD_OBJECT, // the struct of `table`
    FIELD_LIST,   // ARRAY of the struct of `table`
    FIELD_ANY,    // not at all
} FieldType;

typedef ARRAY(const char *) Texts;
// Any ARRAY, seen as bytes.
typedef ARRAY(char) List;
typedef struct Table Table;
typedef struct Reader Reader;

// Other text that may stand for one of a field's choices.
typedef struct {
    int (*choice)(const char *text); // -1 if it is no alias
    char *(*pattern)(void);          // a regular expression for them all, to free()
} Aliases;

typedef struct {
    const char *key;
    size_t offset;              // in the table's struct, or UNSTORED
    const char *help;           // plain sentences, the first of them short
    double initial;             // the default of a number, flag or choice
    const char *absent;         // the default in words, where `initial` does not tell it
    const char *const *choices; // ends with NULL
    const Aliases *aliases;     // may be NULL
    const Table *table;
    double low, high; // the range of a number; both 0 for any
    bool above;       // `low` itself is out of range
    bool required;
    FieldType type;
} Field;

struct Table {
    const char *noun; // what messages call one such object
    size_t size;      // of its struct
    const Field *fields;
    size_t count; // at most MAX_FIELDS
    // Optional. Derives and checks what depends on several keys, with level/reader.h. It runs
    // only when all of the object's own values were good.
    void (*finish)(Reader *reader, void *object);
    // Optional. Frees what `finish` made.
    void (*release)(void *object);
};

enum { MAX_FIELDS = 32 };

#define UNSTORED ((size_t)-1)

// For example: {FIELD(Golf, par, FIELD_WHOLE), BETWEEN(1, 20), .initial = 3, .help = "..."}
#define FIELD(Struct, member, kind)                                                                \
    .key = #member, .type = (kind), .offset = offsetof(Struct, member)
// A number that only `finish` reads.
#define FIELD_UNSTORED(name, kind) .key = (name), .type = (kind), .offset = UNSTORED
#define BETWEEN(least, most) .low = (least), .high = (most)
#define AT_LEAST(least) BETWEEN(least, NUMBER_LIMIT)
#define ABOVE(least) AT_LEAST(least), .above = true
// For example: const Table golf_table = {TABLE("golf section", Golf, fields), .finish = finish};
#define TABLE(name, Struct, list)                                                                  \
    .noun = (name), .size = sizeof(Struct), .fields = (list), .count = COUNT_OF(list)

extern const Table level_table, wall_table, zone_table, mover_table, ball_table;
// Every object takes this key besides those of its table.
extern const Field note_field;

// The field with this key in any letter case, or NULL.
const Field *table_field(const Table *table, const char *key);
// Frees what the fields of an object hold.
void table_free(const Table *table, void *object);
void field_free(const Field *field, void *slot);

bool field_has_range(const Field *field);
// What the value must be, such as "a number from 0 to 1"; to free().
char *field_expectation(const Field *field);
// The default in words, to free(); NULL if there is none.
char *field_default(const Field *field);

#include "level/reader.h"

#include <assert.h>
#include <string.h>

#include "base/ascii.h"
#include "level/constraint.h"
#include "level/lazy_json.h"
#include "level/value.h"
#include "mesh/mesh.h"

// An object being read, with its values in the order of its schema.
typedef struct {
    const Schema *schema;
    const cJSON *node;
    const cJSON *values[MAX_FIELDS + 1]; // the last is the note
    uint8_t given[MAX_FIELDS];           // the slots that have values, which are usually few
    size_t given_count;
    PathData path; // checked, and kept for reader_read, since it may be long
} Object;

// A schema's constraints, parsed when its first object is read.
typedef struct {
    const Schema *schema;
    Terms *faults;
} Parsed;

struct Reader {
    Level *level;
    Findings *findings;
    Object *object; // the one being read
    size_t spoiled; // values that could not be used
    ARRAY(Parsed) parsed;
    Recipes recipes;
    Expander *expand;
    const Field *list; // the level's list that is being read
    int entry;         // in that list
    double claimed[QUOTAS];
    bool past_limit, bad_keys;
    bool in_sections, whole; // nothing was spoiled before the level's sections
};

static size_t slot_of(const Schema *schema, const Field *field) {
    return field == &note_field ? MAX_FIELDS : (size_t)(field - schema->fields);
}

// ---- Keys ----

static const Field *field_meant(const Schema *schema, const char *key) {
    static const char *const synonyms[][2] = {
        {"bounciness", "restitution"},
        {"bounce", "restitution"},
        {"elasticity", "restitution"},
        {"title", "name"},
        {"comment", "note"},
        {"vertices", "points"},
        {"type", "role"},
        {"kind", "role"},
        {"version", "format"},
        {"center", "position"},
        {"position", "center"},
        {"direction", "angle"},
        {"r", "radius"},
        {"count", "copies"},
        {"polygon", "shape"},
        {"d", "path"},
        {"rotation", "rotate"},
        {"angle", "rotate"},
        {"angle", "turn"},
        {"rotate", "turn"},
        {"center", "about"},
        {"pivot", "about"},
        {"step", "offset"},
        {"copies", "count"},
        {"copies", "repeat"},
    };
    for (size_t i = 0; i < COUNT_OF(synonyms); i++)
        if (ascii_same(key, synonyms[i][0]) && schema_field(schema, synonyms[i][1]))
            return schema_field(schema, synonyms[i][1]);
    size_t best = SIZE_MAX;
    const Field *meant = value_resembles(key, note_field.key, &best) ? &note_field : NULL;
    for (size_t i = 0; i < schema->count; i++)
        if (value_resembles(key, schema->fields[i].key, &best))
            meant = &schema->fields[i];
    return meant;
}

static void key_error(Reader *reader, const cJSON *member, const char *fault, const char *advice) {
    Finding *finding = findings_add(reader->findings, SEVERITY_ERROR, "%s key '%.40s'; %s", fault,
                                    member->string, advice);
    finding->node = member;
    finding->at_key = reader->bad_keys = true;
}

// The point that a key such as "x" or "vy" is half of, or NULL.
static const Field *point_meant(const Schema *schema, const char *key) {
    static const char *const halves[][2] = {
        {"", "position"}, {"", "center"}, {"c", "center"}, {"v", "velocity"}, {"r", "radius"}};
    for (size_t i = 0; i < COUNT_OF(halves); i++) {
        size_t length = strlen(halves[i][0]);
        if (strlen(key) == length + 1 && ascii_same_start(key, halves[i][0], length) &&
            strchr("xyXY", key[length]) && schema_field(schema, halves[i][1]))
            return schema_field(schema, halves[i][1]);
    }
    return NULL;
}

// A misspelt key is then read as the one meant, so that it causes no further errors.
static void unknown_key(Reader *reader, Object *object, const cJSON *member) {
    const Schema *schema = object->schema;
    const Field *meant = field_meant(schema, member->string);
    const Field *point = point_meant(schema, member->string);
    Text advice = {0};
    if (point) {
        text_add(&advice, "give both numbers together, as \"%s\": [x, y]", point->key);
    } else if (meant) {
        text_add(&advice, "did you mean '%s'?", meant->key);
        if (!json_member(object->node, meant->key))
            object->values[slot_of(schema, meant)] = member;
    } else if (schema_field(&level_schema, member->string)) {
        text_add(&advice, "it belongs to the level, not to a %s", schema->noun);
    } else {
        text_add(&advice, "a %s takes ", schema->noun);
        for (size_t i = 0; i < schema->count; i++)
            text_add(&advice, "%s, ", schema->fields[i].key);
        text_add(&advice, "%s", note_field.key);
    }
    key_error(reader, member, "unknown", advice.items);
    array_free(&advice);
}

bool reader_halted(const Reader *reader) {
    return reader->past_limit || findings_full(reader->findings);
}

static void match_keys(Reader *reader, Object *object) {
    for (const cJSON *member = lazy_members(object->node); member && !reader_halted(reader);
         member = member->next) {
        const Field *field = schema_field(object->schema, member->string);
        if (!field)
            unknown_key(reader, object, member);
        else if (object->values[slot_of(object->schema, field)])
            key_error(reader, member, "repeated", "keep only one of them");
        else
            object->values[slot_of(object->schema, field)] = member;
    }
    for (size_t i = 0; i < object->schema->count; i++)
        if (object->values[i] && cJSON_IsNull(object->values[i]))
            object->values[i] = NULL;
        else if (object->values[i])
            object->given[object->given_count++] = (uint8_t)i;
}

// ---- Objects ----

static void read_object(Reader *reader, const Schema *schema, const cJSON *node, void *into,
                        size_t spoiled_before);

static void read_item(Reader *reader, const Schema *schema, const cJSON *item, void *into) {
    if (cJSON_IsObject(item)) {
        read_object(reader, schema, item, into, reader->spoiled);
        return;
    }
    char *subject = text_format("a %s", schema->noun);
    char *expected = text_format("an object such as {\"%s\": ...}", schema->fields[0].key);
    value_mismatch(item, subject, expected, reader->findings);
    reader->spoiled++;
    free(subject);
    free(expected);
}

static void read_list(Reader *reader, const Field *field, const cJSON *node, void *slot) {
    const Schema *schema = field->schema;
    List list = {0};
    for (Pass pass = pass_start(node, reader->findings); pass.item && !reader_halted(reader);
         pass_next(&pass)) {
        list.items = array_grown(list.items, &list.capacity, list.count + 1, schema->size);
        void *into = memset(list.items + list.count * schema->size, 0, schema->size);
        size_t spoiled_before = reader->spoiled, recipes_before = reader->recipes.count;
        if (schema->origin) {
            reader->list = field;
            reader->entry = (int)pass.index;
            *origin_of(schema, into) = (Origin){reader->entry, .copies = 1};
        }
        read_item(reader, schema, pass.item, into);
        if (reader->spoiled == spoiled_before && !reader_halted(reader)) {
            list.count++;
        } else {
            schema_free(schema, into);
            if (reader->recipes.count > recipes_before)
                recipe_free(&array_pop(&reader->recipes));
        }
    }
    memcpy(slot, &list, sizeof list);
    reader->spoiled += !value_check_count(field, node, reader->findings);
}

static void read_value(Reader *reader, const Field *field, const cJSON *value, void *slot) {
    bool is_section = reader->object->schema == &level_schema; // it may look at all before it
    if (field->type == FIELD_OBJECT && cJSON_IsObject(value))
        read_object(reader, field->schema, value, slot, is_section ? 0 : reader->spoiled);
    else if (field->type == FIELD_LIST && cJSON_IsArray(value))
        read_list(reader, field, value, slot);
    else
        reader->spoiled += !value_read(field, value, slot, reader->findings);
}

static void read_field(Reader *reader, Object *object, const Field *field, void *into) {
    const cJSON *value = object->values[slot_of(object->schema, field)];
    void *slot = field->offset == UNSTORED ? NULL : (char *)into + field->offset;
    if (slot)
        value_set_default(field, slot);
    if (object->schema == &level_schema && field->type == FIELD_OBJECT && !reader->in_sections) {
        reader->expand(reader->level, &reader->recipes, reader);
        reader->in_sections = true;
        reader->whole = !reader->spoiled;
    }
    if (!value && field->required) {
        char *expected = field_expectation(field);
        findings_add(reader->findings, SEVERITY_ERROR, "this %s needs '%s'; give it %s",
                     object->schema->noun, field->key, expected)
            ->node = object->node;
        reader->spoiled++;
        free(expected);
    } else if (value && slot) {
        read_value(reader, field, value, slot);
    } else if (value && field->type == FIELD_PATH) {
        read_value(reader, field, value, &object->path);
    } else if (value && !field->schema) {
        reader->spoiled += !value_check(field, value, reader->findings);
    }
}

static const Terms *faults_of(Reader *reader, const Schema *schema) {
    for (size_t i = 0; i < reader->parsed.count; i++)
        if (reader->parsed.items[i].schema == schema)
            return reader->parsed.items[i].faults;
    Terms *faults = memory_new(schema->constraint_count, sizeof *faults);
    for (size_t i = 0; i < schema->constraint_count; i++)
        faults[i] = constraint_terms(schema, &schema->constraints[i]);
    array_push(&reader->parsed, (Parsed){schema, faults});
    return faults;
}

// Those on values would mislead while a value is bad.
static void check_constraints(Reader *reader, const Object *object, bool values_are_good) {
    const Schema *schema = object->schema;
    const Terms *faults = faults_of(reader, schema);
    for (size_t i = 0; i < schema->constraint_count; i++) {
        const char *key = terms_blame(&faults[i], schema, object->values);
        if (key && (values_are_good || !strchr(schema->constraints[i].fault, '='))) {
            char *message = constraint_message(&schema->constraints[i], key);
            reader_error(reader, key, "%s", message);
            free(message);
            return;
        }
    }
}

static void read_object(Reader *reader, const Schema *schema, const cJSON *node, void *into,
                        size_t spoiled_before) {
    assert(schema->count <= MAX_FIELDS);
    Object *outer = reader->object;
    Object object = {.schema = schema, .node = node};
    reader->object = &object;
    match_keys(reader, &object);
    for (size_t i = 0; i < schema->count && !reader_halted(reader); i++)
        read_field(reader, &object, &schema->fields[i], into);
    if (!reader_halted(reader))
        check_constraints(reader, &object, reader->spoiled == spoiled_before);
    if (schema->finish && reader->spoiled == spoiled_before && !reader_halted(reader))
        schema->finish(reader, into);
    array_free(&object.path);
    reader->object = outer;
}

bool reader_fill(Level *level, const cJSON *root, Findings *findings, Expander *expand) {
    Reader reader = {.level = level, .findings = findings, .expand = expand};
    read_object(&reader, &level_schema, root, level, 0);
    expand(level, &reader.recipes, &reader); // there are some only after a halt
    level->whole = reader.whole && !reader.bad_keys;
    for (size_t i = 0; i < reader.parsed.count; i++) {
        for (size_t k = 0; k < reader.parsed.items[i].schema->constraint_count; k++)
            terms_free(&reader.parsed.items[i].faults[k]);
        free(reader.parsed.items[i].faults);
    }
    array_free(&reader.parsed);
    return !findings->errors;
}

// ---- For a schema's finish ----

static const cJSON *own_value(const Reader *reader, const Field *field) {
    return reader->object->values[slot_of(reader->object->schema, field)];
}

bool reader_has(const Reader *reader, const char *path) {
    const Object *object = reader->object;
    for (size_t i = 0; i < object->given_count; i++) {
        const char *key = object->schema->fields[object->given[i]].key;
        if (*key == *path && strcmp(key, path) == 0)
            return true;
    }
    return strpbrk(path, ".[") && json_find(object->node, path);
}

double reader_number(const Reader *reader, const char *key) {
    const Field *field = schema_field(reader->object->schema, key);
    assert(field);
    return own_value(reader, field) ? value_number(own_value(reader, field)) : field->initial;
}

bool reader_read(Reader *reader, const char *key, void *slot) {
    if (!reader_has(reader, key))
        return false;
    const Field *field = schema_field(reader->object->schema, key);
    if (field->type == FIELD_PATH) {
        *(PathData *)slot = reader->object->path;
        reader->object->path = (PathData){0};
        return true;
    }
    size_t spoiled_before = reader->spoiled;
    read_value(reader, field, own_value(reader, field), slot);
    return reader->spoiled == spoiled_before;
}

void reader_leave_recipe(Reader *reader, Recipe recipe) {
    recipe.list = reader->list;
    recipe.entry = reader->entry;
    array_push(&reader->recipes, recipe);
}

const Level *reader_level(const Reader *reader) {
    return reader->level;
}

Level *reader_level_to_change(Reader *reader) {
    return reader->level;
}

bool reader_is_whole(const Reader *reader) {
    return reader->whole;
}

bool reader_has_errors(const Reader *reader) {
    return reader->findings->errors > 0;
}

void reader_error(Reader *reader, const char *path, const char *format, ...) {
    va_list values;
    va_start(values, format);
    findings_vadd(reader->findings, SEVERITY_ERROR, format, values)->node =
        json_find_nearest(reader->object->node, path);
    va_end(values);
    reader->spoiled++;
}

void reader_warning(Reader *reader, const char *path, const char *format, ...) {
    va_list values;
    va_start(values, format);
    findings_vadd(reader->findings, SEVERITY_WARNING, format, values)->node =
        json_find_nearest(reader->object->node, path);
    va_end(values);
}

bool reader_claim(Reader *reader, const char *path, Quota quota, double count) {
    static const struct {
        size_t limit;
        const char *what;
    } quotas[QUOTAS] = {
        [QUOTA_SEGMENTS] = {MESH_MAX_SEGMENTS, "segments"},
        [QUOTA_BALLS] = {LEVEL_MAX_BALLS, "balls, copies included"},
        [QUOTA_SCATTERS] = {LEVEL_MAX_SCATTERS, "scatters"},
    };
    reader->claimed[quota] += count;
    if (reader->claimed[quota] <= (double)quotas[quota].limit)
        return true;
    reader_error(reader, path, "this takes the level past the limit of %s %s",
                 text_count(quotas[quota].limit).text, quotas[quota].what);
    reader->past_limit = true;
    return false;
}

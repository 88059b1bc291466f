#include "import/traits.h"

#include <string.h>

#include "base/ascii.h"
#include "level/json.h"
#include "level/roles.h"
#include "level/value.h"

// NULL if the word is none of them.
static const char *find_word(const char *const *words, const char *word) {
    while (*words && (!word || !ascii_same(*words, word)))
        words++;
    return *words;
}

static const Schema *table_of_class(const char *class) {
    static const char *const ball[] = {"ball", "tee", NULL};
    static const char *const wall[] = {"wall", NULL}, *const zone[] = {"zone", NULL};
    if (find_word(wall_roles, class) || find_word(wall, class))
        return &wall_schema;
    if (find_word(zone_roles, class) || find_word(zone, class))
        return &zone_schema;
    return find_word(ball, class) ? &ball_schema : NULL;
}

static bool has_key(const Property *property, const char *key) {
    return property->key && ascii_same(property->key, key);
}

// In a platformer's map a "slope" is a solid ramp, so that class is a zone only with a gravity.
static bool is_ramp(const Traits *traits, const Property *property) {
    bool ramp = !property->key && ascii_same(property->value->valuestring, "slope");
    for (size_t i = 0; ramp && i < traits->properties.count; i++)
        ramp = !has_key(&traits->properties.items[i], "gravity");
    return ramp;
}

static const Schema *named_table(const Traits *traits) {
    const Schema *schema = NULL;
    for (size_t i = 0; i < traits->properties.count; i++) {
        const Property *property = &traits->properties.items[i];
        const Schema *named = table_of_class(cJSON_GetStringValue(property->value));
        if (named && (property->key ? has_key(property, "role") && named != &ball_schema
                                    : !is_ramp(traits, property)))
            schema = named;
    }
    return schema;
}

const Schema *traits_table(const Traits *traits) {
    return named_table(traits) ? named_table(traits) : &wall_schema;
}

bool traits_name_role(const Traits *traits) {
    return named_table(traits) && named_table(traits) != &ball_schema;
}

// Where a thing is, and how many there are of it, is for the drawing alone to say.
static bool is_drawn(const Schema *schema, const Field *field) {
    static const char *const keys[] = {
        "points",   "closed", "center", "from",   "to",    "path",    "round",    "sides",
        "segments", "rotate", "repeat", "format", "shape", "scatter", "position", NULL};
    return find_word(keys, field->key) || field->type == FIELD_LIST ||
           (schema != &ball_schema && strcmp(field->key, "radius") == 0);
}

static cJSON *safe_string(const char *text) {
    char *safe = text_safe_lines(text);
    cJSON *value = cJSON_CreateString(safe);
    free(safe);
    return value;
}

// Editors have no type for a point, and older ones have only text: "[0, -9.8]" is read as JSON.
static cJSON *converted(const Field *field, const Property *property) {
    const cJSON *value = property->value, *x = json_get(value, "x"), *y = json_get(value, "y");
    const char *text = cJSON_GetStringValue(value);
    bool wants_text =
        field->type == FIELD_TEXT || field->type == FIELD_PROSE || field->type == FIELD_CHOICE;
    if (field->type == FIELD_POINT && (x || y)) // Tiled omits a member that is 0
        return json_from_point(
            vec(x ? cJSON_GetNumberValue(x) : 0, y ? cJSON_GetNumberValue(y) : 0));
    if (!text) {
        cJSON nameless = *value; // json_set gives the copy its key
        nameless.string = NULL;
        return cJSON_Duplicate(&nameless, true);
    }
    if (property->argb && strlen(text) == strlen("#aarrggbb")) {
        char color[] = "#rrggbb";
        memcpy(color + 1, text + 3, 6);
        return safe_string(color);
    }
    cJSON *parsed = wants_text ? NULL : cJSON_ParseWithOpts(text, NULL, true);
    return parsed ? parsed : safe_string(text);
}

static bool suits(const Field *field, const cJSON *value) {
    if (field->type == FIELD_OBJECT) // a game's section is checked with the whole level
        return cJSON_IsObject(value);
    Findings faults = {0};
    bool good = value_check(field, value, &faults);
    findings_free(&faults);
    return good;
}

static void apply_property(Sketch *sketch, const Schema *schema, const Property *property,
                           cJSON *object) {
    const Field *field =
        ascii_same(property->key, "note") ? &note_field : schema_field(schema, property->key);
    const char *text = cJSON_GetStringValue(property->value);
    if (!property->value || cJSON_IsNull(property->value) || (field && text && !*text))
        return;
    char *what = NULL;
    if (!field || is_drawn(schema, field)) {
        what = text_format("properties that a %s does not take", schema->noun);
    } else {
        cJSON *value = converted(field, property);
        if (suits(field, value)) {
            json_set(object, field->key, value);
            return;
        }
        cJSON_Delete(value);
        char *expected = field_expectation(field);
        what = text_format("properties that are not %s", expected);
        free(expected);
    }
    sketch_omit(sketch, property->node, what, property->key);
    free(what);
}

static void apply_class(Sketch *sketch, const Schema *schema, const Property *property,
                        cJSON *object) {
    const char *class = property->value->valuestring;
    const char *role = schema == &wall_schema   ? find_word(wall_roles, class)
                       : schema == &zone_schema ? find_word(zone_roles, class)
                                                : NULL;
    if (role)
        json_set(object, "role", cJSON_CreateString(role));
    else if (table_of_class(class) != schema)
        sketch_omit(sketch, property->node, "classes that give no role", class);
}

cJSON *traits_apply(Sketch *sketch, const Traits *traits, const Schema *schema, cJSON *object) {
    if (traits->name && *traits->name)
        json_set(object, "name", safe_string(traits->name));
    for (size_t i = 0; i < traits->properties.count; i++) {
        const Property *property = &traits->properties.items[i];
        (property->key ? apply_property : apply_class)(sketch, schema, property, object);
    }
    return object;
}

Feature traits_feature(Sketch *sketch, const Traits *traits, Inside inside) {
    bool zone = traits_table(traits) == &zone_schema;
    return (Feature){
        traits_apply(sketch, traits, zone ? &zone_schema : &wall_schema, cJSON_CreateObject()),
        zone, .inside = inside};
}

#include "edit/property.h"

#include <string.h>

#include "base/ascii.h"
#include "edit/grid.h"
#include "level/value.h"
#include "level/writer.h"

// Whether `word` is one of a list of words between spaces.
static bool is_among(const char *word, const char *words) {
    char *spaced = text_format(" %s ", word);
    bool found = strstr(words, spaced) != NULL;
    free(spaced);
    return found;
}

bool property_suits(const Schema *schema, const cJSON *object, const char *key) {
    // With the first of these keys that an object has, the others named are of no use.
    static const char *const useless[][2] = {
        {"points", " path center radius from to segments sides "},
        {"path", " points center radius from to segments sides round "},
        {"sides", " points path closed to segments "},
        {"center", " points path closed round "},
        {"mirror", " count offset turn about "},
        {"offset", " mirror turn about "},
        {"turn", " mirror offset "},
    };
    if (schema == &level_schema)
        return !is_among(key, " $schema format walls zones movers balls ");
    if (schema == &zone_schema && is_among(key, " closed "))
        return false;
    for (size_t i = 0; i < COUNT_OF(useless); i++)
        if (json_get(object, useless[i][0]))
            return !is_among(key, useless[i][1]);
    return true;
}

// The field of the last key in a path; NULL for "" or an unknown key.
static const Field *field_at(const char *path) {
    const Schema *schema = &level_schema;
    const Field *field = NULL;
    for (; *path && schema; path += *path == '.') {
        char *key = text_format("%.*s", (int)strcspn(path, ".["), path);
        field = schema_field(schema, key);
        schema = field ? field->schema : NULL;
        path += strcspn(path, ".");
        free(key);
    }
    return field;
}

static void list_keys(Properties *list) {
    for (size_t i = 0; i <= list->schema->count; i++) {
        const Field *field = i < list->schema->count ? &list->schema->fields[i] : &note_field;
        if (property_suits(list->schema, list->node, field->key))
            array_push(&list->rows, (Property){field, json_get(list->node, field->key), NO_INDEX});
    }
}

Properties properties_at(const Draft *draft, const char *path) {
    const Field *field = field_at(path);
    Properties list = {
        json_find(draft_root(draft), path), field ? field->schema : &level_schema, {0}};
    if (list.schema && cJSON_IsObject(list.node)) {
        list_keys(&list);
    } else if (list.schema && cJSON_IsArray(list.node)) {
        for (cJSON *item = list.node->child; item; item = item->next)
            array_push(&list.rows, (Property){field, item, (int)list.rows.count});
        array_push(&list.rows, (Property){field, NULL, (int)list.rows.count});
    } else {
        list.node = NULL;
    }
    return list;
}

static bool is_typed_bare(const Field *field) {
    return field->type == FIELD_TEXT || field->type == FIELD_PROSE || field->type == FIELD_CHOICE ||
           field->type == FIELD_PATH || field->type == FIELD_ANY;
}

// Text is typed without quotes, and with \n for a line break.
char *property_text(const Property *property) {
    if (!property->value)
        return text_copy("");
    if (!cJSON_IsString(property->value) || !is_typed_bare(property->field))
        return writer_line(property->value);
    Text text = {0};
    for (const char *at = property->value->valuestring; *at; at++) {
        bool doubled = at[0] == '\\' && at[1] && strchr("n\\\n", at[1]);
        text_add(&text, "%s%c", *at == '\n' || doubled ? "\\" : "", *at == '\n' ? 'n' : *at);
    }
    return text_take(&text);
}

static cJSON *parse_bare(const char *typed) {
    Text text = {0};
    text_add_bytes(&text, "", 0);
    for (const char *at = typed; *at; at++) {
        bool escaped = at[0] == '\\' && (at[1] == 'n' || at[1] == '\\');
        at += escaped;
        text_add_bytes(&text, escaped && *at == 'n' ? "\n" : at, 1);
    }
    cJSON *value = cJSON_CreateString(text.items);
    array_free(&text);
    return value;
}

// One number, or a list of those that have commas or spaces between them; NULL if not that.
static cJSON *parse_numbers(const char *typed) {
    cJSON *list = cJSON_CreateArray();
    const char *at = typed + strspn(typed, " (");
    for (char *end; *at; at = end + strspn(end, " ,)")) {
        double number = strtod(at, &end);
        if (end == at || !isfinite(number))
            break;
        cJSON_AddItemToArray(list, cJSON_CreateNumber(number));
    }
    if (!*at && cJSON_GetArraySize(list) > 1)
        return list;
    cJSON *number = *at ? NULL : cJSON_DetachItemFromArray(list, 0);
    cJSON_Delete(list);
    return number;
}

cJSON *property_parse(const char *typed) {
    cJSON *value = parse_numbers(typed);
    if (value)
        return value;
    char *listed = text_format("[%s]", typed);
    cJSON *list = json_parse(listed);
    free(listed);
    if (cJSON_GetArraySize(list) > 1)
        return list;
    value = cJSON_DetachItemFromArray(list, 0);
    cJSON_Delete(list);
    return value ? value : cJSON_CreateString(typed);
}

// ---- Setting ----

void property_put_in_order(Draft *draft, cJSON *object, const Schema *schema, const char *key,
                           cJSON *value) {
    const Field *field = schema_field(schema, key);
    if (!value || json_member(object, key)) {
        history_set(&draft->history, object, key, value);
        return;
    }
    // Sections are short and set the rules, so they go before the long lists.
    bool section = field->type == FIELD_OBJECT;
    cJSON *next = NULL;
    for (cJSON *member = object->child; member; member = member->next) {
        const Field *other = schema_field(schema, member->string);
        bool later =
            other && other != &note_field && field != &note_field &&
            (section ? other->type == FIELD_LIST
                     : other > field && (other->type != FIELD_OBJECT || field->type != FIELD_LIST));
        next = !later ? NULL : next ? next : member;
    }
    free(value->string);
    value->string = text_copy(key);
    history_insert(&draft->history, object, next, value);
}

#define AS_WORD(KIND, name, Struct, key, ...) key " "
#define SECTIONS " " LEVEL_KIND_ROWS(AS_WORD)

static void remove_rivals(Draft *draft, cJSON *object, const Schema *schema, const char *key) {
    static const struct {
        const Schema *schema; // NULL for any
        const char *keys, *rivals;
    } rules[] = {
        {&ball_schema, " velocity ", " angle speed "},
        {&ball_schema, " angle speed ", " velocity "},
        {&ball_schema, " radius shape ", " radius shape "},
        {&ball_schema, " position scatter ", " position scatter "},
        {NULL, " path ", " points round "},
        {NULL, " sides ", " to segments "},
        {&mover_schema, " pivot axis ", " pivot axis "},
        {&level_schema, SECTIONS, SECTIONS},
    };
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        for (size_t j = 0; (!rules[i].schema || rules[i].schema == schema) &&
                           is_among(key, rules[i].keys) && j < schema->count;
             j++)
            if (is_among(schema->fields[j].key, rules[i].rivals) &&
                strcmp(schema->fields[j].key, key) != 0)
                history_set(&draft->history, object, schema->fields[j].key, NULL);
}

// A ball's angle and speed come and go together.
static void pair_up(Draft *draft, cJSON *ball, const char *key, bool given) {
    const char *partner = strcmp(key, "angle") == 0 ? "speed" : "angle";
    Vec velocity = {1, 0};
    json_to_point(json_get(ball, "velocity"), &velocity);
    double kept = *partner == 's' ? vec_length(velocity) : vec_degrees(velocity);
    if (!given || !json_get(ball, partner))
        property_put_in_order(draft, ball, &ball_schema, partner,
                              given ? cJSON_CreateNumber(grid_neat(kept, 0)) : NULL);
}

void property_put(Draft *draft, cJSON *object, const Schema *schema, const char *key,
                  cJSON *value) {
    bool lone_speed = json_get(object, "scatter") && strcmp(key, value ? "speed" : "angle") == 0;
    if (schema == &ball_schema && is_among(key, " angle speed ") && !lone_speed)
        pair_up(draft, object, key, value != NULL);
    Vec corner;
    if (!value && strcmp(key, "scatter") == 0 &&
        json_to_point(json_get(json_get(object, key), "from"), &corner)) {
        property_put(draft, object, schema, "position", json_from_point(corner));
        if (!json_get(object, "angle"))
            history_set(&draft->history, object, "speed", NULL);
    }
    if (value || strcmp(key, "velocity") == 0)
        remove_rivals(draft, object, schema, key);
    property_put_in_order(draft, object, schema, key, value);
}

// Takes over the value.
static bool set(Draft *draft, const Properties *list, const Field *field, cJSON *value) {
    Findings faults = {0};
    bool good = value_check(field, value, &faults);
    if (good) {
        property_put(draft, list->node, list->schema, field->key, value);
    } else {
        draft_refuse(draft, "%s", findings_worst(&faults)->message);
        cJSON_Delete(value);
    }
    findings_free(&faults);
    return good && draft_commit(draft);
}

bool property_type(Draft *draft, const Properties *list, const Property *property,
                   const char *text) {
    const Field *field = property->field;
    bool removes = !text[strspn(text, " ")];
    char *before = property_text(property);
    bool same = strcmp(before, text) == 0 && !(removes && property->value);
    free(before);
    if (same)
        return true;
    if (!removes)
        return set(draft, list, field,
                   is_typed_bare(field) ? parse_bare(text) : property_parse(text));
    if (property->item == NO_INDEX)
        property_put(draft, list->node, list->schema, field->key, NULL);
    else if (property->value)
        history_remove(&draft->history, list->node, property->value);
    return draft_commit(draft);
}

bool property_cycle(Draft *draft, const Properties *list, const Property *property, int step) {
    const Field *field = property->field;
    if (field->type == FIELD_FLAG) {
        bool on = !(property->value ? cJSON_IsTrue(property->value) : field->initial != 0);
        return property_type(draft, list, property,
                             on == (field->initial != 0) ? ""
                             : on                        ? "true"
                                                         : "false");
    }
    int count = 0, choice = (int)field->initial;
    for (; field->choices[count]; count++)
        if (cJSON_IsString(property->value) &&
            ascii_same(property->value->valuestring, field->choices[count]))
            choice = count;
    for (int tries = 1; tries < count; tries++) { // past those that this object cannot take
        choice = (choice + step + count) % count;
        bool plain = choice == (int)field->initial && !field->absent && !field->required;
        if (property_type(draft, list, property, plain ? "" : field->choices[choice]))
            return true;
    }
    return false;
}

// Ten balls round where the one was.
static void fill_scatter(cJSON *scatter, const cJSON *ball) {
    Vec at = {0};
    json_to_point(json_get(ball, "position"), &at);
    double reach = grid_step_for(greater(5 * json_number(ball, "radius", 0), 1));
    cJSON_AddNumberToObject(scatter, "count", 10);
    json_set(scatter, "from", json_from_point(grid_neat_sum(at, vec(-reach, -reach))));
    json_set(scatter, "to", json_from_point(grid_neat_sum(at, vec(reach, reach))));
}

bool property_create(Draft *draft, const Properties *list, const Property *property) {
    const Field *field = property->field;
    bool is_list = field->type == FIELD_LIST && property->item == NO_INDEX;
    cJSON *made = is_list ? cJSON_CreateArray() : cJSON_CreateObject();
    for (size_t i = 0; !is_list && i < field->schema->count; i++) {
        const Field *inner = &field->schema->fields[i];
        if (inner->required && (inner->type == FIELD_TEXT || inner->type == FIELD_PROSE))
            cJSON_AddStringToObject(made, inner->key, "");
    }
    if (strcmp(field->key, "scatter") == 0)
        fill_scatter(made, list->node);
    if (property->item == NO_INDEX)
        property_put(draft, list->node, list->schema, field->key, made);
    else
        history_insert(&draft->history, list->node, NULL, made);
    return draft_commit(draft);
}

#include "level/value.h"

#include <string.h>

#include "base/ascii.h"
#include "geom/outline.h"
#include "geom/predicates.h"
#include "level/lazy_json.h"
#include "level/path/path_data.h"

PRINTF_LIKE(3, 4)
static bool refuse(Findings *findings, const cJSON *value, const char *format, ...) {
    va_list values;
    va_start(values, format);
    findings_vadd(findings, SEVERITY_ERROR, format, values)->node = value;
    va_end(values);
    return false;
}

static char *describe(const cJSON *value) {
    if (cJSON_IsString(value))
        return text_format("the text \"%.30s\"", value->valuestring);
    if (cJSON_IsNumber(value))
        return text_copy(text_number(value->valuedouble).text);
    if (cJSON_IsArray(value))
        return text_format("a list of %zu", lazy_count(value));
    if (cJSON_IsObject(value))
        return text_copy("an object");
    return text_copy(cJSON_IsNull(value) ? "null" : cJSON_IsTrue(value) ? "true" : "false");
}

bool value_mismatch(const cJSON *value, const char *subject, const char *expected,
                    Findings *findings) {
    char *found = describe(value);
    refuse(findings, value, "%s must be %s, not %s", subject, expected, found);
    free(found);
    return false;
}

static bool mismatch(const Field *field, const cJSON *value, Findings *findings) {
    if (field->schema && field->type == FIELD_LIST && cJSON_IsObject(value))
        return refuse(findings, value, "'%s' is a list, even of one %s; put this in [ ]",
                      field->key, field->schema->noun);
    if (field->type == FIELD_OBJECT && cJSON_IsTrue(value))
        return refuse(findings, value, "'%s' must be an object; write {} in place of true",
                      field->key);
    char *subject = text_format("'%s'", field->key), *expected = field_expectation(field);
    value_mismatch(value, subject, expected, findings);
    free(subject);
    free(expected);
    return false;
}

bool value_resembles(const char *word, const char *known, size_t *best) {
    size_t length = strlen(known), distance = text_distance(word, known);
    bool shortened = strlen(word) >= 3 && ascii_same_start(word, known, strlen(word));
    if (distance >= *best || (distance > (length + 1) / 3 && !shortened))
        return false;
    *best = distance;
    return true;
}

double value_number(const cJSON *number) {
    return fabs(number->valuedouble) < PREDICATE_FLOOR ? 0 : number->valuedouble;
}

static bool is_quoted_number(const cJSON *value) {
    const char *text = cJSON_GetStringValue(value);
    char *end;
    return text && isfinite(strtod(text, &end)) && end != text && !*end;
}

// `field` is NULL for a coordinate.
static bool read_number(const Field *field, const cJSON *value, double *number,
                        Findings *findings) {
    if (is_quoted_number(value))
        return refuse(findings, value, "a number in quotes is text; write %.30s without them",
                      value->valuestring);
    if (!cJSON_IsNumber(value))
        return field ? mismatch(field, value, findings)
                     : value_mismatch(value, "a coordinate", "a number", findings);
    double read = value_number(value);
    if (fabs(read) > NUMBER_LIMIT)
        return refuse(findings, value,
                      "this number is past the limit of 1e12 in size; use a larger unit");
    if (field && field_has_range(field) &&
        (read < field->low || read > field->high || (field->above && read == field->low)))
        return mismatch(field, value, findings);
    if (field && field->type == FIELD_WHOLE && read != floor(read))
        return mismatch(field, value, findings);
    *number = read;
    return true;
}

static bool is_pair(const cJSON *value) {
    return cJSON_IsArray(value) && value->child && value->child->next && !value->child->next->next;
}

// `range` is the field whose range the two numbers keep, or NULL.
static bool read_pair(const Field *range, const cJSON *value, Vec *pair, Findings *findings) {
    bool good = read_number(range, value->child, &pair->x, findings);
    return read_number(range, value->child->next, &pair->y, findings) && good;
}

static bool read_radii(const Field *field, const cJSON *value, Vec *radii, Findings *findings) {
    if (is_pair(value))
        return read_pair(field, value, radii, findings);
    bool good = read_number(field, value, &radii->x, findings);
    radii->y = radii->x;
    return good;
}

bool value_check_count(const Field *field, const cJSON *list, Findings *findings) {
    size_t count = lazy_count(list);
    const char *items = field->schema ? "items" : "points";
    if (field->most && field->most == field->least && count != (size_t)field->most)
        return refuse(findings, list, "'%s' takes %d %s, not %zu", field->key, field->most, items,
                      count);
    if (count == 0 && field->schema && field->least)
        return refuse(findings, list, "'%s' is empty; give it a %s", field->key,
                      field->schema->noun);
    if (count < (size_t)field->least)
        return refuse(findings, list, "'%s' needs %d %s or more here, not %zu", field->key,
                      field->least, items, count);
    if (field->most && count > (size_t)field->most)
        return refuse(findings, list, "'%s' is past the limit of %d %s", field->key, field->most,
                      items);
    return true;
}

static bool read_points(const Field *field, const cJSON *list, Points *points, Findings *findings) {
    Pass pass = pass_start(list, findings);
    if (cJSON_IsNumber(pass.item))
        return refuse(findings, list,
                      "each point needs brackets of its own, as in [[0, 0], [4, 3]]");
    points->capacity = lazy_count(list);
    points->items = memory_resize(NULL, points->capacity, sizeof(Vec));
    bool good = true;
    for (; pass.item && !findings_full(findings); pass_next(&pass)) {
        Vec *point = &points->items[points->count++];
        *point = vec(0, 0);
        good &= is_pair(pass.item) ? read_pair(NULL, pass.item, point, findings)
                                   : value_mismatch(pass.item, "a point", "[x, y]", findings);
    }
    return good && value_check_count(field, list, findings);
}

// Returns whether it is within the limit.
static bool flush_tiny(Vec *pair) {
    *pair = vec(fabs(pair->x) < PREDICATE_FLOOR ? 0 : pair->x,
                fabs(pair->y) < PREDICATE_FLOOR ? 0 : pair->y);
    return fabs(pair->x) <= NUMBER_LIMIT && fabs(pair->y) <= NUMBER_LIMIT;
}

static bool read_path(const cJSON *text, PathData *path, Findings *findings) {
    PathError error;
    if (!path_data_parse(text->valuestring, path, &error)) {
        Finding *finding = findings_add(findings, SEVERITY_ERROR, "at column %zu of the path, %s",
                                        error.column, error.message);
        finding->node = text;
        finding->within = error.column;
        return false;
    }
    bool in_range = true, has_arcs = false;
    for (size_t i = 0; i < path->count; i++) {
        PathStep *step = &path->items[i];
        in_range &= flush_tiny(&step->to);
        for (int k = 0; k < 2 && path_step_is_bezier(step); k++)
            in_range &= flush_tiny(&step->controls[k]);
        has_arcs |= step->verb == PATH_ARC;
        if (step->verb == PATH_ARC)
            in_range &= flush_tiny(&step->radii);
        if (step->verb == PATH_ARC &&
            (step->radii.x * step->radii.y == 0 || vec_equal(step->to, step[-1].to)))
            step->verb = PATH_LINE;
    }
    // Only an arc can reach further than its numbers do.
    Box box = in_range && has_arcs ? path_data_bounds(path) : box_empty();
    if (in_range && (box_is_empty(box) || (flush_tiny(&box.low) && flush_tiny(&box.high))))
        return true;
    return refuse(findings, text, "this path is past the limit of 1e12 in size; use a larger unit");
}

static bool read_flag(const Field *field, const cJSON *value, bool *flag, Findings *findings) {
    const char *text = cJSON_GetStringValue(value);
    if (text && (strcmp(text, "true") == 0 || strcmp(text, "false") == 0))
        return refuse(findings, value, "%s in quotes is text; write it without them", text);
    *flag = cJSON_IsTrue(value);
    return cJSON_IsBool(value) || mismatch(field, value, findings);
}

static bool read_choice(const Field *field, const cJSON *value, int *choice, Findings *findings) {
    const char *word = cJSON_GetStringValue(value), *meant = NULL;
    size_t best = SIZE_MAX;
    for (int i = 0; word && field->choices[i]; i++) {
        if (ascii_same(word, field->choices[i])) {
            *choice = i;
            return true;
        }
    }
    int aliased = word && field->aliases ? field->aliases->choice(word) : -1;
    if (aliased >= 0) {
        *choice = aliased;
        return true;
    }
    for (int i = 0; word && field->choices[i]; i++)
        if (value_resembles(word, field->choices[i], &best))
            meant = field->choices[i];
    if (meant)
        return refuse(findings, value, "unknown %s '%.40s'; did you mean '%s'?", field->key, word,
                      meant);
    return mismatch(field, value, findings);
}

static bool read_texts(const cJSON *list, Texts *texts, Findings *findings) {
    for (Pass pass = pass_start(list, findings); pass.item; pass_next(&pass)) {
        if (!cJSON_IsString(pass.item))
            return value_mismatch(pass.item, "each item", "text", findings);
        array_push(texts, text_safe(pass.item->valuestring));
    }
    return true;
}

bool value_read(const Field *field, const cJSON *value, void *slot, Findings *findings) {
    double number = 0;
    switch (field->type) {
    case FIELD_NUMBER:
        return read_number(field, value, slot, findings);
    case FIELD_WHOLE:
        if (!read_number(field, value, &number, findings))
            return false;
        *(int *)slot = (int)number;
        return true;
    case FIELD_FLAG:
        return read_flag(field, value, slot, findings);
    case FIELD_CHOICE:
        return read_choice(field, value, slot, findings);
    case FIELD_RADII:
        return read_radii(field, value, slot, findings);
    case FIELD_TEXT:
    case FIELD_PROSE:
        if (!cJSON_IsString(value))
            break;
        *(const char **)slot =
            (field->type == FIELD_TEXT ? text_safe : text_safe_lines)(value->valuestring);
        return true;
    case FIELD_TEXTS:
        return cJSON_IsArray(value) ? read_texts(value, slot, findings)
                                    : mismatch(field, value, findings);
    case FIELD_POINT:
        return is_pair(value) ? read_pair(NULL, value, slot, findings)
                              : mismatch(field, value, findings);
    case FIELD_POINTS:
        return cJSON_IsArray(value) ? read_points(field, value, slot, findings)
                                    : mismatch(field, value, findings);
    case FIELD_PATH:
        return cJSON_IsString(value) ? read_path(value, slot, findings)
                                     : mismatch(field, value, findings);
    case FIELD_ANY:
        return true;
    case FIELD_OBJECT:
    case FIELD_LIST:
        break;
    }
    return mismatch(field, value, findings);
}

bool value_check(const Field *field, const cJSON *value, Findings *findings) {
    if (field->schema)
        return mismatch(field, value, findings);
    void *slot = memory_new(1, sizeof(List)); // the largest of the plain values
    bool good = value_read(field, value, slot, findings);
    field_free(field, slot);
    free(slot);
    return good;
}

void value_set_default(const Field *field, void *slot) {
    if (field->type == FIELD_NUMBER)
        *(double *)slot = field->initial;
    else if (field->type == FIELD_WHOLE || field->type == FIELD_CHOICE)
        *(int *)slot = (int)field->initial;
    else if (field->type == FIELD_FLAG)
        *(bool *)slot = field->initial != 0;
    else if (field->type == FIELD_OBJECT)
        for (const Field *inner = field->schema->fields;
             inner < field->schema->fields + field->schema->count; inner++)
            if (inner->offset != UNSTORED)
                value_set_default(inner, (char *)slot + inner->offset);
}

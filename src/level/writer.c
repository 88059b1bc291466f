#include "level/writer.h"

#include <math.h>
#include <string.h>

#include "base/ascii.h"
#include "base/text.h"

enum {
    POINTS_PER_LINE = 6,
    LINE_BUDGET = 110, // an object or list that would be wider is spread over lines
    NUMBER_WIDTH = 2,  // what any number counts towards that, so that a move changes one line
    PATH_WIDTH = 50,   // the same for a path, unless it is very long
};

static bool is_container(const cJSON *value) {
    return cJSON_IsArray(value) || cJSON_IsObject(value);
}

static bool is_point_list(const cJSON *value) {
    return cJSON_IsArray(value) && value->child && cJSON_IsArray(value->child) &&
           cJSON_IsNumber(value->child->child);
}

static bool is_repeat(const cJSON *value) {
    return value->string && ascii_same(value->string, "repeat");
}

// Roughly its width on one line, or something over the budget.
static size_t width_of(const cJSON *value) {
    if (cJSON_IsString(value) && value->string && ascii_same(value->string, "path") &&
        strlen(value->valuestring) < 2 * LINE_BUDGET)
        return PATH_WIDTH;
    if (!is_container(value))
        return cJSON_IsString(value) ? strlen(value->valuestring) + 2 : NUMBER_WIDTH;
    size_t width = 0, count = 0;
    for (const cJSON *item = value->child; item && width <= LINE_BUDGET; item = item->next) {
        bool long_list =
            cJSON_IsArray(value) && ((cJSON_IsObject(item) && !is_repeat(value)) ||
                                     (cJSON_IsArray(item) && ++count > POINTS_PER_LINE));
        width += long_list ? LINE_BUDGET : 0;
        width += (item->string ? strlen(item->string) + 4 : 0) + width_of(item) + 2;
    }
    return width;
}

static void add_string(Text *text, const char *string) {
    size_t plain = 0;
    while ((unsigned char)string[plain] >= ' ' && string[plain] != '"' && string[plain] != '\\')
        plain++;
    if (!string[plain]) { // most are keys, which need no escapes
        text_add_bytes(text, "\"", 1);
        text_add_bytes(text, string, plain);
        text_add_bytes(text, "\"", 1);
        return;
    }
    cJSON value = {.type = cJSON_String, .valuestring = (char *)string};
    char *quoted = cJSON_PrintUnformatted(&value);
    if (!quoted)
        memory_exhausted();
    text_add_bytes(text, quoted, strlen(quoted));
    cJSON_free(quoted);
}

static void add_number(Text *text, double number) {
    NumberText digits = text_number(number);
    text_add_bytes(text, digits.text, strlen(digits.text));
}

static void add_scalar(Text *text, const cJSON *value) {
    if (cJSON_IsString(value))
        add_string(text, value->valuestring);
    else if (cJSON_IsNumber(value) && isfinite(value->valuedouble))
        add_number(text, value->valuedouble);
    else if (cJSON_IsNumber(value))
        text_add(text, "%s1e999", value->valuedouble < 0 ? "-" : "");
    else
        text_add(text, "%s", cJSON_IsNull(value) ? "null" : cJSON_IsTrue(value) ? "true" : "false");
}

static void add_break(Text *text, bool comma, int depth) {
    text_add_bytes(text, ",", comma);
    text_add_bytes(text, "\n", 1);
    for (int i = 0; i < depth; i++)
        text_add_bytes(text, "  ", 2);
}

enum { ONE_LINE = -1 };

static void add_value(Text *text, const cJSON *value, int depth);

static size_t member_width(const cJSON *member) {
    return strlen(member->string) + 6 + width_of(member);
}

// A short form should look short, so its members share lines if each of them fits on one.
static bool is_short_form(const cJSON *value) {
    bool repeats = false;
    for (const cJSON *item = value->child; item && cJSON_IsObject(value); item = item->next) {
        if (member_width(item) > LINE_BUDGET)
            return false;
        repeats |= is_repeat(item);
    }
    return repeats;
}

static void add_filled(Text *text, const cJSON *object, int depth) {
    size_t width = 0;
    for (const cJSON *item = object->child; item; item = item->next) {
        bool breaks = width && width + member_width(item) > LINE_BUDGET;
        if (breaks)
            text_add(text, ",\n%*s", 2 * depth + 1, "");
        else
            text_add(text, "%s", width ? ", " : "{");
        width = (breaks ? 0 : width) + member_width(item);
        add_string(text, item->string);
        text_add_bytes(text, ": ", 2);
        add_value(text, item, ONE_LINE);
    }
    text_add_bytes(text, "}", 1);
}

static void add_value(Text *text, const cJSON *value, int depth) {
    if (!is_container(value)) {
        add_scalar(text, value);
        return;
    }
    bool spread =
        value->child && depth != ONE_LINE && (depth == 0 || width_of(value) > LINE_BUDGET);
    if (spread && depth > 0 && is_short_form(value)) {
        add_filled(text, value, depth);
        return;
    }
    size_t per_line = is_point_list(value) ? POINTS_PER_LINE : 1, index = 0;
    text_add_bytes(text, cJSON_IsArray(value) ? "[" : "{", 1);
    for (const cJSON *item = value->child; item; item = item->next, index++) {
        if (spread && index % per_line == 0)
            add_break(text, index > 0, depth + 1);
        else if (index)
            text_add_bytes(text, ", ", 2);
        if (cJSON_IsObject(value)) {
            add_string(text, item->string);
            text_add_bytes(text, ": ", 2);
        }
        add_value(text, item, spread ? depth + 1 : ONE_LINE);
    }
    if (spread)
        add_break(text, false, depth);
    text_add_bytes(text, cJSON_IsArray(value) ? "]" : "}", 1);
}

char *writer_text(const cJSON *root) {
    Text text = {0};
    add_value(&text, root, 0);
    text_add(&text, "\n");
    return text.items;
}

char *writer_line(const cJSON *value) {
    Text text = {0};
    add_value(&text, value, ONE_LINE);
    return text.items;
}

// The text is changed and not the tree, so that messages keep their places and a large level stays
// unparsed.
#include "level/settings.h"

#include <string.h>

#include "base/ascii.h"
#include "level/token.h"

#define EXAMPLES "as in gravity=[0,-1.6] or balls[0].angle=30"
#define BLAME " (from --set)"

// ---- The form ----

// Of the key, .key or [index] that a path starts with; 0 if there is none.
static size_t step_length(const char *path) {
    size_t length = *path == '.' || *path == '[', start = length;
    while (*path == '[' ? ascii_is_digit(path[length])
                        : ascii_is_letter(path[length]) || ascii_is_digit(path[length]) ||
                              path[length] == '_' || path[length] == '$')
        length++;
    if (length == start || (*path == '[' && path[length++] != ']'))
        return 0;
    return length;
}

// A shell takes the quotes off name="Moon", so a word that is no JSON is text.
static char *json_of(const char *typed) {
    bool is_word = (ascii_is_letter(*typed) || *typed == '#' || (*typed & 0x80)) &&
                   strcmp(typed, "true") != 0 && strcmp(typed, "false") != 0 &&
                   strcmp(typed, "null") != 0;
    if (!is_word)
        return text_copy(typed);
    char *line = text_safe(typed);
    cJSON text = {.type = cJSON_String, .valuestring = line};
    char *json = cJSON_PrintUnformatted(&text);
    free(line);
    return json;
}

static char *value_fault(const char *json) {
    char *list = text_format("[%s]", json), *fault = NULL;
    Findings findings = {0};
    Places places = {0};
    syntax_check(list, strlen(list), (SyntaxOutput){.findings = &findings, .places = &places});
    if (findings.errors)
        fault = text_copy(findings_worst(&findings)->message);
    else if (places.items[0].values == 1)
        fault = text_copy("give a value after the '=', or null to remove the key");
    else if (places.items[0].values != 1 + places.items[1].values)
        fault = text_format("give one value; a list goes in brackets, as %.40s", list);
    array_free(&places);
    findings_free(&findings);
    free(list);
    return fault;
}

char *setting_fault(const char *setting) {
    const char *at = setting;
    while (step_length(at) && (at == setting) == (*at != '.' && *at != '['))
        at += step_length(at);
    if (at == setting || *at != '=')
        return text_copy("give a path, '=' and a value, " EXAMPLES);
    char *json = json_of(at + 1), *fault = value_fault(json);
    free(json);
    return fault;
}

// ---- The text ----

// Past the value that starts here, in good JSON.
static const char *value_end(const char *at) {
    int depth = 0;
    do {
        Token token = token_at(at);
        depth += (*token.start == '[' || *token.start == '{') -
                 (*token.start == ']' || *token.start == '}');
        at = token.end;
    } while (depth > 0);
    return at;
}

// The new text goes on one line, and the line ends of the old follow it.
static void splice(Document *document, const char *from, const char *to, const char *json) {
    Text text = {0};
    text_add_bytes(&text, document->text, (size_t)(from - document->text));
    for (const char *at = json; *at; at++)
        text_add_bytes(&text, *at == '\n' || *at == '\r' ? " " : at, 1);
    for (const char *at = from; at < to; at++)
        text_add_bytes(&text, "\n", syntax_ends_line(at));
    text_add_bytes(&text, to, document->size - (size_t)(to - document->text));
    document_drop_tree(document);
    free(document->text);
    document->text = text.items;
    document->size = text.count;
}

static bool has_key(const char *text, const Place *member, const char *key, size_t length) {
    Token token = token_at(text + member->key);
    cJSON *own = json_parse_start(token.start, (size_t)(token.end - token.start));
    bool same =
        strlen(own->valuestring) == length && ascii_same_start(own->valuestring, key, length);
    cJSON_Delete(own);
    return same;
}

// Where a step leads from a list or object, or NULL. `count` is how many values come before that.
static const Place *follow(const char *text, const Place *from, const char *step, size_t *count) {
    const char *key = step + (*step == '.');
    *count = 0;
    for (const Place *at = from + 1; at < place_after(from); at = place_after(at), ++*count)
        if (*step == '[' ? *count == strtoull(step + 1, NULL, 10)
                         : has_key(text, at, key, step_length(key)))
            return at;
    return NULL;
}

// The value inside the objects and lists that the rest of a path names. False if one of those
// lists would need other items first.
static bool add_nested(Text *text, const char *path, const char *json) {
    size_t length = step_length(path);
    if (!length) {
        text_add(text, "%s", json);
        return true;
    }
    if (*path == '[')
        text_add(text, "[");
    else
        text_add(text, "{\"%.*s\": ", (int)length - 1, path + 1);
    bool good = add_nested(text, path + length, json);
    text_add(text, "%c", *path == '[' ? ']' : '}');
    return good && (*path != '[' || strtoull(path + 1, NULL, 10) == 0);
}

static bool refuse(const char *path, const char *step, const char *reason, Findings *findings) {
    findings_add(findings, SEVERITY_ERROR, "cannot set %s: %.*s %s", path, (int)(step - path), path,
                 reason);
    return false;
}

// `step` leads nowhere from `place`, a list or object of `count` values. A list may grow by one.
static bool add_value(Document *document, const Place *place, size_t count, const char *path,
                      const char *step, const char *json, Findings *findings) {
    const char *rest = step + step_length(step), *key = step + (*step == '.');
    if (*step == '[' && (*rest || strtoull(step + 1, NULL, 10) != count)) {
        char *reason = text_format("has %zu item%s, counted from 0", count, count == 1 ? "" : "s");
        refuse(path, step, reason, findings);
        free(reason);
        return false;
    }
    Text text = {0};
    text_add(&text, "%s", count ? ", " : "");
    if (*step != '[')
        text_add(&text, "\"%.*s\": ", (int)(rest - key), key);
    bool good = add_nested(&text, rest, json) || refuse(path, rest, "is empty", findings);
    const char *end = value_end(document->text + place->value) - 1;
    while (ascii_is_space(end[-1]))
        end--;
    if (good)
        splice(document, end, end, text.items);
    array_free(&text);
    return good;
}

static bool set(Document *document, const char *path, const char *json, Findings *findings) {
    if (!document->root && !document_skim(document, findings))
        return false;
    const Place *place = document->places.items;
    const char *step = path, *text = document->text;
    for (; *step && text[place->value] != 'n'; step += step_length(step)) { // null is as absent
        size_t count;
        if (text[place->value] != (*step == '[' ? '[' : '{'))
            return refuse(path, step, *step == '[' ? "is no list" : "has no keys", findings);
        const Place *inner = follow(text, place, step, &count);
        if (!inner)
            return add_value(document, place, count, path, step, json, findings);
        place = inner;
    }
    Text value = {0};
    bool good = add_nested(&value, step, json) || refuse(path, step, "is empty", findings);
    if (good)
        splice(document, text + place->value, value_end(text + place->value), value.items);
    array_free(&value);
    return good;
}

// ---- Settings ----

static void set_beside(Document *document, const char *ball, const char *key, const char *json) {
    Findings findings = {0};
    char *path = text_format("%s.%s", ball, key);
    set(document, path, json, &findings);
    findings_free(&findings);
    free(path);
}

// A ball's motion may be set in either form, whichever the file has.
static void convert_motion(Document *document, const char *path) {
    const char *key = strchr(path, '.');
    if (!key || !ascii_same_start(path, "balls[", 6) || !document_skim(document, NULL))
        return;
    char *ball = text_format("%.*s", (int)(key++ - path), path);
    const cJSON *object = json_find(document->root, ball);
    Vec velocity;
    if ((ascii_same(key, "angle") || ascii_same(key, "speed")) &&
        json_to_point(json_get(object, "velocity"), &velocity) && isfinite(vec_length(velocity))) {
        set_beside(document, ball, "velocity", "null");
        set_beside(document, ball, "angle", text_number(vec_degrees(velocity)).text);
        set_beside(document, ball, "speed", text_number(vec_length(velocity)).text);
    } else if (ascii_same(key, "velocity") && json_get(object, "speed")) {
        set_beside(document, ball, "angle", "null");
        set_beside(document, ball, "speed", "null");
    }
    free(ball);
}

bool settings_apply(const Texts *settings, Document *document, Findings *findings) {
    size_t errors = findings->errors;
    bool good = document_skim(document, findings) && findings->errors == errors;
    for (size_t i = 0; good && i < settings->count; i++) {
        const char *setting = settings->items[i], *equals = strchr(setting, '=');
        char *path = text_format("%.*s", (int)(equals - setting), setting);
        char *json = json_of(equals + 1);
        if (strcmp(json, "null") != 0)
            convert_motion(document, path);
        good = set(document, path, json, findings);
        free(json);
        free(path);
    }
    document_drop_tree(document);
    return good;
}

void settings_blame(const Texts *settings, Findings *findings) {
    for (size_t k = 0; k < findings->list.count; k++) {
        Finding *finding = &findings->list.items[k];
        for (size_t i = 0; i < settings->count && finding->path; i++) {
            size_t length = strcspn(settings->items[i], "=");
            if (!ascii_same_start(finding->path, settings->items[i], length) ||
                !strchr(".[", finding->path[length]) || strstr(finding->message, BLAME))
                continue;
            char *message = text_format("%s" BLAME, finding->message);
            free(finding->message);
            finding->message = message;
        }
    }
}

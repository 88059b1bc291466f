// The lists of keys in carom-level(5).
#include "level/reference.h"

#include <string.h>

#include "base/text.h"
#include "level/field.h"

// mdoc wants each sentence on a line of its own, and no long lines.
static void add_prose(Text *page, const char *prose) {
    enum { WIDTH = 72 };
    size_t column = 0;
    while (*prose) {
        size_t length = strcspn(prose, " \n");
        bool wraps = column > 0 && column + length > WIDTH;
        text_add(page, "%s", wraps ? "\n" : column ? " " : "");
        column = wraps ? 0 : column;
        text_add(page, "%s", !column && strchr(".'", *prose) ? "\\&" : "");
        for (const char *end = prose + length; prose < end;) {
            uint32_t character = text_next(&prose);
            if (character == '\\')
                text_add(page, "\\e");
            else
                text_add(page, character < 0x80 ? "%c" : "\\[u%04X]", character);
        }
        column += length && strchr(".?!", prose[-1]) ? WIDTH : length + 1;
        prose += strspn(prose, " \n");
    }
    text_add(page, "\n");
}

static void add_entry(Text *page, const Field *field) {
    char *form = field_expectation(field), *description = field_description(field);
    char *prose =
        field->choices ? text_format("%s It is %s.", description, form) : text_copy(description);
    text_add(page, ".It Cm \\&%s Pq \"%s\"\n", field->key, field->choices ? "a word" : form);
    add_prose(page, prose);
    free(prose);
    free(description);
    free(form);
}

// Keys that an earlier schema describes in the same words are only named.
static bool repeats_wall(const Schema *schema, const Field *field) {
    const Field *own = schema_field(&wall_schema, field->key);
    return schema != &wall_schema && own && own->choices == field->choices &&
           own->least == field->least && strcmp(own->help, field->help) == 0;
}

typedef ARRAY(const Schema *) Schemas;

static void add_section(Text *page, const Schema *schema, Schemas *done) {
    for (size_t i = 0; i < done->count; i++)
        if (done->items[i] == schema)
            return;
    array_push(done, schema);
    text_add(page, ".Ss Keys of a %s\n.Bl -tag -width Ds\n", schema->noun);
    Text same = {0};
    for (const Field *field = schema->fields; field < schema->fields + schema->count; field++)
        if (repeats_wall(schema, field))
            text_add(&same, "%s%s", same.count ? " , " : "", field->key);
        else
            add_entry(page, field);
    if (same.count)
        text_add(page, ".It Cm %s\nAs for a wall.\n", same.items);
    text_add(page, ".El\n");
    array_free(&same);
    for (const Field *field = schema->fields; field < schema->fields + schema->count; field++)
        if (field->schema)
            add_section(page, field->schema, done);
}

char *reference_manual(void) {
    Text page = {0};
    Schemas done = {0};
    add_section(&page, &level_schema, &done);
    array_free(&done);
    return page.items;
}

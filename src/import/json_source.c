#include "import/json_source.h"

#include <string.h>

#define BLANKS " \t\r\n"
#define RECORD_MARK '\x1e'

// The code of a \uXXXX escape, or -1.
static long escaped_code(const char *at) {
    char digits[5] = "";
    if (strncmp(at, "\\u", 2) != 0)
        return -1;
    strncpy(digits, at + 2, 4);
    return strspn(digits, "0123456789abcdefABCDEF") == 4 ? strtol(digits, NULL, 16) : -1;
}

// Returns the end of the string, past its closing quote.
static char *mend_string(char *at) {
    for (at++; *(at += strcspn(at, "\"\\")) == '\\' && at[1]; at += 2) {
        long code = escaped_code(at);
        if (code >> 10 == 0xd800 >> 10 && escaped_code(at + 6) >> 10 == 0xdc00 >> 10)
            at += 6;
        else if (code == 0 || code >> 11 == 0xd800 >> 11)
            memcpy(at + 2, (char[]){'f', 'f', 'f', 'd'}, 4);
    }
    return at + (*at != 0);
}

// `at` is just past the key. Returns where to go on.
static char *quote_tiles(char *at) {
    char *open = at + strspn(at, BLANKS ":");
    if (*open != '[')
        return at;
    char *close = open + 1 + strspn(open + 1, BLANKS "0123456789,");
    if (*close != ']')
        return at;
    for (at = open; at < close; at++)
        *at = *at < ' ' ? ' ' : *at;
    *open = *close = '"';
    return close + 1;
}

typedef ARRAY(size_t) Offsets;

// Makes the changes that keep the text's length, and returns where its outermost objects end.
static Offsets mend(char *text) {
    Offsets ends = {0};
    int depth = 0;
    for (char *at = text; *(at += strcspn(at, "\"{}\x1e"));) {
        if (*at == '"') {
            bool data = strncmp(at, "\"data\"", strlen("\"data\"")) == 0;
            at = data ? quote_tiles(mend_string(at)) : mend_string(at);
            continue;
        }
        depth += (*at == '{') - (*at == '}');
        if (depth == 0 && *at == '}')
            array_push(&ends, (size_t)(at + 1 - text));
        else if (depth == 0 && *at == RECORD_MARK)
            *at = ' ';
        at++;
    }
    return ends;
}

static void insert(JsonSource *source, Text *list, size_t *copied, size_t offset, char mark) {
    text_add_bytes(list, source->document.text + *copied, offset - *copied);
    *copied = offset;
    array_push(&source->inserted, list->count);
    text_add_bytes(list, &mark, 1);
}

static void make_list(JsonSource *source, const Offsets *ends) {
    Document *document = &source->document;
    Text list = {0};
    size_t copied = 0;
    insert(source, &list, &copied, syntax_mark_length(document->text), '[');
    for (size_t i = 0; i + 1 < ends->count; i++)
        insert(source, &list, &copied, ends->items[i], ',');
    insert(source, &list, &copied, document->size, ']');
    free(document->text);
    document->text = list.items;
    document->size = list.count;
}

bool json_source_read(JsonSource *source, const Document *original, Findings *findings) {
    *source = (JsonSource){0};
    document_from_text(&source->document, original->name, original->text, original->size);
    char *text = source->document.text;
    Offsets ends = mend(text);
    if (ends.count > 1 && text[ends.items[0] + strspn(text + ends.items[0], BLANKS)] == '{' &&
        text[syntax_mark_length(text) + strspn(text + syntax_mark_length(text), BLANKS)] == '{')
        make_list(source, &ends);
    array_free(&ends);
    return document_skim(&source->document, findings) && !findings->errors;
}

void json_source_unfold(JsonSource *source) {
    document_parse(&source->document, NULL);
}

void json_source_place(const JsonSource *source, Findings *findings) {
    document_place(&source->document, findings);
    size_t before = 0; // the findings are in order now
    for (size_t i = 0; i < findings->list.count; i++) {
        Finding *finding = &findings->list.items[i];
        while (before < source->inserted.count && source->inserted.items[before] < finding->offset)
            before++;
        finding->offset -= before;
    }
}

void json_source_free(JsonSource *source) {
    document_free(&source->document);
    array_free(&source->inserted);
}

#include "level/foreign.h"

#include <string.h>

#include "base/ascii.h"
#include "base/file.h"

// To free().
static char *shell_word(const char *word) {
    const char *at = word;
    while (ascii_is_letter(*at) || ascii_is_digit(*at) || (*at && strchr("_-+./", *at)))
        at++;
    if (!*at)
        return text_copy(word);
    Text text = {0};
    text_add(&text, "'");
    for (at = word; *at; at++)
        text_add(&text, "%s%c", *at == '\'' ? "'\\'" : "", *at);
    text_add(&text, "'");
    return text.items;
}

static void refuse(const Document *document, const char *what, Findings *findings) {
    bool piped = strcmp(document->name, "<stdin>") == 0;
    char *stem = file_stem(piped ? "level" : document->name);
    const char *dot = strrchr(document->name, '.');
    char *name = text_format("%s%s.json", stem, dot && ascii_same(dot, ".json") ? "-level" : "");
    char *input = shell_word(piped ? "-" : document->name), *output = shell_word(name);
    findings_add(findings, SEVERITY_ERROR,
                 "this is %s, not a level; convert it with: carom import %s -o %s", what, input,
                 output);
    free(output);
    free(input);
    free(name);
    free(stem);
}

// Most of its first line is the characters that walls are typed with.
static bool is_maze(const char *text) {
    size_t length = strcspn(text, "\r\n"), walls = 0;
    for (size_t i = 0; i < length; i++)
        walls += strchr("#+-|_* ", text[i]) || (text[i] & 0x80);
    return length >= 3 && 4 * walls >= 3 * length && !strchr(text, '{');
}

// What a text that is not plain JSON is, or NULL.
static const char *kind_of(const char *text) {
    text += syntax_mark_length(text);
    while (ascii_is_space(*text) || *text == '\x1e') // that starts each record of RFC 8142
        text++;
    if (*text == '<')
        return strstr(text, "<svg")   ? "an SVG drawing"
               : strstr(text, "<map") ? "a Tiled map"
                                      : NULL;
    if (*text == '{')
        return strstr(text, "\"coordinates\"") && !strstr(text, "\"walls\"") ? "GeoJSON" : NULL;
    return is_maze(text) ? "a maze in text" : NULL;
}

bool foreign_skim(Document *document, Findings *findings) {
    if (document_skim(document, NULL) && !document->mended.count)
        return true;
    const char *kind = kind_of(document->text);
    if (!kind)
        return document_skim(document, findings);
    document_drop_tree(document);
    refuse(document, kind, findings);
    return false;
}

bool foreign_refuse_map(const Document *document, Findings *findings) {
    const cJSON *root = document->root;
    const char *kind = json_get(root, "layers") ? "a Tiled map"
                       : json_get(root, "features") || json_get(root, "coordinates") ||
                               json_get(root, "geometry") || json_get(root, "geometries")
                           ? "GeoJSON"
                           : NULL;
    if (kind)
        refuse(document, kind, findings);
    return kind != NULL;
}

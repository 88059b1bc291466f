// Selectors may be made of types, classes, IDs and *, joined by spaces and >.
#include "import/svg/css.h"

#include <string.h>

#include "base/ascii.h"
#include "import/svg/values.h"

#define NAME_ENDS SVG_BLANKS ".#>"

static const char *const property_names[CSS_PROPERTIES] = {
    "display",          "visibility", "opacity",   "color",          "fill",
    "fill-opacity",     "fill-rule",  "stroke",    "stroke-opacity", "stroke-width",
    "stroke-dasharray", "stop-color", "font-size", "transform",      "transform-origin",
    "transform-box",    "overflow",   "clip-path", "mask",           "marker",
    "marker-start",     "marker-mid", "marker-end"};

typedef struct {
    const char *start;
    size_t length;
} Word;

typedef struct Declaration {
    CssProperty property;
    const char *value;
    bool important;
} Declaration;

typedef struct Rule {
    const char *selector;
    char sign;           // '#', '.' or 0 for a type: of the key
    Word key;            // a name that all elements which it matches have; empty if there is none
    uint64_t rank;       // its specificity, and then its place in the file
    size_t first, count; // of the sheet's declarations
} Rule;

// ---- Parsing ----

static char *trimmed(char *text) {
    text += strspn(text, SVG_BLANKS);
    for (size_t length = strlen(text); length && strchr(SVG_BLANKS, text[length - 1]);)
        text[--length] = 0;
    return text;
}

static void blank_comments(char *text) {
    while ((text = strstr(text, "/*"))) {
        char *end = strstr(text + 2, "*/");
        memset(text, ' ', end ? (size_t)(end + 2 - text) : strlen(text));
    }
}

// CSS_PROPERTIES for any other.
static CssProperty property_called(const char *name) {
    CssProperty property = 0;
    while (property < CSS_PROPERTIES && ((*name | 0x20) != *property_names[property] ||
                                         !ascii_same(name, property_names[property])))
        property++;
    return property;
}

// Cuts the next one that matters off a list such as "fill: red; opacity: 0".
static bool next_declaration(char **list, Declaration *declaration) {
    for (char *name; (name = strsep(list, ";"));) {
        char *value = strchr(name, ':'), *mark = value ? strchr(value, '!') : NULL;
        if (!value)
            continue;
        *value++ = 0;
        if (mark)
            *mark = 0;
        *declaration = (Declaration){property_called(trimmed(name)), trimmed(value), mark};
        if (declaration->property < CSS_PROPERTIES && *declaration->value)
            return true;
    }
    return false;
}

static Rule rule_of(const char *selector) {
    Rule rule = {.selector = selector, .key = {"", 0}};
    uint64_t counts[3] = {0}; // of types, classes and IDs
    for (const char *at = selector; *at;) {
        if (strchr(SVG_BLANKS ">*", *at)) {
            rule.key.length = 0;
            rule.sign = 0;
            at++;
            continue;
        }
        rule.sign = *at == '.' || *at == '#' ? *at++ : 0;
        rule.key = (Word){at, strcspn(at, NAME_ENDS)};
        at += rule.key.length;
        uint64_t *count = &counts[rule.sign == '#' ? 2 : rule.sign == '.'];
        *count += *count < UINT8_MAX;
    }
    rule.rank = counts[2] << 48 | counts[1] << 40 | counts[0] << 32;
    return rule;
}

static void add_rule(StyleSheet *sheet, Sketch *sketch, const Element *style, char *selectors,
                     char *block) {
    size_t first = sheet->declarations.count;
    for (Declaration declaration; next_declaration(&block, &declaration);)
        array_push(&sheet->declarations, declaration);
    for (char *selector;
         first < sheet->declarations.count && (selector = strsep(&selectors, ","));) {
        selector = trimmed(selector);
        if (!*selector || strpbrk(selector, ":[+~\\()|")) {
            xml_place(sketch_omit(sketch, NULL, "style rules that carom cannot follow", selector),
                      style);
            continue;
        }
        Rule rule = rule_of(selector);
        rule.rank += sheet->rules.count + 1;
        rule.first = first;
        rule.count = sheet->declarations.count - first;
        array_push(&sheet->rules, rule);
    }
}

// The brace that closes a block, or the text's end.
static char *end_of_block(char *at) {
    for (int depth = 1; *(at += strcspn(at, "{}")); at++)
        if ((depth += *at == '{' ? 1 : -1) == 0)
            break;
    return at;
}

void css_add_sheet(StyleSheet *sheet, Sketch *sketch, const Element *style) {
    char *at = text_copy(style->text ? style->text : "");
    array_push(&sheet->texts, at);
    blank_comments(at);
    while (*(at += strspn(at, SVG_BLANKS ";"))) {
        char *head = at, *block = at + strcspn(at, *at == '@' ? "{;" : "{");
        char *end = *block == '{' ? end_of_block(block + 1) : block;
        at = end + (*end != 0);
        *end = *block = 0;
        if (*head != '@' && end > block)
            add_rule(sheet, sketch, style, head, block + 1);
        else if (strncmp(head, "@media", 6) == 0 || strncmp(head, "@import", 7) == 0)
            xml_place(
                sketch_omit(sketch, NULL, "style rules that carom cannot follow", trimmed(head)),
                style);
    }
}

static int by_key(const void *a, const void *b) {
    const Rule *first = a, *second = b;
    if (first->sign != second->sign)
        return first->sign - second->sign;
    if (first->key.length != second->key.length)
        return first->key.length > second->key.length ? 1 : -1;
    return memcmp(first->key.start, second->key.start, first->key.length);
}

void css_index(StyleSheet *sheet) {
    if (sheet->rules.count)
        qsort(sheet->rules.items, sheet->rules.count, sizeof(Rule), by_key);
}

void css_free(StyleSheet *sheet) {
    for (size_t i = 0; i < sheet->texts.count; i++)
        free(sheet->texts.items[i]);
    array_free(&sheet->texts);
    array_free(&sheet->rules);
    array_free(&sheet->declarations);
}

// ---- Matching ----

// The words that a selector's sign refers to.
static const char *names_of(const Element *element, char sign) {
    const char *colon = strchr(element->name, ':');
    const char *names = sign    ? xml_attribute(element, sign == '#' ? "id" : "class")
                        : colon ? colon + 1
                                : element->name;
    return names ? names : "";
}

static bool next_word(const char **at, Word *word) {
    *at += strspn(*at, SVG_BLANKS);
    *word = (Word){*at, strcspn(*at, SVG_BLANKS)};
    *at += word->length;
    return word->length;
}

static bool has_name(const Element *element, char sign, Word name) {
    const char *names = names_of(element, sign);
    for (Word word; next_word(&names, &word);)
        if (word.length == name.length && memcmp(word.start, name.start, name.length) == 0)
            return true;
    return false;
}

// Of a selector without spaces, such as rect.wall.
static bool matches_compound(const char *at, const char *end, const Element *element) {
    for (at += *at == '*'; at < end;) {
        char sign = *at == '.' || *at == '#' ? *at++ : 0;
        Word name = {at, strcspn(at, NAME_ENDS)};
        if (!has_name(element, sign, name))
            return false;
        at += name.length;
    }
    return true;
}

// Knowing when no ancestor can match either keeps the search from growing exponentially.
typedef enum { MATCH, NOT_HERE, NOR_ABOVE } Match;

static Match match(const char *selector, const char *end, const Element *element) {
    const char *start = end;
    while (start > selector && !strchr(SVG_BLANKS ">", start[-1]))
        start--;
    if (!element)
        return NOR_ABOVE;
    if (!matches_compound(start, end, element))
        return NOT_HERE;
    bool child = false;
    for (; start > selector && strchr(SVG_BLANKS ">", start[-1]); start--)
        child |= start[-1] == '>';
    if (start == selector)
        return MATCH;
    for (element = element->parent;; element = element->parent) {
        Match result = match(selector, start, element);
        if (child || result != NOT_HERE)
            return result;
    }
}

typedef struct {
    Declared declared;
    uint64_t ranks[CSS_PROPERTIES];
} Cascade;

#define RANK_STYLE (UINT64_C(1) << 60)
#define RANK_IMPORTANT (UINT64_C(1) << 61)

static void declare(Cascade *cascade, Declaration declaration, uint64_t rank) {
    rank |= declaration.important ? RANK_IMPORTANT : 0;
    if (rank < cascade->ranks[declaration.property])
        return;
    cascade->ranks[declaration.property] = rank;
    cascade->declared.values[declaration.property] =
        strcmp(declaration.value, "inherit") == 0 ? NULL : declaration.value;
}

static void apply_rules(const StyleSheet *sheet, Rule key, const Element *element,
                        Cascade *cascade) {
    const Rule *first = sheet->rules.items, *end = array_end(&sheet->rules);
    const Rule *rule = bsearch(&key, first, sheet->rules.count, sizeof key, by_key);
    while (rule && rule > first && by_key(&key, rule - 1) == 0)
        rule--;
    for (; rule && rule < end && by_key(&key, rule) == 0; rule++)
        if (match(rule->selector, strchr(rule->selector, 0), element) == MATCH)
            for (size_t i = 0; i < rule->count; i++)
                declare(cascade, sheet->declarations.items[rule->first + i], rule->rank);
}

static void apply_sheet(const StyleSheet *sheet, const Element *element, Cascade *cascade) {
    apply_rules(sheet, (Rule){.key = {"", 0}}, element, cascade);
    for (int i = 0; i < 3; i++) {
        Rule key = {.sign = "#."[i]};
        for (const char *names = names_of(element, key.sign); next_word(&names, &key.key);)
            apply_rules(sheet, key, element, cascade);
    }
}

// The attributes that are properties and the `style`, copied one after another.
static char *own_text(const Element *element) {
    Text text = {0};
    for (const char **pair = element->attributes; *pair; pair += 2)
        if (property_called(pair[0]) < CSS_PROPERTIES)
            text_add_bytes(&text, pair[1], strlen(pair[1]) + 1);
    const char *style = xml_attribute(element, "style");
    text_add_bytes(&text, style ? style : "", style ? strlen(style) : 0);
    return text.items;
}

Declared css_declared(const StyleSheet *sheet, const Element *element) {
    Cascade cascade = {.declared.text = own_text(element)};
    char *at = cascade.declared.text;
    for (const char **pair = element->attributes; *pair; pair += 2) {
        CssProperty property = property_called(pair[0]);
        if (property == CSS_PROPERTIES)
            continue;
        if (*trimmed(at))
            declare(&cascade, (Declaration){property, trimmed(at), false}, 0);
        at += strlen(pair[1]) + 1;
    }
    if (sheet->rules.count)
        apply_sheet(sheet, element, &cascade);
    blank_comments(at);
    for (Declaration declaration; next_declaration(&at, &declaration);)
        declare(&cascade, declaration, RANK_STYLE);
    return cascade.declared;
}

bool css_says(const Declared *declared, CssProperty property, const char *word) {
    return declared->values[property] && ascii_same(declared->values[property], word);
}

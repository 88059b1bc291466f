#include "level/syntax.h"

#include <string.h>

#include "base/ascii.h"
#include "level/token.h"

enum { LONGEST_NUMBER = 60, LONGEST_QUOTE = 30 }; // cJSON cuts longer numbers short

typedef struct {
    const char *text;
    Token token;
    const char *previous_end;
    SyntaxOutput output;
    Syntax verdict;
    size_t values, faults;
    bool fenced;
} Scan;

size_t syntax_mark_length(const char *text) {
    return strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}

bool syntax_ends_line(const char *at) {
    return at[0] == '\n' || (at[0] == '\r' && at[1] != '\n');
}

PRINTF_LIKE(4, 5)
static void fault(Scan *scan, Syntax verdict, const char *at, const char *format, ...) {
    if (scan->verdict == SYNTAX_BROKEN)
        return;
    scan->verdict = ++scan->faults > MAX_FINDINGS ? SYNTAX_BROKEN : verdict;
    if (!scan->output.findings)
        return;
    va_list values;
    va_start(values, format);
    Finding *finding = findings_vadd(scan->output.findings, SEVERITY_ERROR, format, values);
    va_end(values);
    finding->offset = (size_t)(at - scan->text);
    finding->in_text = true;
}

static void emit(Scan *scan, const char *start, const char *end) {
    if (scan->output.mended)
        text_add_bytes(scan->output.mended, start, (size_t)(end - start));
}

static void emit_text(Scan *scan, const char *text) {
    if (scan->output.mended)
        emit(scan, text, text + strlen(text));
}

// Steps to the next token that means something.
static void advance(Scan *scan) {
    scan->previous_end = scan->token.end;
    while (scan->verdict != SYNTAX_BROKEN) {
        Token token = token_at(scan->token.end);
        scan->token = (Token){token.kind, token.start, token.end}; // a block copy would stall
        if (token.kind < TOKEN_COMMENT)
            return;
        if (token.kind == TOKEN_COMMENT)
            fault(scan, SYNTAX_MENDABLE, token.start,
                  "JSON has no comments; remove this one, or write it as \"note\": \"...\"");
        else if (token.kind == TOKEN_BLANK)
            fault(scan, SYNTAX_MENDABLE, token.start,
                  "this is a non-breaking or invisible space; replace it with an ordinary one");
        else if (!scan->fenced)
            fault(scan, SYNTAX_MENDABLE, token.start,
                  "a Markdown code fence is not JSON; remove the ``` lines");
        scan->fenced |= token.kind == TOKEN_FENCE;
    }
}

static bool at_mark(const Scan *scan, char mark) {
    return scan->token.kind == TOKEN_MARK && *scan->token.start == mark;
}

static int shown_length(Token token) {
    return token.end - token.start > LONGEST_QUOTE ? LONGEST_QUOTE : (int)(token.end - token.start);
}

// ---- Strings ----

// The code of a \uXXXX escape, or -1.
static long escaped_code(const char *at) {
    char digits[5] = "";
    if (at[0] != '\\' || at[1] != 'u')
        return -1;
    for (int i = 0; i < 4; i++) {
        digits[i] = at[2 + i];
        if (!ascii_is_hex(digits[i]))
            return -1;
    }
    return strtol(digits, NULL, 16);
}

// 0 if it is not a good one.
static int escape_length(const char *at) {
    if (at[1] != 'u')
        return strchr("\"\\/bfnrt", at[1]) ? 2 : 0;
    long code = escaped_code(at);
    if (code >> 10 == 0xd800 >> 10)
        return escaped_code(at + 6) >> 10 == 0xdc00 >> 10 ? 12 : 0;
    return code > 0 && code >> 10 != 0xdc00 >> 10 ? 6 : 0;
}

static bool check_string(Scan *scan) {
    for (const char *at = scan->token.start; at < scan->token.end;) {
        const char *start = at;
        if (*at != '\\' && !(*at & 0x80)) {
            at++;
        } else if (*at == '\\' && escape_length(at)) {
            at += escape_length(at);
        } else if (*at == '\\') {
            fault(scan, SYNTAX_MENDABLE, at, "%s",
                  at[1] == 'u' ? "this \\u escape is not a character; type the character itself"
                               : "JSON has no such escape; write a backslash as \\\\");
            return false;
        } else if (text_next(&at) == TEXT_INVALID) {
            fault(scan, SYNTAX_MENDABLE, start, "this text is not UTF-8; save the file as UTF-8");
            return false;
        }
    }
    return true;
}

// Keeps the letters of a faulty string, so that a key can still be checked.
static void emit_letters(Scan *scan) {
    emit_text(scan, "\"");
    for (const char *at = scan->token.start; at < scan->token.end; at++)
        if (*at == '$' || *at == '_' || ascii_is_letter(*at) || ascii_is_digit(*at))
            emit(scan, at, at + 1);
    emit_text(scan, "\"");
}

static void scan_string(Scan *scan) {
    Token token = scan->token;
    if (token.kind == TOKEN_UNCLOSED)
        fault(scan, SYNTAX_BROKEN, token.start,
              "this text has no closing quote on its line; add one, and write a line break as \\n");
    else if (token.kind == TOKEN_SINGLE)
        fault(scan, SYNTAX_MENDABLE, token.start, "JSON has no single quotes; use \"double\" ones");
    else if (token.kind == TOKEN_CURLY)
        fault(scan, SYNTAX_MENDABLE, token.start, "these are curly quotes; use \"straight\" ones");
    else if (token.kind == TOKEN_WORD || token.kind == TOKEN_TUPLE)
        fault(scan, SYNTAX_MENDABLE, token.start, "a key needs quotes; write \"%.*s\"",
              shown_length(token), token.start);
    if (token.kind == TOKEN_STRING && check_string(scan))
        emit(scan, token.start, token.end);
    else
        emit_letters(scan);
}

// ---- Words ----

// NULL if there are none, or if `at` is NULL.
static const char *past_digits(const char *at) {
    const char *end = at;
    while (end && *end >= '0' && *end <= '9')
        end++;
    return end == at ? NULL : end;
}

static bool is_number(Token token) {
    const char *at = token.start + (*token.start == '-');
    at = *at == '0' ? at + 1 : past_digits(at);
    if (at && *at == '.')
        at = past_digits(at + 1);
    if (at && (*at == 'e' || *at == 'E'))
        at = past_digits(at + 1 + (at[1] == '+' || at[1] == '-'));
    return at == token.end;
}

static bool spells(Token token, const char *word) {
    size_t length = (size_t)(token.end - token.start);
    return length == strlen(word) && memcmp(token.start, word, length) == 0;
}

static void explain_word(Scan *scan) {
    static const char *const meant[][2] = {
        {"true", "true"}, {"yes", "true"},  {"false", "false"},    {"no", "false"},
        {"null", "null"}, {"none", "null"}, {"undefined", "null"},
    };
    Token token = scan->token;
    char *word = text_format("%.*s", shown_length(token), token.start), *end;
    double number = strtod(word, &end);
    const char *instead = NULL;
    for (size_t i = 0; i < COUNT_OF(meant); i++)
        if (ascii_same(word, meant[i][0]))
            instead = meant[i][1];
    if (!*end && !isfinite(number))
        fault(scan, SYNTAX_MENDABLE, token.start,
              "JSON has no NaN or Infinity; replace '%s' with an ordinary number", word);
    else if (instead || !*end)
        fault(scan, SYNTAX_MENDABLE, token.start, "'%s' is not JSON; write %s", word,
              instead ? instead : text_number(number).text);
    else if (strncmp(word, "\xe2\x88\x92", 3) == 0 || strncmp(word, "\xe2\x80\x93", 3) == 0)
        fault(scan, SYNTAX_MENDABLE, token.start, "this is a typographic minus sign; type '-'");
    else if (end != word || strchr("+-.(", word[0]))
        fault(scan, SYNTAX_MENDABLE, token.start,
              "'%s' is not a number; write plain digits such as -1.5, without units or arithmetic",
              word);
    else
        fault(scan, SYNTAX_MENDABLE, token.start, "text needs quotes; write \"%s\"", word);
    free(word);
}

static void scan_word(Scan *scan) {
    Token token = scan->token;
    bool number = is_number(token);
    if (number && token.end - token.start > LONGEST_NUMBER) {
        scan->verdict = SYNTAX_MENDABLE;
        emit_text(scan, text_number(clamp(strtod(token.start, NULL), -1e308, 1e308)).text);
    } else if (number || spells(token, "true") || spells(token, "false") || spells(token, "null")) {
        emit(scan, token.start, token.end);
    } else {
        explain_word(scan);
        emit_text(scan, "\"\"");
    }
}

static void scan_tuple(Scan *scan) {
    char *list = text_format("%.*s", (int)(scan->token.end - scan->token.start), scan->token.start);
    for (char *at = list; (at = strpbrk(at, "()"));)
        *at = *at == '(' ? '[' : ']';
    fault(scan, SYNTAX_MENDABLE, scan->token.start, "JSON has no round brackets; write %.60s%s",
          list, strlen(list) > 60 ? "..." : "");
    free(list);
    emit_text(scan, "\"\"");
}

// ---- Structure ----

static void scan_value(Scan *scan, uint32_t key, int depth);

// The offset of the token, for a Place.
static uint32_t here(const Scan *scan) {
    const Text *mended = scan->output.mended;
    return (uint32_t)(mended ? mended->count : (size_t)(scan->token.start - scan->text));
}

static void never_closed(Scan *scan, const char *open, const char *at) {
    int line = 1;
    for (const char *c = scan->text; c < open; c++)
        line += syntax_ends_line(c);
    fault(scan, SYNTAX_BROKEN, at, "the '%c' on line %d is %s; add the missing '%c'", *open, line,
          scan->token.kind == TOKEN_END ? "still open where the file ends" : "not closed",
          *open == '{' ? '}' : ']');
}

static void scan_member(Scan *scan, const char *open, int depth) {
    uint32_t key = here(scan);
    if (scan->token.kind == TOKEN_MARK) {
        fault(scan, SYNTAX_BROKEN, scan->token.start,
              "expected a \"key\", not '%c'; is a '}' missing before it?", *scan->token.start);
        return;
    }
    scan_string(scan);
    advance(scan);
    if (scan->token.kind == TOKEN_END)
        never_closed(scan, open, scan->previous_end);
    else if (!at_mark(scan, ':'))
        fault(scan, SYNTAX_BROKEN, scan->previous_end,
              "expected ':' after a key; objects hold \"key\": value, and lists go in [ ]");
    emit_text(scan, ":");
    advance(scan);
    scan_value(scan, key, depth);
}

// Reads what comes between items. Returns whether another item follows.
static bool scan_separator(Scan *scan, const char *open, const char *item) {
    const char *comma = NULL;
    for (; at_mark(scan, ',') && scan->verdict != SYNTAX_BROKEN; advance(scan)) {
        if (comma || !item)
            fault(scan, SYNTAX_MENDABLE, scan->token.start, "one comma too many; remove it");
        comma = scan->token.start;
    }
    if (at_mark(scan, *open == '{' ? '}' : ']')) {
        if (comma)
            fault(scan, SYNTAX_MENDABLE, comma, "JSON allows no trailing comma; remove it");
        return false;
    }
    if (at_mark(scan, ':') && *open == '[' && item)
        never_closed(scan, open, item);
    else if (at_mark(scan, ':'))
        fault(scan, SYNTAX_BROKEN, scan->token.start, "a stray ':'; is a key or value missing?");
    else if (scan->token.kind == TOKEN_END || at_mark(scan, ']') || at_mark(scan, '}'))
        never_closed(scan, open,
                     scan->token.kind == TOKEN_END ? scan->previous_end : scan->token.start);
    else if (item && !comma)
        fault(scan, SYNTAX_MENDABLE, scan->previous_end, "a comma is missing here; add one");
    return scan->verdict != SYNTAX_BROKEN;
}

static void scan_container(Scan *scan, int depth) {
    const char *open = scan->token.start;
    if (depth > DOCUMENT_MAX_DEPTH)
        fault(scan, SYNTAX_BROKEN, open, "lists and objects nest deeper than the limit of %d",
              DOCUMENT_MAX_DEPTH);
    emit(scan, open, open + 1);
    advance(scan);
    for (const char *item = NULL; scan_separator(scan, open, item);) {
        if (item)
            emit_text(scan, ",");
        item = scan->token.start;
        if (*open == '{')
            scan_member(scan, open, depth);
        else
            scan_value(scan, here(scan), depth);
    }
    emit(scan, scan->token.start, scan->token.end);
}

static void scan_value(Scan *scan, uint32_t key, int depth) {
    size_t before = scan->values;
    Places *places = scan->output.places;
    if (++scan->values > DOCUMENT_MAX_VALUES)
        fault(scan, SYNTAX_BROKEN, scan->token.start,
              "the file holds more than the limit of %s JSON values",
              text_count(DOCUMENT_MAX_VALUES).text);
    if (scan->verdict == SYNTAX_BROKEN)
        return;
    if (places)
        array_push(places, (Place){key, here(scan), 1});
    if (at_mark(scan, '{') || at_mark(scan, '['))
        scan_container(scan, depth + 1);
    else if (scan->token.kind == TOKEN_MARK || scan->token.kind == TOKEN_END)
        fault(scan, SYNTAX_BROKEN, scan->previous_end, "a value is missing here; add one");
    else if (scan->token.kind == TOKEN_WORD)
        scan_word(scan);
    else if (scan->token.kind == TOKEN_TUPLE)
        scan_tuple(scan);
    else
        scan_string(scan);
    if (places)
        places->items[before].values = (uint32_t)(scan->values - before);
    advance(scan);
}

static void check_encoding(Scan *scan, size_t size) {
    const char *text = scan->text, *nul = memchr(text, 0, size);
    bool marked = strncmp(text, "\xff\xfe", 2) == 0 || strncmp(text, "\xfe\xff", 2) == 0;
    if (marked || (nul && nul < text + 2 && size > 2 && (text[0] || text[1])))
        fault(scan, SYNTAX_BROKEN, text, "the file is UTF-16 or UTF-32; save it as UTF-8");
    else if (nul)
        fault(scan, SYNTAX_BROKEN, nul, "a NUL byte: this is not a text file; save it as UTF-8");
}

Syntax syntax_check(const char *text, size_t size, SyntaxOutput output) {
    Scan scan = {.text = text,
                 .token = {TOKEN_END, text, text + syntax_mark_length(text)},
                 .output = output};
    check_encoding(&scan, size);
    advance(&scan);
    if (scan.token.kind == TOKEN_END)
        fault(&scan, SYNTAX_BROKEN, text,
              "the file is empty; the least level is {\"walls\": [], \"balls\": []}");
    else if (*scan.token.start == '<')
        fault(&scan, SYNTAX_BROKEN, scan.token.start, "this is XML or HTML, not JSON");
    else if (!at_mark(&scan, '{') && !at_mark(&scan, '['))
        fault(&scan, SYNTAX_BROKEN, scan.token.start,
              "this is not a JSON object; the file must start with '{'");
    scan_value(&scan, here(&scan), 0);
    if (output.places)
        array_push(output.places, (Place){here(&scan), here(&scan), 0});
    if (scan.token.kind != TOKEN_END)
        fault(&scan, SYNTAX_BROKEN, scan.token.start,
              "more follows the closing bracket; remove it, or the bracket that closes too early");
    return scan.verdict;
}

#include "level/token.h"

#include <stdbool.h>
#include <string.h>

#include "base/ascii.h"
#include "base/text.h"

static bool is_mark(char c) {
    return c == ',' || c == '[' || c == ']' || c == ':' || c == '{' || c == '}';
}

static bool is_line_end(char c) {
    return c == 0 || c == '\n' || c == '\r';
}

static bool is_curly_quote(uint32_t character) {
    return character >= 0x2018 && character <= 0x201f;
}

static bool is_blank(uint32_t character) {
    return character == 0xa0 || (character >= 0x2000 && character <= 0x200f) ||
           character == 0x202f || character == 0x3000 || character == 0xfeff;
}

static Token quoted(TokenKind kind, const char *start) {
    const char *at = start + 1;
    while (*at != *start && !is_line_end(*at))
        at += at[0] == '\\' && !is_line_end(at[1]) ? 2 : 1;
    return *at == *start ? (Token){kind, start, at + 1} : (Token){TOKEN_UNCLOSED, start, at};
}

static Token curly_quoted(const char *start, const char *at) {
    while (!is_line_end(*at)) {
        uint32_t character = text_next(&at);
        if (is_curly_quote(character) || character == '"')
            return (Token){TOKEN_CURLY, start, at};
    }
    return (Token){TOKEN_UNCLOSED, start, at};
}

static Token rest_of_line(TokenKind kind, const char *start) {
    return (Token){kind, start, start + strcspn(start, "\r\n")};
}

static Token block_comment(const char *start) {
    const char *at = start + 2;
    while (*at && !(at[0] == '*' && at[1] == '/'))
        at++;
    return (Token){TOKEN_COMMENT, start, *at ? at + 2 : at};
}

static bool starts_comment(const char *at) {
    return at[0] == '/' && (at[1] == '/' || at[1] == '*');
}

static Token word(const char *start) {
    const char *at = start + 1;
    while (*at && !is_mark(*at) && !ascii_is_space(*at) && *at != '"' && !starts_comment(at))
        at++;
    return (Token){TOKEN_WORD, start, at};
}

static Token tuple(const char *start) {
    enum { LONGEST = 400 }; // so that a file full of open brackets is not read again for each
    int depth = 0;
    for (const char *at = start;
         at < start + LONGEST && *at && strchr("()[], \t+-.eE0123456789", *at); at++) {
        depth += (*at == '(') - (*at == ')');
        if (depth == 0)
            return memchr(start, ',', (size_t)(at - start)) ? (Token){TOKEN_TUPLE, start, at + 1}
                                                            : word(start);
    }
    return word(start);
}

Token token_at(const char *at) {
    while (ascii_is_space(*at))
        at++;
    if (is_mark(*at))
        return (Token){TOKEN_MARK, at, at + 1};
    if (*at >= '0' && *at <= '9')
        return word(at);
    if (*at == '(')
        return tuple(at);
    if (*at == 0)
        return (Token){TOKEN_END, at, at};
    if (*at == '"' || *at == '\'')
        return quoted(*at == '"' ? TOKEN_STRING : TOKEN_SINGLE, at);
    if (*at == '#' || starts_comment(at))
        return *at == '/' && at[1] == '*' ? block_comment(at) : rest_of_line(TOKEN_COMMENT, at);
    if (strncmp(at, "```", 3) == 0)
        return rest_of_line(TOKEN_FENCE, at);
    const char *next = at;
    uint32_t character = text_next(&next);
    if (is_curly_quote(character))
        return curly_quoted(at, next);
    return is_blank(character) ? (Token){TOKEN_BLANK, at, next} : word(at);
}

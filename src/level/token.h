// Cuts text into JSON's tokens, and into those that people put into JSON by mistake.
#pragma once

#include <stddef.h>

typedef enum {
    TOKEN_END,
    TOKEN_MARK,     // one of { } [ ] , :
    TOKEN_STRING,   // in double quotes
    TOKEN_WORD,     // a number, true, false, null, or any other bare run
    TOKEN_UNCLOSED, // a string that its line ends in
    TOKEN_SINGLE,   // in single quotes
    TOKEN_CURLY,    // in a word processor's quotes
    TOKEN_TUPLE,    // numbers in round brackets, as mathematics and Python write a point
    TOKEN_COMMENT,
    TOKEN_FENCE, // a line of Markdown that starts with ```
    TOKEN_BLANK, // a space that is not ASCII
} TokenKind;

typedef struct {
    TokenKind kind;
    const char *start, *end;
} Token;

// The first token at or after `at`, in NUL-terminated text.
Token token_at(const char *at);

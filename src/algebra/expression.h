// Arithmetic on numbers and vectors, as a student or a teacher writes it:
//
//     2*2    -24/5    3√2    sqrt(6^2 + 8²)    (-6, 8)/10    v - 2(v·n)n    |d|    n.x
//
// The product of two vectors is their dot product. Angles are in degrees.
#pragma once

#include <stddef.h>

#include "algebra/value.h"
#include "base/array.h"

// A name where it stands in a text. A whole number after it, as in "time 2", is its index.
typedef struct {
    const char *start, *end; // `end` is past any index
    size_t length;           // without the index
    int index;               // 0 if there is none
} Name;

typedef ARRAY(Name) Names;

// What names stand for. `find` returns false for one that it does not know.
typedef struct {
    bool (*find)(const void *self, Name name, Value *value);
    const void *self;
} Scope;

typedef struct {
    Value value;         // not finite after a complaint, and for such as 1/0
    const char *problem; // NULL, or what is wrong with the text
    Name unknown;        // the name that it is about, if `start` is set
} Evaluation;

// `scope` may be NULL.
Evaluation expression_evaluate(const char *text, const Scope *scope);
// Each use of one of the scope's names, in order. The array is the caller's to free.
Names expression_names(const char *text, const Scope *scope);

// In any letter case.
bool name_is(Name name, const char *word);

// A scope of a few values. The list ends with a NULL name, and must outlive the scope.
typedef struct {
    const char *name;
    Value value;
} Variable;

Scope scope_of(const Variable *variables);

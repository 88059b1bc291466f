// Large JSON values, parsed a piece at a time: cJSON's tree takes ten times the room of its text.
//
// A lazy list or object stands in a tree with no children yet. The functions here, json_get and
// json_find parse those that they are asked for, so they change a tree even through a const.
#pragma once

#include "level/syntax.h"

// The value at a place in strict JSON, lazy if it is large. Text and places must outlive it.
cJSON *lazy_parse(const char *text, const Place *place);

// These take any list or object, lazy or not.

// An object's first member. Of a lazy one, only as many follow as errors could be shown for.
cJSON *lazy_members(const cJSON *object);
size_t lazy_count(const cJSON *list);
// NULL past the end.
cJSON *lazy_item(const cJSON *list, size_t index);
// Where a child stands in the text's list, given its position among the children in the tree.
size_t lazy_index(const cJSON *parent, const cJSON *child, size_t position);

// A pass over a list. Items of a lazy one are dropped on the way, unless a finding was made.
typedef struct {
    cJSON *list, *item;
    const Place *place;
    const Findings *findings;
    size_t index, findings_before;
} Pass;

// For example: for (Pass pass = pass_start(list, findings); pass.item; pass_next(&pass))
// Anything but a list gives no items.
Pass pass_start(const cJSON *list, const Findings *findings);
void pass_next(Pass *pass);

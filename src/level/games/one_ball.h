// The demand of games that are played with a single ball.
#pragma once

#include "level/field.h"

// Whether the level has one ball. If not, the error says to put it `place`: "on the tee".
bool require_one_ball(Reader *reader, const char *place);

// The same as a JSON Schema, together with another.
// clang-format off
#define WITH_ONE_BALL(more) "{\"allOf\": [" more "," JSON({"required": ["balls"], "properties": { \
    "balls": {"type": "array", "minItems": 1, "maxItems": 1, "items": {"properties": { \
        "copies": {"enum": [1, null]}, "scatter": {"properties": {"count": {"const": 1}}}, \
        "repeat": {"items": {"required": ["count"], "properties": {"count": {"const": 1}}}}}}}}}) "]}"
// clang-format on

// What a formula works with: a number or a pair of them, and what it stands for.
#pragma once

#include "geom/vec.h"

typedef enum { VALUE_NUMBER, VALUE_ANGLE, VALUE_POINT, VALUE_VECTOR, VALUE_DIRECTION } ValueKind;

// A number, or an angle in degrees, is `vector.x`. Of a direction, the length does not count.
typedef struct {
    ValueKind kind;
    Vec vector;
} Value;

static inline Value value_scalar(double number) {
    return (Value){VALUE_NUMBER, {number, 0}};
}

static inline Value value_vector(Vec vector) {
    return (Value){VALUE_VECTOR, vector};
}

static inline Value value_unknown(ValueKind kind) {
    return (Value){kind, {NAN, NAN}};
}

static inline bool value_is_known(Value value) {
    return isfinite(value.vector.x) && isfinite(value.vector.y);
}

static inline bool value_is_pair(Value value) {
    return value.kind >= VALUE_POINT;
}

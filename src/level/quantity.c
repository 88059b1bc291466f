#include "level/quantity.h"

#include <string.h>

static const struct {
    const char *name;
    ValueKind kind;
} quantities[QUANTITY_COUNT] = {
    [QUANTITY_WALL_FROM] = {"wall_from", VALUE_POINT},
    [QUANTITY_WALL_TO] = {"wall_to", VALUE_POINT},
    [QUANTITY_WALL] = {"wall", VALUE_VECTOR},
    [QUANTITY_PERPENDICULAR] = {"perpendicular", VALUE_VECTOR},
    [QUANTITY_LENGTH] = {"length", VALUE_NUMBER},
    [QUANTITY_NORMAL] = {"n", VALUE_VECTOR},
    [QUANTITY_INCOMING] = {"v", VALUE_VECTOR},
    [QUANTITY_SURFACE] = {"u", VALUE_VECTOR},
    [QUANTITY_FLIPPED] = {"flipped", VALUE_VECTOR},
    [QUANTITY_DOT] = {"dot", VALUE_NUMBER},
    [QUANTITY_PROJECTION] = {"a", VALUE_VECTOR},
    [QUANTITY_STRETCHED] = {"stretched", VALUE_VECTOR},
    [QUANTITY_TURNED] = {"d", VALUE_VECTOR},
    [QUANTITY_OUTGOING] = {"outgoing", VALUE_VECTOR},
    [QUANTITY_RESTITUTION] = {"e", VALUE_NUMBER},
    [QUANTITY_KICK] = {"kick", VALUE_NUMBER},
    [QUANTITY_ANGLE_IN] = {"angle_in", VALUE_ANGLE},
    [QUANTITY_ANGLE_OUT] = {"angle_out", VALUE_ANGLE},
    [QUANTITY_TURN] = {"turn", VALUE_ANGLE},
    [QUANTITY_SPEED_IN] = {"speed_in", VALUE_NUMBER},
    [QUANTITY_SPEED_OUT] = {"speed_out", VALUE_NUMBER},
    [QUANTITY_START] = {"start", VALUE_POINT},
    [QUANTITY_VELOCITY] = {"velocity", VALUE_VECTOR},
    [QUANTITY_AIM] = {"aim", VALUE_DIRECTION},
    [QUANTITY_GRAVITY] = {"gravity", VALUE_VECTOR},
    [QUANTITY_GAP] = {"gap", VALUE_NUMBER},
    [QUANTITY_CLOSING] = {"closing", VALUE_NUMBER},
    [QUANTITY_PULL] = {"pull", VALUE_NUMBER},
    [QUANTITY_TIME] = {"time", VALUE_NUMBER},
    [QUANTITY_MEAN] = {"mean", VALUE_VECTOR},
    [QUANTITY_DISPLACEMENT] = {"displacement", VALUE_VECTOR},
    [QUANTITY_HIT] = {"hit", VALUE_POINT},
    [QUANTITY_LEG] = {"leg", VALUE_NUMBER},
    [QUANTITY_PATH] = {"path", VALUE_NUMBER},
    [QUANTITY_DISTANCE] = {"distance", VALUE_NUMBER},
    [QUANTITY_LEFT] = {"left", VALUE_NUMBER},
    [QUANTITY_PEAK] = {"peak", VALUE_NUMBER},
    [QUANTITY_END] = {"end", VALUE_POINT},
    [QUANTITY_IMAGE] = {"image", VALUE_POINT},
    [QUANTITY_MASS] = {"mass", VALUE_NUMBER},
    [QUANTITY_RADIUS] = {"radius", VALUE_NUMBER},
    [QUANTITY_OTHER_MASS] = {"other_mass", VALUE_NUMBER},
    [QUANTITY_OTHER_POSITION] = {"other_position", VALUE_POINT},
    [QUANTITY_OTHER_INCOMING] = {"other_incoming", VALUE_VECTOR},
    [QUANTITY_OTHER_OUTGOING] = {"other_outgoing", VALUE_VECTOR},
    [QUANTITY_MOMENTUM] = {"momentum", VALUE_VECTOR},
    [QUANTITY_GRIP] = {"grip", VALUE_NUMBER},
    [QUANTITY_INERTIA] = {"inertia", VALUE_NUMBER},
    [QUANTITY_ALONG] = {"along", VALUE_VECTOR},
    [QUANTITY_SLIP] = {"slip", VALUE_NUMBER},
    [QUANTITY_RUB] = {"rub", VALUE_VECTOR},
    [QUANTITY_SPIN_IN] = {"spin_in", VALUE_NUMBER},
    [QUANTITY_SPIN_OUT] = {"spin_out", VALUE_NUMBER},
};

const char *quantity_name(Quantity quantity) {
    return quantities[quantity].name;
}

ValueKind quantity_kind(Quantity quantity) {
    return quantities[quantity].kind;
}

Quantity quantity_named(Name name) {
    for (Quantity quantity = QUANTITY_NONE + 1; quantity < QUANTITY_COUNT; quantity++)
        if (name_is(name, quantities[quantity].name))
            return quantity;
    return QUANTITY_NONE;
}

Quantity quantity_alone(const char *expression) {
    expression += strspn(expression, " ");
    Name name = {.start = expression, .length = strcspn(expression, " ")};
    const char *rest = expression + name.length;
    return rest[strspn(rest, " ")] ? QUANTITY_NONE : quantity_named(name);
}

static bool find_kind(const void *self, Name name, Value *value) {
    (void)self;
    Quantity quantity = quantity_named(name);
    *value = value_unknown(quantities[quantity].kind);
    return quantity != QUANTITY_NONE && name.index <= LESSON_MAX_BOUNCE;
}

const Scope quantity_scope = {find_kind, NULL};

bool blank_find(const char *text, Blank *blank) {
    const char *start = strchr(text, '{');
    while (start && start[1] == '{')
        start = strchr(start + 2, '{');
    if (!start)
        return false;
    size_t length = strcspn(start + 1, "}");
    bool closed = start[1 + length] == '}';
    *blank = (Blank){.start = start, .end = start + 1 + length + closed};
    if (closed && length < sizeof blank->expression)
        memcpy(blank->expression, start + 1, length);
    return true;
}

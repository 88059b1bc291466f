#include "study/mistake.h"

static const struct {
    const char *name, *reason;
} words[MISTAKE_UNKNOWN + 1] = {
    [MISTAKE_QUARTER_TURN] =
        {"90 degree turn",
         "You turned the ball by 90°. That is right only when it comes in at 45°."},
    [MISTAKE_STRAIGHT_BACK] = {"straight back",
                               "You sent it straight back. That happens only head on, or in a "
                               "corner: its motion along the wall is kept."},
    [MISTAKE_LONG_NORMAL] =
        {"normal not of length 1",
         "Your normal is not a unit vector. Divide the perpendicular by its length first."},
    [MISTAKE_NO_FLIP] = {"flip forgotten",
                         "You forgot the flip: the formula takes v' = -v, not v."},
    [MISTAKE_NORMAL_AWAY] = {"normal into the wall",
                             "Your normal points away from the ball. Turn it round."},
    [MISTAKE_ELASTIC] = {"restitution left out", "That is a perfect bounce. This one gives back "
                                                 "only the share e of the speed along the normal."},
    [MISTAKE_ALL_SLOWED] =
        {"whole velocity slowed",
         "You slowed the whole velocity. e acts only on the part along the normal."},
    [MISTAKE_NOT_DOUBLED] = {"stopped, not bounced",
                             "That only stops the motion into the surface. It takes a further push "
                             "to send the ball out again."},
    [MISTAKE_ALONG_NORMAL] = {"out along the normal",
                              "You sent it straight out from the wall. The wall pushes that way, "
                              "but the ball keeps its motion along the wall."},
    [MISTAKE_LEVEL_WALL] =
        {"one sign changed",
         "You changed the sign of one coordinate. That works only for a level or upright wall."},
    [MISTAKE_STRAIGHT_ON] = {"no bounce",
                             "That is the way it came in: it would go through the wall."},
    [MISTAKE_WRONG_PART] = {"wrong part reversed", "You reversed the motion along the wall. It is "
                                                   "the motion into the wall that is reversed."},
    [MISTAKE_FROM_WALL] =
        {"angle from the wall",
         "You measured from the wall. These angles are measured from the normal."},
    [MISTAKE_BACKWARDS] = {"start minus end",
                           "That leads from the end to the start. Subtract the other way round."},
    [MISTAKE_ADDED_POINTS] =
        {"points added",
         "You added the two points. The way from one to the other is their difference."},
    [MISTAKE_ADDED_SIDES] =
        {"sides added",
         "You added x and y. That is the way round the corner; the straight way is shorter."},
    [MISTAKE_NO_ROOT] = {"root forgotten", "That is its square. Take the root."},
    [MISTAKE_ONLY_SWAPPED] =
        {"swapped with no sign",
         "Swapping x and y is only half of a quarter turn. One of them must change sign too."},
    [MISTAKE_NOT_TURNED] = {"along the wall", "That runs along the wall. Give it a quarter turn."},
    [MISTAKE_CROSSED_PRODUCT] =
        {"x times y", "You multiplied x by y. A dot product pairs x with x, and y with y."},
    [MISTAKE_WHOLE_SPEED] =
        {"whole speed used",
         "You divided by the whole speed. Only its part along the normal closes the gap."},
    [MISTAKE_UPSIDE_DOWN] = {"speed over gap", "That is upside down: time is gap over speed."},
    [MISTAKE_NO_START] = {"start forgotten",
                          "That is how far the ball has moved. Add where it started."},
    [MISTAKE_GONE_NOT_LEFT] = {"gone, not left",
                               "That is how far it has gone. Take that from the whole distance."},
    [MISTAKE_REST_DROPPED] = {"stopped at the wall",
                              "That is the hit. The ball still has some way to go."},
    [MISTAKE_OVERSHOOT] =
        {"through the wall",
         "That is where it would end with no wall. After the hit it goes the new way."},
    [MISTAKE_UNSCALED] =
        {"velocity as direction",
         "You took the velocity for a direction of length 1. Divide it by its length first."},
    [MISTAKE_GRAVITY_ONCE] = {"gravity added once",
                              "You added g once. It is added in every second."},
    [MISTAKE_NOT_MEAN] = {"mean velocity not used",
                          "You moved it at one velocity all the way. As that changes, use the mean "
                          "of the first and the last."},
    [MISTAKE_NO_HALF] = {"half forgotten",
                         "You lost a factor of 2: from rest, a fall covers g t² / 2."},
    [MISTAKE_OTHER_DISC] = {"other disc's answer", "That is the velocity of the other disc."},
    [MISTAKE_EQUAL_MASSES] =
        {"masses ignored",
         "That would be so if the discs had equal masses. The heavier counts for more."},
    [MISTAKE_FIXED_DISC] =
        {"disc taken for a wall",
         "You bounced it as if the other disc were fixed. That one is pushed back too."},
    [MISTAKE_NO_CARRY] = {"u not added back",
                          "That is the bounce as seen while moving at u. Add u back."},
    [MISTAKE_NO_RUB] = {"grip left out",
                        "That is a smooth bounce. Here grip adds a rub along the surface."},
    [MISTAKE_SIGN] = {"wrong sign", "The size is right, but not the sign."},
    [MISTAKE_LENGTH] = {"wrong length", "The direction is right, but not the length."},
};

#define EQUAL_MASS_PUSH "(1 + e) / 2 × ((other_incoming - v)·n) × n"

static const struct {
    Mistake mistake;
    Quantity quantity;
    const char *expression;
} wrong_formulas[] = {
    {MISTAKE_NORMAL_AWAY, QUANTITY_PERPENDICULAR, "-perpendicular"},
    {MISTAKE_FROM_WALL, QUANTITY_ANGLE_IN, "90° - angle_in"},
    {MISTAKE_FROM_WALL, QUANTITY_ANGLE_OUT, "90° - angle_out"},
    {MISTAKE_BACKWARDS, QUANTITY_WALL, "-wall"},
    {MISTAKE_BACKWARDS, QUANTITY_DISPLACEMENT, "-displacement"},
    {MISTAKE_ADDED_POINTS, QUANTITY_WALL, "wall_to + wall_from"},
    {MISTAKE_ADDED_POINTS, QUANTITY_DISPLACEMENT, "hit + start"},
    {MISTAKE_ADDED_SIDES, QUANTITY_LENGTH, "|perpendicular.x| + |perpendicular.y|"},
    {MISTAKE_ADDED_SIDES, QUANTITY_SPEED_IN, "|v.x| + |v.y|"},
    {MISTAKE_ADDED_SIDES, QUANTITY_LEG, "|displacement.x| + |displacement.y|"},
    {MISTAKE_NO_ROOT, QUANTITY_LENGTH, "length²"},
    {MISTAKE_NO_ROOT, QUANTITY_SPEED_IN, "v²"},
    {MISTAKE_NO_ROOT, QUANTITY_SPEED_OUT, "outgoing²"},
    {MISTAKE_NO_ROOT, QUANTITY_LEG, "leg²"},
    {MISTAKE_ONLY_SWAPPED, QUANTITY_PERPENDICULAR, "(wall.y, wall.x)"},
    {MISTAKE_ONLY_SWAPPED, QUANTITY_NORMAL, "unit(wall.y, wall.x)"},
    {MISTAKE_NOT_TURNED, QUANTITY_PERPENDICULAR, "wall"},
    {MISTAKE_NOT_TURNED, QUANTITY_NORMAL, "unit(wall)"},
    {MISTAKE_CROSSED_PRODUCT, QUANTITY_DOT, "flipped.x n.y + flipped.y n.x"},
    {MISTAKE_CROSSED_PRODUCT, QUANTITY_CLOSING, "velocity.x n.y + velocity.y n.x"},
    {MISTAKE_WHOLE_SPEED, QUANTITY_TIME, "|gap| / |velocity|"},
    {MISTAKE_WHOLE_SPEED, QUANTITY_HIT, "start + |gap| unit(velocity)"},
    {MISTAKE_UPSIDE_DOWN, QUANTITY_TIME, "closing / gap"},
    {MISTAKE_NO_START, QUANTITY_HIT, "displacement"},
    {MISTAKE_NO_START, QUANTITY_END, "end - start"},
    {MISTAKE_GONE_NOT_LEFT, QUANTITY_LEFT, "path"},
    {MISTAKE_REST_DROPPED, QUANTITY_END, "hit"},
    {MISTAKE_OVERSHOOT, QUANTITY_END, "hit + left unit(v)"},
    {MISTAKE_UNSCALED, QUANTITY_END, "hit + left d"},
    {MISTAKE_GRAVITY_ONCE, QUANTITY_INCOMING, "velocity + gravity"},
    {MISTAKE_NOT_MEAN, QUANTITY_HIT, "start + time v"},
    {MISTAKE_NO_HALF, QUANTITY_TIME, "√(gap / pull)"},
    {MISTAKE_NO_HALF, QUANTITY_PEAK, "2 peak"},
    {MISTAKE_OTHER_DISC, QUANTITY_OUTGOING, "other_outgoing"},
    {MISTAKE_OTHER_DISC, QUANTITY_OTHER_OUTGOING, "outgoing"},
    {MISTAKE_EQUAL_MASSES, QUANTITY_MOMENTUM, "v + other_incoming"},
    {MISTAKE_EQUAL_MASSES, QUANTITY_SURFACE, "(v + other_incoming) / 2"},
    {MISTAKE_EQUAL_MASSES, QUANTITY_OUTGOING, "v + " EQUAL_MASS_PUSH},
    {MISTAKE_EQUAL_MASSES, QUANTITY_OTHER_OUTGOING, "other_incoming - " EQUAL_MASS_PUSH},
    {MISTAKE_FIXED_DISC, QUANTITY_OUTGOING, "v + 2 × " EQUAL_MASS_PUSH},
    {MISTAKE_NO_CARRY, QUANTITY_OUTGOING, "outgoing - u"},
    {MISTAKE_NO_RUB, QUANTITY_OUTGOING, "outgoing - rub"},
};

// Where a student who goes by a rule of thumb sends the ball.
static Vec rule_of_thumb(const Reflection *right, Mistake mistake) {
    Vec v = right->incoming, n = right->surface.normal;
    switch (mistake) {
    case MISTAKE_QUARTER_TURN:
        return vec_scale(vec_perp(v), vec_cross(v, n) < 0 ? -1 : 1);
    case MISTAKE_STRAIGHT_BACK:
        return vec_neg(v);
    case MISTAKE_ALONG_NORMAL:
        return vec_scale(n, vec_length(v));
    case MISTAKE_LEVEL_WALL:
        return fabs(n.y) >= fabs(n.x) ? vec(v.x, -v.y) : vec(-v.x, v.y);
    case MISTAKE_WRONG_PART:
        return vec_neg(right->turned);
    default:
        return v;
    }
}

// False for a rule of thumb about walls, where there is no wall.
static bool bounce_wrongly(const Bounce *bounce, Mistake mistake, Reflection *wrong) {
    const Reflection *right = &bounce->event.reflection;
    Surface surface = right->surface;
    Vec incoming = right->incoming;
    if (mistake == MISTAKE_LONG_NORMAL) {
        surface.normal = bounce_facing(bounce);
    } else if (mistake == MISTAKE_NO_FLIP) {
        incoming = vec_add(surface.velocity, right->flipped);
    } else if (mistake == MISTAKE_NORMAL_AWAY) {
        surface.normal = vec_neg(surface.normal);
    } else if (mistake == MISTAKE_ELASTIC || mistake == MISTAKE_NOT_DOUBLED) {
        surface.restitution = mistake == MISTAKE_ELASTIC;
    } else if (mistake == MISTAKE_ALL_SLOWED) {
        incoming = vec_scale(incoming, surface.restitution);
        surface.restitution = 1;
    } else {
        *wrong = *right;
        wrong->turned = wrong->outgoing = rule_of_thumb(right, mistake);
        return bounce->event.touch != TOUCH_BALL;
    }
    *wrong = reflect(incoming, surface);
    wrong->incoming = right->incoming;
    return true;
}

Value mistake_make(Mistake mistake, const Context *context, const char *expression) {
    Quantity quantity = quantity_alone(expression);
    for (size_t i = 0; i < COUNT_OF(wrong_formulas); i++)
        if (wrong_formulas[i].mistake == mistake && wrong_formulas[i].quantity == quantity)
            return context_value(context, wrong_formulas[i].expression);
    Value right = context_value(context, expression);
    if (mistake == MISTAKE_SIGN && !value_is_pair(right))
        return (Value){right.kind, vec_neg(right.vector)};
    Reflection wrong;
    if (mistake < MISTAKE_QUARTER_TURN || mistake > MISTAKE_WRONG_PART || !context->facts ||
        !bounce_wrongly(&context->facts->bounce, mistake, &wrong))
        return value_unknown(right.kind);
    Facts mistaken = *context->facts;
    bounce_replace(&mistaken.bounce, wrong);
    return context_value(&(Context){&mistaken, context->survey}, expression);
}

bool mistake_is_of_formula(Mistake mistake) {
    return mistake == MISTAKE_NO_FLIP || mistake == MISTAKE_LONG_NORMAL;
}

const char *mistake_name(Mistake mistake) {
    return words[mistake].name;
}

const char *mistake_reason(Mistake mistake) {
    return words[mistake].reason;
}

#include "study/guess.h"

#include <string.h>

#include "base/text.h"

static const double AIM_TOLERANCE = 3, ANGLE_TOLERANCE = 1; // degrees
static const double RELATIVE_TOLERANCE = 0.02;

// The text in plain ASCII, with commas as decimal points or as spaces, and no brackets or units.
static char *tidy(const char *text, bool decimal_commas) {
    Text plain = {0};
    for (uint32_t c; (c = text_next(&text));) {
        if (c == U'−' || c == U'–')
            c = '-';
        else if (c == ',' && decimal_commas)
            c = '.';
        else if (c == U'°' || (c < 128 && strchr(",;()[]", (int)c)))
            c = ' ';
        text_add(&plain, "%c", c < 128 ? (int)c : '?');
    }
    return text_take(&plain);
}

// How many numbers or fractions the text holds, up to 2; -1 if it holds anything else.
static int read_numbers(const char *text, double numbers[2]) {
    for (int count = 0;; count++) {
        text += strspn(text, " ");
        if (!*text)
            return count;
        char *end;
        double number = strtod(text, &end);
        if (end > text && *end == '/')
            number /= strtod(end + 1, &end);
        if (end == text || (*end && *end != ' ') || !(fabs(number) <= 1e100) || count == 2)
            return -1;
        numbers[count] = number;
        text = end;
    }
}

const char *guess_read(const char *text, ValueKind expected, Value *guess) {
    bool pair = expected >= VALUE_POINT;
    char *plain = tidy(text, strchr(text, ';') || (!pair && !strstr(text, ", ")));
    double numbers[2] = {0};
    int count = read_numbers(plain, numbers);
    free(plain);

    *guess = (Value){expected, vec(numbers[0], numbers[1])};
    if (count == 1 && expected >= VALUE_VECTOR)
        *guess = (Value){VALUE_DIRECTION, vec_from_degrees(numbers[0])};
    else if (count != (pair ? 2 : 1))
        return pair ? "Type two numbers, x and y, such as -1.5, 2" : "Type one number, such as 2.5";
    if (guess->kind == VALUE_DIRECTION && vec_is_zero(guess->vector))
        return "(0, 0) points nowhere";
    return NULL;
}

// The distance between a guess and a value, in tolerances: up to 1 is a match.
static double mismatch(Value guess, Value value) {
    if (guess.kind == VALUE_DIRECTION)
        return vec_is_zero(value.vector)
                   ? INFINITY
                   : reflect_angle(guess.vector, value.vector) / AIM_TOLERANCE;
    double size = vec_length(value.vector);
    double rounding = size < 1e-12 || size >= 0.1 ? 0.0075 : 0;
    double tolerance =
        value.kind == VALUE_ANGLE ? ANGLE_TOLERANCE : greater(RELATIVE_TOLERANCE * size, rounding);
    return vec_distance(guess.vector, value.vector) / tolerance;
}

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
    default:
        return v;
    }
}

static Reflection make_mistake(const Bounce *bounce, Mistake mistake) {
    Reflection wrong = bounce->event.reflection;
    Surface surface = wrong.surface;
    switch (mistake) {
    case MISTAKE_LONG_NORMAL:
        surface.normal = bounce_facing(bounce);
        return reflect(wrong.incoming, surface);
    case MISTAKE_NO_FLIP:
        return reflect(vec_add(surface.velocity, wrong.flipped), surface);
    case MISTAKE_NORMAL_AWAY:
        surface.normal = vec_neg(surface.normal);
        return reflect(wrong.incoming, surface);
    case MISTAKE_ELASTIC:
    case MISTAKE_NOT_DOUBLED:
        surface.restitution = mistake == MISTAKE_ELASTIC;
        return reflect(wrong.incoming, surface);
    case MISTAKE_ALL_SLOWED:
        surface.restitution = 1;
        return reflect(vec_scale(wrong.incoming, wrong.surface.restitution), surface);
    default:
        wrong.turned = wrong.outgoing = rule_of_thumb(&wrong, mistake);
        return wrong;
    }
}

static Mistake diagnose(const Facts *facts, Quantity quantity, Value guess) {
    Value answer = facts_value(facts, quantity);
    if (mismatch(guess, answer) <= 1)
        return MISTAKE_NONE;
    Value from_wall = {VALUE_ANGLE, vec(90 - answer.vector.x, 0)};
    if ((quantity == QUANTITY_ANGLE_IN || quantity == QUANTITY_ANGLE_OUT) &&
        mismatch(guess, from_wall) <= 1)
        return MISTAKE_FROM_WALL;

    Mistake likeliest = MISTAKE_UNKNOWN;
    double least = 1;
    for (Mistake mistake = MISTAKE_QUARTER_TURN; mistake <= MISTAKE_STRAIGHT_ON; mistake++) {
        Facts mistaken = *facts;
        mistaken.bounce.event.reflection = make_mistake(&facts->bounce, mistake);
        double distance = mismatch(guess, facts_value(&mistaken, quantity));
        if (distance < least - 1e-6) { // of two that give the same, the commoner comes first
            least = distance;
            likeliest = mistake;
        }
    }
    if (likeliest == MISTAKE_UNKNOWN && guess.kind == VALUE_VECTOR && !vec_is_zero(guess.vector) &&
        mismatch((Value){VALUE_DIRECTION, guess.vector}, answer) <= 0.3)
        return MISTAKE_LENGTH;
    return likeliest;
}

Verdict guess_judge(const Facts *facts, Quantity quantity, Value guess) {
    Vec answer = facts_value(facts, quantity).vector;
    return (Verdict){diagnose(facts, quantity, guess),
                     guess.kind == VALUE_DIRECTION ? 0 : vec_distance(guess.vector, answer),
                     guess.kind >= VALUE_VECTOR ? reflect_angle(guess.vector, answer) : 0};
}

const char *mistake_reason(Mistake mistake) {
    static const char *const reasons[MISTAKE_UNKNOWN + 1] = {
        [MISTAKE_QUARTER_TURN] = "You turned the ball by 90°. That is right only when it comes in "
                                 "at 45°.",
        [MISTAKE_STRAIGHT_BACK] = "You sent it straight back. That happens only head on, or in a "
                                  "corner: its motion along the wall is kept.",
        [MISTAKE_LONG_NORMAL] = "Your normal is not a unit vector. Divide the perpendicular by its "
                                "length first.",
        [MISTAKE_NO_FLIP] = "You forgot the flip: the formula takes v' = -v, not v.",
        [MISTAKE_NORMAL_AWAY] = "Your normal points into the wall. Turn it round to face the ball.",
        [MISTAKE_ELASTIC] = "That is a perfect bounce. This one gives back only the share e of the "
                            "speed along the normal.",
        [MISTAKE_ALL_SLOWED] = "You slowed the whole velocity. e acts only on the part along the "
                               "normal.",
        [MISTAKE_NOT_DOUBLED] = "You took a only once. That stops the motion into the wall; it "
                                "takes more to send the ball out again.",
        [MISTAKE_ALONG_NORMAL] = "You sent it out along the normal. The wall pushes that way, but "
                                 "the ball keeps its motion along the wall.",
        [MISTAKE_LEVEL_WALL] = "You changed the sign of one coordinate. That works only for a "
                               "level or upright wall.",
        [MISTAKE_STRAIGHT_ON] = "That is the way it came in: it would go through the wall.",
        [MISTAKE_FROM_WALL] = "You measured from the wall. These angles are measured from the "
                              "normal.",
        [MISTAKE_LENGTH] = "The direction is right, but not the length.",
    };
    return reasons[mistake];
}

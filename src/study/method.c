#include "study/method.h"

#include "study/survey.h"

// A formula that agrees with the engine to this share is taken to hold.
static const double AGREEMENT = 1e-7;

#define DOT_OF(a, b) #a ".x×" #b ".x + " #a ".y×" #b ".y"
#define LENGTH_OF(a) "√(" #a ".x² + " #a ".y²)"

// Of several for one quantity, the simplest comes first.
static const Formula formulas[] = {
    {QUANTITY_WALL, "Q - P", "wall_to - wall_from", QUANTITY_NONE},
    {QUANTITY_PERPENDICULAR, "C - C2", "hit - other_position", QUANTITY_OTHER_MASS},
    {QUANTITY_PERPENDICULAR, "(-wy, wx)", "(-wall.y, wall.x)", QUANTITY_NONE},
    {QUANTITY_PERPENDICULAR, "(wy, -wx)", "(wall.y, -wall.x)", QUANTITY_NONE},
    {QUANTITY_LENGTH, "√(px² + py²)", LENGTH_OF(perpendicular), QUANTITY_NONE},
    {QUANTITY_NORMAL, "p / |p|", "perpendicular / length", QUANTITY_NONE},
    {QUANTITY_INCOMING, "v0 + t g", "velocity + time × gravity", QUANTITY_GRAVITY},
    {QUANTITY_MOMENTUM, "m v + m2 v2", "mass × v + other_mass × other_incoming", QUANTITY_NONE},
    {QUANTITY_SURFACE, "momentum / (m + m2)", "momentum / (mass + other_mass)", QUANTITY_NONE},
    {QUANTITY_FLIPPED, "u - v", "u - v", QUANTITY_SURFACE},
    {QUANTITY_FLIPPED, "-v", "-v", QUANTITY_NONE},
    {QUANTITY_DOT, "v'x nx + v'y ny", DOT_OF(flipped, n), QUANTITY_NONE},
    {QUANTITY_PROJECTION, "(v'·n) n", "dot × n", QUANTITY_NONE},
    {QUANTITY_STRETCHED, "a + a", "2 × a", QUANTITY_NONE},
    {QUANTITY_STRETCHED, "a + e a", "(1 + e) × a", QUANTITY_NONE},
    {QUANTITY_TURNED, "2a - v'", "2 × a - flipped", QUANTITY_NONE},
    {QUANTITY_TURNED, "(1+e)a - v'", "(1 + e) × a - flipped", QUANTITY_NONE},
    {QUANTITY_OUTGOING, "2a - v'", "2 × a - flipped", QUANTITY_NONE},
    {QUANTITY_OUTGOING, "(1+e)a - v'", "(1 + e) × a - flipped", QUANTITY_NONE},
    {QUANTITY_OUTGOING, "d + u", "d + u", QUANTITY_NONE},
    {QUANTITY_OUTGOING, "d + k n", "d + kick × n", QUANTITY_NONE},
    {QUANTITY_OUTGOING, "d + rub", "d + rub", QUANTITY_NONE},
    {QUANTITY_OUTGOING, "d + u + k n", "d + u + kick × n", QUANTITY_NONE},
    {QUANTITY_OUTGOING, "d + u + rub", "d + u + rub", QUANTITY_NONE},
    {QUANTITY_OUTGOING, "d + k n + rub", "d + kick × n + rub", QUANTITY_NONE},
    {QUANTITY_OUTGOING, "d + u + k n + rub", "d + u + kick × n + rub", QUANTITY_NONE},
    {QUANTITY_OTHER_OUTGOING, "(momentum - m out) / m2",
     "(momentum - mass × outgoing) / other_mass", QUANTITY_NONE},
    {QUANTITY_SPEED_IN, "√(vx² + vy²)", LENGTH_OF(v), QUANTITY_NONE},
    {QUANTITY_SPEED_OUT, "√(dx² + dy²)", LENGTH_OF(d), QUANTITY_NONE},
    {QUANTITY_SPEED_OUT, "√(outx² + outy²)", LENGTH_OF(outgoing), QUANTITY_NONE},
    {QUANTITY_ANGLE_IN, "acos(v'·n / |v|)", "acos(dot / speed_in)", QUANTITY_NONE},
    {QUANTITY_ANGLE_OUT, "acos(d·n / |out|)", "acos((" DOT_OF(d, n) ") / speed_out)",
     QUANTITY_NONE},
    {QUANTITY_TURN, "180° - angle in - angle out", "180° - angle_in - angle_out", QUANTITY_NONE},
    {QUANTITY_GAP, "n·(P - S)", "n·(wall_from - start)", QUANTITY_NONE},
    {QUANTITY_CLOSING, "nx v0x + ny v0y", DOT_OF(n, velocity), QUANTITY_GRAVITY},
    {QUANTITY_CLOSING, "nx vx + ny vy", DOT_OF(n, v), QUANTITY_NONE},
    {QUANTITY_PULL, "nx gx + ny gy", DOT_OF(n, gravity), QUANTITY_NONE},
    {QUANTITY_TIME, "gap / n·v", "gap / closing", QUANTITY_NONE},
    {QUANTITY_TIME, "√(2 gap / pull)", "√(2 × gap / pull)", QUANTITY_NONE},
    {QUANTITY_TIME, "-(closing + √(closing² + 2 pull gap)) / pull",
     "-(closing + √(closing² + 2 × pull × gap)) / pull", QUANTITY_NONE},
    {QUANTITY_MEAN, "(v0 + v) / 2", "(velocity + v) / 2", QUANTITY_NONE},
    {QUANTITY_HIT, "S + t mean", "start + time × mean", QUANTITY_GRAVITY},
    {QUANTITY_HIT, "S + t v", "start + time × v", QUANTITY_NONE},
    {QUANTITY_DISPLACEMENT, "H - S", "hit - start", QUANTITY_NONE},
    {QUANTITY_LEG, "√((Hx - Sx)² + (Hy - Sy)²)", "√((hit.x - start.x)² + (hit.y - start.y)²)",
     QUANTITY_NONE},
    {QUANTITY_LEFT, "distance - leg", "distance - leg", QUANTITY_NONE},
    {QUANTITY_LEFT, "distance - path", "distance - path", QUANTITY_NONE},
    {QUANTITY_END, "H + (left / |d|) d", "hit + (left / |d|) × d", QUANTITY_NONE},
    {QUANTITY_PEAK, "dy² / (2 |g|)", "d.y² / (2 × |gravity|)", QUANTITY_NONE},
    {QUANTITY_ALONG, "(ny, -nx)", "(n.y, -n.x)", QUANTITY_NONE},
    {QUANTITY_SLIP, "v·along", "v·along", QUANTITY_NONE},
    {QUANTITY_SLIP, "v·along + R spin pi/180", "v·along + radius × spin_in × pi/180",
     QUANTITY_NONE},
    {QUANTITY_RUB, "-slip along", "-slip × along", QUANTITY_NONE},
    {QUANTITY_RUB, "-slip I/(1+I) along", "-slip × inertia/(1 + inertia) × along", QUANTITY_NONE},
    {QUANTITY_RUB, "-grip (1+e) v'·n along", "-grip × (1 + e) × dot × along", QUANTITY_NONE},
    {QUANTITY_RUB, "grip (1+e) v'·n along", "grip × (1 + e) × dot × along", QUANTITY_NONE},
    {QUANTITY_SPIN_OUT, "spin + rub·along/(I R) 180/pi",
     "spin_in + rub·along / (inertia × radius) × 180/pi", QUANTITY_NONE},
};

// A quantity with no symbol goes by its name.
static const struct {
    const char *symbol, *hint;
} words[QUANTITY_COUNT] = {
    [QUANTITY_WALL_FROM] = {"P", NULL},
    [QUANTITY_WALL_TO] = {"Q", NULL},
    [QUANTITY_WALL] = {"w", "Take the start from the end, x from x and y from y."},
    [QUANTITY_PERPENDICULAR] = {"p", "Swap the wall vector's x and y, and change one sign: the "
                                     "one that makes it face the ball."},
    [QUANTITY_LENGTH] = {"|p|", "Pythagoras: square x and y, add, and take the root."},
    [QUANTITY_NORMAL] = {"n", "Find a vector at right angles to the surface that faces the ball, "
                              "and divide it by its length."},
    [QUANTITY_INCOMING] = {"v", "Gravity adds g to the velocity in every second."},
    [QUANTITY_SURFACE] = {"u", "The centre of mass moves at the total momentum over the total "
                               "mass."},
    [QUANTITY_FLIPPED] = {"v'", "Turn v round, after taking away any motion of the surface."},
    [QUANTITY_DOT] = {"v'·n", "Flip v. Multiply x by x and y by y, then add."},
    [QUANTITY_PROJECTION] = {"a", "v'·n says how many lengths of n there are in a."},
    [QUANTITY_STRETCHED] = {"(1+e)a", "One a stops the ball, and e times a sends it out."},
    [QUANTITY_TURNED] = {"d", "Only the part of v along the normal changes. Find that part, a, "
                              "and add it to v (1 + e) times."},
    [QUANTITY_OUTGOING] = {"out", "Work out the bounce as the surface sees it. Then add whatever "
                                  "the surface gives: its motion, a kick, a rub."},
    [QUANTITY_KICK] = {"k", NULL},
    [QUANTITY_ANGLE_IN] = {"angle in", "Its cosine is the speed along the normal over the whole "
                                       "speed."},
    [QUANTITY_ANGLE_OUT] = {"angle out", "Its cosine is the speed along the normal over the whole "
                                         "speed, both after the bounce."},
    [QUANTITY_TURN] = {NULL, "Straight back would be 180°. Take off the angles in and out."},
    [QUANTITY_SPEED_IN] = {"|v|", "The speed is the length of v: use Pythagoras."},
    [QUANTITY_SPEED_OUT] = {"|out|", "Find the velocity afterwards, and then its length."},
    [QUANTITY_START] = {"S", NULL},
    [QUANTITY_VELOCITY] = {"v0", NULL},
    [QUANTITY_GRAVITY] = {"g", NULL},
    [QUANTITY_GAP] = {NULL, "Go from the ball to any point of the wall, and measure that along n."},
    [QUANTITY_CLOSING] = {NULL, "Measure the velocity along n, with a dot product."},
    [QUANTITY_TIME] = {"t", "Only motion along the normal closes the gap to the wall. Measure "
                            "everything along n."},
    [QUANTITY_MEAN] = {NULL, "Add the two velocities, and halve."},
    [QUANTITY_DISPLACEMENT] = {"move", "Take the start from the end."},
    [QUANTITY_HIT] = {"H", "Find the time of the hit first, and then how far the ball goes in "
                           "that time."},
    [QUANTITY_LEG] = {NULL, "Find the hit, and then its distance from the start."},
    [QUANTITY_LEFT] = {NULL, "Find how far the ball has gone by the hit, and take that away."},
    [QUANTITY_PEAK] = {NULL, "It rises until gravity has used up its upward speed."},
    [QUANTITY_END] = {NULL, "From the hit, go along the new direction for the distance left."},
    [QUANTITY_IMAGE] = {NULL, "An image is as far behind the mirror as the thing is in front."},
    [QUANTITY_MASS] = {"m", NULL},
    [QUANTITY_RADIUS] = {"R", NULL},
    [QUANTITY_OTHER_MASS] = {"m2", NULL},
    [QUANTITY_OTHER_POSITION] = {"C2", NULL},
    [QUANTITY_OTHER_INCOMING] = {"v2", NULL},
    [QUANTITY_OTHER_OUTGOING] = {"out2", "Find the first disc's velocity afterwards. The total "
                                         "momentum is as it was, so the other has the rest."},
    [QUANTITY_MOMENTUM] = {NULL, "Multiply each velocity by its disc's mass, and add."},
    [QUANTITY_INERTIA] = {"I", NULL},
    [QUANTITY_SLIP] = {NULL, "The rim moves with the centre, and with the spin as well."},
    [QUANTITY_RUB] = {NULL, "It acts against the slip, until that stops or the grip is used up."},
    [QUANTITY_SPIN_IN] = {"spin", NULL},
    [QUANTITY_SPIN_OUT] = {"spin out", "The rub acts at the rim, so it turns the disc too."},
};

static bool holds(const Facts *facts, const Formula *formula) {
    if (formula->needs && !(vec_length(facts_value(facts, formula->needs).vector) > 0))
        return false;
    Vec truth = facts_value(facts, formula->quantity).vector;
    Vec worked = context_value(&(Context){.facts = facts}, formula->expression).vector;
    return vec_distance(worked, truth) <= AGREEMENT * vec_length(truth) + 1e-12;
}

const Formula *method_formula(const Facts *facts, Quantity quantity) {
    for (const Formula *formula = formulas; formula < formulas + COUNT_OF(formulas); formula++)
        if (formula->quantity == quantity && holds(facts, formula))
            return formula;
    return NULL;
}

const char *method_symbol(const Facts *facts, Quantity quantity) {
    const Event *event = &facts->bounce.event;
    if (quantity == QUANTITY_STRETCHED && event->reflection.surface.restitution == 1)
        return "2a";
    if (quantity == QUANTITY_CLOSING && vec_is_zero(facts->gravity))
        return "n·v";
    if (quantity == QUANTITY_HIT && event->touch == TOUCH_BALL)
        return "C";
    return words[quantity].symbol ? words[quantity].symbol : quantity_name(quantity);
}

const char *method_hint(const Facts *facts, Quantity quantity) {
    bool discs = facts->bounce.event.touch == TOUCH_BALL;
    if (discs && quantity == QUANTITY_OUTGOING)
        return "Find u, the velocity of the centre of mass. Seen from there, the disc bounces as "
               "off a still wall. Then add u back.";
    if (discs && quantity == QUANTITY_PERPENDICULAR)
        return "Discs push along the line between their centres.";
    return words[quantity].hint;
}

#include "study/method.h"

#include "study/survey.h"

// A formula that agrees with the engine to this share is taken to hold.
static const double AGREEMENT = 1e-7;

#define ALWAYS QUANTITY_NONE
#define DOT_OF(a, b) #a ".x×" #b ".x + " #a ".y×" #b ".y"
#define LENGTH_OF(a) "√(" #a ".x² + " #a ".y²)"

// Of several for one quantity, the simplest comes first.
static const Formula formulas[] = {
    {QUANTITY_WALL, ALWAYS, "Q - P", "wall_to - wall_from"},
    {QUANTITY_PERPENDICULAR, QUANTITY_OTHER_MASS, "C - C2", "hit - other_position"},
    {QUANTITY_PERPENDICULAR, ALWAYS, "(-wy, wx)", "(-wall.y, wall.x)"},
    {QUANTITY_PERPENDICULAR, ALWAYS, "(wy, -wx)", "(wall.y, -wall.x)"},
    {QUANTITY_LENGTH, ALWAYS, "√(px² + py²)", LENGTH_OF(perpendicular)},
    {QUANTITY_NORMAL, ALWAYS, "p / |p|", "perpendicular / length"},
    {QUANTITY_INCOMING, QUANTITY_GRAVITY, "v0 + t g", "velocity + time × gravity"},
    {QUANTITY_MOMENTUM, ALWAYS, "m v + m2 v2", "mass × v + other_mass × other_incoming"},
    {QUANTITY_SURFACE, ALWAYS, "momentum / (m + m2)", "momentum / (mass + other_mass)"},
    {QUANTITY_FLIPPED, QUANTITY_SURFACE, "u - v", "u - v"},
    {QUANTITY_FLIPPED, ALWAYS, "-v", "-v"},
    {QUANTITY_DOT, ALWAYS, "v'x nx + v'y ny", DOT_OF(flipped, n)},
    {QUANTITY_PROJECTION, ALWAYS, "(v'·n) n", "dot × n"},
    {QUANTITY_STRETCHED, ALWAYS, "a + a", "2 × a"},
    {QUANTITY_STRETCHED, ALWAYS, "a + e a", "(1 + e) × a"},
    {QUANTITY_TURNED, ALWAYS, "2a - v'", "2 × a - flipped"},
    {QUANTITY_TURNED, ALWAYS, "(1+e)a - v'", "(1 + e) × a - flipped"},
    {QUANTITY_OUTGOING, ALWAYS, "2a - v'", "2 × a - flipped"},
    {QUANTITY_OUTGOING, ALWAYS, "(1+e)a - v'", "(1 + e) × a - flipped"},
    {QUANTITY_OUTGOING, ALWAYS, "d + u", "d + u"},
    {QUANTITY_OUTGOING, ALWAYS, "d + k n", "d + kick × n"},
    {QUANTITY_OUTGOING, ALWAYS, "d + rub", "d + rub"},
    {QUANTITY_OUTGOING, ALWAYS, "d + u + k n", "d + u + kick × n"},
    {QUANTITY_OUTGOING, ALWAYS, "d + u + rub", "d + u + rub"},
    {QUANTITY_OUTGOING, ALWAYS, "d + k n + rub", "d + kick × n + rub"},
    {QUANTITY_OUTGOING, ALWAYS, "d + u + k n + rub", "d + u + kick × n + rub"},
    {QUANTITY_OTHER_OUTGOING, ALWAYS, "(momentum - m out) / m2",
     "(momentum - mass × outgoing) / other_mass"},
    {QUANTITY_SPEED_IN, ALWAYS, "√(vx² + vy²)", LENGTH_OF(v)},
    {QUANTITY_SPEED_OUT, ALWAYS, "√(dx² + dy²)", LENGTH_OF(d)},
    {QUANTITY_SPEED_OUT, ALWAYS, "√(outx² + outy²)", LENGTH_OF(outgoing)},
    {QUANTITY_ANGLE_IN, ALWAYS, "acos(v'·n / |v|)", "acos(dot / speed_in)"},
    {QUANTITY_ANGLE_OUT, ALWAYS, "acos(d·n / |out|)", "acos((" DOT_OF(d, n) ") / speed_out)"},
    {QUANTITY_TURN, ALWAYS, "180° - angle in - angle out", "180° - angle_in - angle_out"},
    {QUANTITY_GAP, ALWAYS, "n·(P - S)", "n·(wall_from - start)"},
    {QUANTITY_CLOSING, QUANTITY_GRAVITY, "nx v0x + ny v0y", DOT_OF(n, velocity)},
    {QUANTITY_CLOSING, ALWAYS, "nx vx + ny vy", DOT_OF(n, v)},
    {QUANTITY_PULL, ALWAYS, "nx gx + ny gy", DOT_OF(n, gravity)},
    {QUANTITY_TIME, ALWAYS, "gap / n·v", "gap / closing"},
    {QUANTITY_TIME, ALWAYS, "√(2 gap / pull)", "√(2 × gap / pull)"},
    {QUANTITY_TIME, ALWAYS, "-(closing + √(closing² + 2 pull gap)) / pull",
     "-(closing + √(closing² + 2 × pull × gap)) / pull"},
    {QUANTITY_MEAN, ALWAYS, "(v0 + v) / 2", "(velocity + v) / 2"},
    {QUANTITY_HIT, QUANTITY_GRAVITY, "S + t mean", "start + time × mean"},
    {QUANTITY_HIT, ALWAYS, "S + t v", "start + time × v"},
    {QUANTITY_DISPLACEMENT, ALWAYS, "H - S", "hit - start"},
    {QUANTITY_LEG, ALWAYS, "√((Hx - Sx)² + (Hy - Sy)²)",
     "√((hit.x - start.x)² + (hit.y - start.y)²)"},
    {QUANTITY_LEFT, ALWAYS, "distance - leg", "distance - leg"},
    {QUANTITY_LEFT, ALWAYS, "distance - path", "distance - path"},
    {QUANTITY_END, ALWAYS, "H + (left / |d|) d", "hit + (left / |d|) × d"},
    {QUANTITY_PEAK, ALWAYS, "dy² / (2 |g|)", "d.y² / (2 × |gravity|)"},
    {QUANTITY_ALONG, ALWAYS, "(ny, -nx)", "(n.y, -n.x)"},
    {QUANTITY_SLIP, ALWAYS, "v·along", "v·along"},
    {QUANTITY_SLIP, ALWAYS, "v·along + R spin pi/180", "v·along + radius × spin_in × pi/180"},
    {QUANTITY_RUB, ALWAYS, "-slip along", "-slip × along"},
    {QUANTITY_RUB, ALWAYS, "-slip I/(1+I) along", "-slip × inertia/(1 + inertia) × along"},
    {QUANTITY_RUB, ALWAYS, "-grip (1+e) v'·n along", "-grip × (1 + e) × dot × along"},
    {QUANTITY_RUB, ALWAYS, "grip (1+e) v'·n along", "grip × (1 + e) × dot × along"},
    {QUANTITY_SPIN_OUT, ALWAYS, "spin + rub·along/(I R) 180/pi",
     "spin_in + rub·along / (inertia × radius) × 180/pi"},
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
    [QUANTITY_TURNED] =
        {"d", "Only the part of v along the normal changes. Find a, the projection of -v on n, "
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
    if (quantity == QUANTITY_TURNED && facts->bounce.event.reflection.surface.restitution == 1)
        return "Only the part of v along the normal changes. Find a, the projection of -v on n, "
               "and add it to v twice.";
    if (discs && quantity == QUANTITY_PERPENDICULAR)
        return "Discs push along the line between their centres.";
    return words[quantity].hint;
}

#include "verify/task.h"

#include <string.h>

#include "geom/reflect.h"

const Task *task_named(const char *name) {
    static const Task *const tasks[] = {&task_reflect, &task_hit, &task_step, &task_collide};
    for (size_t i = 0; i < COUNT_OF(tasks); i++)
        if (strcmp(tasks[i]->name, name) == 0)
            return tasks[i];
    return NULL;
}

double invent_number(Random *random, double low, double high) {
    return round(random_between(random, low, high) * 100) / 100 + 0.0;
}

Vec invent_pair(Random *random, double reach) {
    double x = invent_number(random, -reach, reach);
    return vec(x, invent_number(random, -reach, reach));
}

static const struct {
    const char *name, *cure;
} words[FAULT_UNKNOWN + 1] = {
    [FAULT_NO_BOUNCE] = {"no bounce", "The velocity comes back as it went in. Take away (1 + e) "
                                      "times its part along the normal: v - (1 + e) (v.n) n."},
    [FAULT_LONG_NORMAL] = {"a normal that is not of unit length",
                           "Divide n by its length before you use it, or divide v.n by n.n."},
    [FAULT_QUARTER_TURN] = {"a 90 degree turn",
                            "A bounce turns by 90 degrees only when the ball comes in at 45. "
                            "Reverse the part of v along the normal, and keep the rest."},
    [FAULT_STRAIGHT_BACK] =
        {"the whole velocity reversed",
         "Only the part along the normal is reversed. The motion along the wall is kept."},
    [FAULT_SIGN] = {"a flipped sign", "The push is added where it should be taken away, so it "
                                      "drives the ball further in. It is v - (1 + e) (v.n) n."},
    [FAULT_NEGATED] = {"a flipped sign",
                       "The answer points the opposite way. Either the subtraction is the wrong "
                       "way round, or the wall's own direction stands in for its normal."},
    [FAULT_WALL_AS_NORMAL] =
        {"the wall's direction used as its normal",
         "That gives a flipped sign on the wrong part of v. The normal is at right angles to the "
         "wall: for a wall along (x, y) it is along (-y, x)."},
    [FAULT_SWAPPED_NORMAL] =
        {"a normal with a sign missing",
         "(y, x) is not at right angles to (x, y). One of the two must change sign: (-y, x)."},
    [FAULT_ONE_COORDINATE] = {"one coordinate's sign changed",
                              "That works only for level and upright walls. For any other, reverse "
                              "the part of v along the wall's normal."},
    [FAULT_NOT_DOUBLED] =
        {"too small a push",
         "The part along the normal is taken away once to stop the ball, and e times more to send "
         "it out: 1 + e in all, which is 2 for a perfect bounce."},
    [FAULT_ELASTIC] = {"restitution left out",
                       "Every bounce comes out perfect. The factor is 1 + e, not 2."},
    [FAULT_ALL_SLOWED] = {"restitution applied to the whole velocity",
                          "e scales only the part along the normal."},
    [FAULT_ONE_SIDED] = {"a wall that works from one side only",
                         "A wall may be given backwards, which flips the sign of its normal. Do "
                         "not rely on the sign of v.n, or first turn n to face the ball."},
    [FAULT_ENDLESS_WALL] = {"a wall taken for an endless line",
                            "Having found where the ball meets the wall's line, check that the "
                            "place lies between the wall's ends."},
    [FAULT_BEHIND] =
        {"a hit behind the ball",
         "A negative time means that the ball is leaving the wall, so there is no hit."},
    [FAULT_TIME_SIGN] = {"a flipped sign",
                         "The time is n.(q - p) / n.v, with q on the wall and p the ball. One of "
                         "the differences is the wrong way round."},
    [FAULT_DISTANCE] = {"a distance given for a time",
                        "Divide the distance by the speed at which the ball covers it."},
    [FAULT_ONE_SECOND] =
        {"only one second looked at",
         "The path is a ray, not the segment from p to p + v. Any time above 0 counts."},
    [FAULT_REST_DROPPED] = {"the rest of the step dropped",
                            "The ball stops short when it bounces. Move it to the wall, then on "
                            "along its new velocity for the time that is left."},
    [FAULT_STEP_RESTARTED] =
        {"the step started again at the wall",
         "After a bounce only what is left of dt remains. Take the time of the hit away from it."},
    [FAULT_FEW_BOUNCES] = {"tunnelling after a bounce",
                           "The rest of the step can meet another wall. Look again after every "
                           "bounce, until no time is left."},
    [FAULT_END_ONLY] = {"tunnelling",
                        "Only where the ball ends is tested, so it jumps over whatever is in "
                        "between. Test its whole path against each wall."},
    [FAULT_NOT_NEAREST] = {"tunnelling through the nearer wall",
                           "The path crosses several walls, and one is taken by its place in the "
                           "list. Take the one with the least time."},
    [FAULT_OPEN_ROOM] =
        {"tunnelling through the last wall",
         "The room is closed: there is also a wall from its last corner back to its first."},
    [FAULT_NO_DT] = {"dt left out", "The ball moves by v times dt, not by v."},
    [FAULT_LEAVING] = {"discs bounced that were already leaving",
                       "Discs push only while they close on each other. Otherwise their velocities "
                       "stay as they are."},
    [FAULT_EQUAL_MASSES] =
        {"the masses left out",
         "Each disc takes the share of the change that is the other's share of the total mass."},
    [FAULT_MASSES_SWAPPED] =
        {"the masses swapped",
         "The lighter disc changes more: the first takes m2 / (m1 + m2) of the change."},
    [FAULT_ONE_DIMENSION] =
        {"a head-on formula used at an angle",
         "Only the parts of the velocities along the line between the centres change."},
    [FAULT_TUNNELLING] =
        {"tunnelling", "The ball has leaked out of the room. Find the time of each hit before "
                       "moving, and take the least. At a corner the second wall is hit at time 0, "
                       "so allow that, and skip only the walls that the ball is moving away from."},
    [FAULT_NOT_A_NUMBER] = {"a division by zero",
                            "The answer is not a finite number. A ball that runs parallel to a "
                            "wall has v.n = 0; test for that before dividing."},
    [FAULT_ROUNDED] = {"too few digits",
                       "The answer is nearly right. Print at least six significant digits, and do "
                       "not move the ball by a fudge to keep it off a wall."},
};

const char *fault_name(Fault fault) {
    return words[fault].name;
}

const char *fault_cure(Fault fault) {
    return words[fault].cure;
}

static Vec flawed_normal(Vec wall, Fault fault) {
    return fault == FAULT_LONG_NORMAL      ? vec_perp(wall)
           : fault == FAULT_WALL_AS_NORMAL ? vec_unit(wall)
           : fault == FAULT_SWAPPED_NORMAL ? vec_unit(vec(wall.y, wall.x))
                                           : vec_unit(vec_perp(wall));
}

Vec flawed_bounce(Vec velocity, Vec wall, double restitution, Flaw flaw) {
    Vec v = velocity, n = flawed_normal(wall, flaw.fault);
    Vec right = reflect(v, (Surface){.normal = n, .restitution = restitution}).outgoing;
    Vec perfect = reflect(v, (Surface){.normal = n, .restitution = 1}).outgoing;
    bool first_form = flaw.form == 0, backwards = (vec_dot(v, n) > 0) == first_form;
    switch (flaw.fault) {
    case FAULT_NO_BOUNCE:
        return v;
    case FAULT_QUARTER_TURN: // to the left, to the right, or away from the wall
        return vec_scale(vec_perp(v),
                         first_form || (flaw.form == 2 && vec_cross(v, right) > 0) ? 1 : -1);
    case FAULT_STRAIGHT_BACK:
        return vec_scale(v, first_form ? -1 : -restitution);
    case FAULT_SIGN:
        return vec_sub(vec_scale(v, 2), right);
    case FAULT_NEGATED:
        return vec_neg(right);
    case FAULT_ONE_COORDINATE:
        restitution = flaw.form == 1 ? 1 : restitution;
        return flaw.form == 2 || fabs(wall.x) >= fabs(wall.y) ? vec(v.x, -restitution * v.y)
                                                              : vec(-restitution * v.x, v.y);
    case FAULT_NOT_DOUBLED:
        return vec_along(v, n, -vec_dot(v, n) * (first_form ? 1 : restitution * flaw.form));
    case FAULT_ELASTIC:
        return perfect;
    case FAULT_ALL_SLOWED:
        return vec_scale(perfect, restitution);
    case FAULT_ONE_SIDED: // from behind it does nothing, or in the last form pushes the wrong way
        return flaw.form == 2 ? vec_along(v, n, (1 + restitution) * fabs(vec_dot(v, n)))
               : backwards    ? v
                              : right;
    default:
        return right;
    }
}

double flawed_hit(Vec position, Vec velocity, Vec from, Vec to, Flaw flaw) {
    Vec wall = vec_sub(to, from), ahead = vec_sub(from, position);
    double closing = vec_cross(velocity, wall), sign = flaw.fault == FAULT_TIME_SIGN ? -1 : 1;
    if (closing == 0)
        return NAN;
    double time = sign * vec_cross(ahead, wall) / closing;
    double share = (flaw.form == 1 ? sign : 1) * vec_cross(ahead, velocity) / closing;
    if (flaw.form == 2 && flaw.fault == FAULT_TIME_SIGN) // the place follows from the wrong time
        share = vec_dot(vec_sub(vec_scale(velocity, time), ahead), wall) / vec_square(wall);
    if (((share < 0 || share > 1) && flaw.fault != FAULT_ENDLESS_WALL) ||
        (time < 0 && flaw.fault != FAULT_BEHIND) || (time > 1 && flaw.fault == FAULT_ONE_SECOND) ||
        (flaw.fault == FAULT_ONE_SIDED && (closing < 0) == (flaw.form == 0)))
        return NAN;
    if (flaw.fault == FAULT_DISTANCE)
        return flaw.form == 0 ? time * vec_length(velocity)
                              : fabs(vec_cross(ahead, vec_unit(wall)));
    return flaw.form == 1 ? fabs(time) : time;
}

// What is said at each stage of a bounce. Every number is read from the event's record.
#include <string.h>

#include "draw/canvas.h"
#include "draw/teach/reflection.h"

#define V(vector) neat_vector(vector).text
#define N(number) neat(number).text

static void why(Caption *caption, const char *sentence) {
    notes_add(&caption->why, INK_TEXT, "%s", sentence);
}

static void difference(Caption *caption, Ink ink, const char *formula, Vec to, Vec from) {
    notes_add(&caption->working, ink, "%s\n  = %s - %s\n  = %s", formula, V(to), V(from),
              V(vec_sub(to, from)));
}

// Where things are, before any working.
static void list_places(const Bounce *bounce, Notes *notes) {
    static const char *const names[][2] = {[TOUCH_FACE] = {"wall from P", "       to Q"},
                                           [TOUCH_SIDE] = {"side from P", "       to Q"},
                                           [TOUCH_CURVE] = {"centre O", "hit    H"},
                                           [TOUCH_TIP] = {"tip  T", "ball C"},
                                           [TOUCH_BALL] = {"other ball B", "this ball  C"}};
    Touch touch = bounce->event.touch;
    if (touch == TOUCH_CORNER)
        notes_add(notes, INK_TEXT, "corner at %s", V(bounce->event.contact));
    else
        notes_add(notes, INK_TEXT, "%s = %s\n%s = %s", names[touch][0], V(bounce->from),
                  names[touch][1], V(bounce->to));
    if (touch == TOUCH_CURVE && !bounce_is_on_circle(bounce))
        notes_add(notes, INK_TEXT, "radii (rx, ry) = %s", V(bounce->radii));
}

static void say_given(const Bounce *bounce, const Reflection *r, Caption *caption) {
    caption->title = "Given";
    list_places(bounce, &caption->working);
    notes_add(&caption->working, INK_INCOMING, "velocity v = %s", V(r->incoming));
    if (reflection_is_moving(r))
        notes_add(&caption->working, INK_CYAN, "%s u = %s",
                  bounce->event.touch == TOUCH_BALL ? "centre of mass" : "wall moves at",
                  V(r->surface.velocity));
    if (r->surface.restitution != 1)
        notes_add(&caption->working, INK_TEXT, "restitution e = %s", N(r->surface.restitution));
    if (r->surface.kick != 0)
        notes_add(&caption->working, INK_TEXT, "kick k = %s", N(r->surface.kick));
    why(caption, "What is the ball's velocity after the bounce?");
}

static void say_wall(const Bounce *bounce, const Reflection *r, Caption *caption) {
    static const char *const words[][2] = {
        [TOUCH_FACE] = {"The wall vector",
                        "One end minus the other gives the arrow along the wall. "
                        "Only its direction will matter."},
        [TOUCH_SIDE] = {"The side vector",
                        "A wall's tip meets the shape's flat side, so that side "
                        "plays the wall. One end minus the other runs along it."},
        [TOUCH_CURVE] = {"The place on the curve",
                         "A curve has no one wall vector. Its slant "
                         "depends on where the hit is from its centre O."},
        [TOUCH_TIP] = {"The tip and the ball", "The ball touches a single point, which has no "
                                               "direction. The round edge will supply one."},
        [TOUCH_BALL] = {"The two centres", "There is no wall. Two discs touch at one point, on the "
                                           "line between their centres."},
        [TOUCH_CORNER] = {"A corner", "The ball meets no single wall here but a corner or an end, "
                                      "so there is no one wall vector to start from."}};
    (void)r;
    Touch touch = bounce->event.touch;
    caption->title = words[touch][0];
    if (touch == TOUCH_FACE || touch == TOUCH_SIDE)
        difference(caption, INK_CYAN, "w = Q - P", bounce->to, bounce->from);
    else if (touch == TOUCH_CURVE)
        difference(caption, INK_CYAN, "r = H - O", bounce->to, bounce->from);
    else
        list_places(bounce, &caption->working);
    why(caption,
        bounce->round_end
            ? "The end of a moving wall is round, with its centre at T. The ball touches it at C."
            : words[touch][1]);
}

static void say_perpendicular(const Bounce *bounce, const Reflection *r, Caption *caption) {
    Touch touch = bounce->event.touch;
    Vec between = vec_sub(bounce->to, bounce->from);
    bool away = bounce_faces_away(bounce);
    caption->title = "The perpendicular";
    if (touch == TOUCH_CORNER) {
        caption->title = "The way back";
        notes_add(&caption->working, INK_NORMAL, "p = -v\n  = %s", V(r->flipped));
        why(caption, "No perpendicular has a better claim than another. The rule is to go back "
                     "the way the ball came: that way is known to be free.");
        return;
    }
    if (touch == TOUCH_TIP || touch == TOUCH_BALL) {
        difference(caption, INK_NORMAL, touch == TOUCH_TIP ? "p = C - T" : "p = C - B", bounce->to,
                   bounce->from);
        why(caption, "A radius is perpendicular to its circle, so the push runs along this line. "
                     "The dotted tangent acts as the wall.");
        return;
    }
    bool curve = touch == TOUCH_CURVE, circle = bounce_is_on_circle(bounce);
    if (!circle)
        notes_add(&caption->working, INK_CYAN, "(x, y) = %s = %s", curve ? "r" : "w", V(between));
    if (curve && !circle)
        notes_add(&caption->working, INK_TEXT, "(rx, ry) = %s", V(bounce->radii));
    const char *formula = circle ? "r" : curve ? "(x ry/rx, y rx/ry)" : "(-y, x)";
    notes_add(&caption->working, away ? INK_DIM : INK_NORMAL, "%s = %s\n   = %s",
              away ? "-p" : " p", formula, V(bounce->perpendicular));
    if (away)
        notes_add(&caption->working, INK_NORMAL, " p = %s", V(bounce_facing(bounce)));
    notes_add(&caption->why, INK_TEXT, "%s %s",
              circle  ? "A radius is perpendicular to the dotted tangent, which acts as the wall."
              : curve ? "On an ellipse, this is perpendicular to the dotted tangent, which acts as "
                        "the wall."
                      : "Swapping x and y and changing one sign makes a quarter turn.",
              away ? "It points away from the ball, so turn it round."
                   : "It already faces the ball.");
}

static void say_normal(const Bounce *bounce, const Reflection *r, Caption *caption) {
    Vec p = bounce_facing(bounce);
    caption->title = "The unit normal";
    notes_add(&caption->working, INK_TEXT, "|p| = √(%s² + %s²)\n    = %s", N(fabs(p.x)),
              N(fabs(p.y)), N(vec_length(p)));
    notes_add(&caption->working, INK_NORMAL, "n = p / |p|\n  = %s / %s\n  = %s", V(p),
              N(vec_length(p)), V(r->surface.normal));
    why(caption, "Dividing by the length leaves length 1, so n can serve as a ruler.");
    Scale scale = reflection_scale(bounce, STAGE_NORMAL);
    if (!scale_fits_normal(&scale))
        notes_add(&caption->why, INK_DIM, "n is not drawn to the scale of the velocities.");
}

static void say_flip(const Bounce *bounce, const Reflection *r, Caption *caption) {
    caption->title = "Flip the velocity";
    notes_add(&caption->working, INK_INCOMING, "v  = %s", V(r->incoming));
    if (!reflection_is_moving(r)) {
        notes_add(&caption->working, INK_FLIPPED, "v' = -v\n   = %s", V(r->flipped));
        why(caption, "v points into the wall and n out of it. Flipped, both start at the contact "
                     "and can be compared.");
        return;
    }
    notes_add(&caption->working, INK_CYAN, "u  = %s", V(r->surface.velocity));
    notes_add(&caption->working, INK_FLIPPED, "v' = -(v - u)\n   = %s", V(r->flipped));
    why(caption, bounce->event.touch == TOUCH_BALL
                     ? "The pair's centre of mass moves at u. Riding along with it, each ball "
                       "bounces as if off a still wall. So take u away, then flip."
                     : "The wall moves at u where it is hit. Riding along with it, this is an "
                       "ordinary bounce. So take u away, then flip.");
}

static void say_dot(const Bounce *bounce, const Reflection *r, Caption *caption) {
    (void)bounce;
    Vec v = r->flipped, n = r->surface.normal;
    caption->title = "The dot product";
    notes_add(&caption->working, INK_PROJECTION,
              "v'·n = v'x nx + v'y ny\n  = %s×%s + %s×%s\n  = %s", neat_factor(v.x).text,
              neat_factor(n.x).text, neat_factor(v.y).text, neat_factor(n.y).text, N(r->dot));
    why(caption, "This is how far v' reaches along n: the speed at which the ball was closing on "
                 "the surface.");
}

static void say_projection(const Bounce *bounce, const Reflection *r, Caption *caption) {
    (void)bounce;
    caption->title = "The projection";
    notes_add(&caption->working, INK_PROJECTION, "a = (v'·n) n\n  = %s × %s\n  = %s", N(r->dot),
              V(r->surface.normal), V(r->projection));
    why(caption, reflection_is_head_on(r)
                     ? "a is the shadow of v' on the normal. Head on, the shadow is as long as v'."
                     : "a is the shadow of v' on the normal: drop a line from its tip at a right "
                       "angle. The bounce changes only this part.");
}

static void say_stretch(const Bounce *bounce, const Reflection *r, Caption *caption) {
    (void)bounce;
    double e = r->surface.restitution;
    caption->title = e == 1 ? "Double it" : "Stretch it by 1 + e";
    if (e != 1)
        notes_add(&caption->working, INK_TEXT, "restitution e = %s", N(e));
    notes_add(&caption->working, INK_ORANGE, "%s = %s × %s\n%*s = %s", reflection_stretch_name(r),
              N(1 + e), V(r->projection), (int)strlen(reflection_stretch_name(r)), "",
              V(reflection_stretched(r)));
    why(caption, e == 1 ? "One a stops the motion into the surface. A second sends the ball out "
                          "again just as fast."
                        : "One a stops the motion into the surface. Only the share e of a second "
                          "is given back to send the ball out.");
}

static void say_turn(const Bounce *bounce, const Reflection *r, Caption *caption) {
    (void)bounce;
    caption->title = "The new direction";
    notes_add(&caption->working, INK_OUTGOING, "d = %s - v'\n  = %s - %s\n  = %s",
              reflection_stretch_name(r), V(reflection_stretched(r)), V(r->flipped), V(r->turned));
    notes_add(&caption->why, INK_TEXT,
              "d is the third side of the triangle, from the tip of v' to the tip of %s. %s",
              reflection_stretch_name(r),
              reflection_is_head_on(r) ? "Head on, the triangle is flat: the ball goes back."
                                       : "Slide it to the contact: that is the way out.");
}

static void say_angles(const Bounce *bounce, const Reflection *r, Caption *caption) {
    double in = reflect_angle(r->flipped, r->surface.normal);
    double out = reflect_angle(r->turned, r->surface.normal);
    bool equal = r->surface.restitution == 1 || fabs(in - out) < 0.005;
    bool stopped = vec_length(r->turned) <= 1e-12 * r->dot;
    bool last = reflection_stage_count(bounce) == STAGE_ANGLES;
    caption->title = stopped ? "No way out" : equal ? "Equal angles" : "Unequal angles";
    notes_add(&caption->working, INK_INCOMING, "angle in  = %s", neat_angle(in).text);
    if (!stopped)
        notes_add(&caption->working, INK_OUTGOING, "angle out = %s", neat_angle(out).text);
    if (last)
        notes_add(&caption->working, INK_TEXT, "a moment t later: hit + t×d\n  = %s + t×%s",
                  V(bounce->event.position), V(r->turned));
    notes_add(&caption->why, INK_TEXT, "%s %s",
              stopped ? "With e = 0, a ball that comes head on has no speed left."
              : equal ? "Measured from the normal, the angles match."
                      : "Speed along the normal was lost, so the ball leaves further from it.",
              last                      ? "What would have overshot the wall is carried on along d."
              : reflection_is_pushed(r) ? "That is before the surface's own push."
                                        : "That is before the game steers the ball.");
}

static void say_push(const Bounce *bounce, const Reflection *r, Caption *caption) {
    bool moving = reflection_is_moving(r), kicks = r->surface.kick != 0;
    caption->title = moving ? "Add the motion back" : "Add the kick";
    notes_add(&caption->working, INK_ORANGE, "out = d%s%s", moving ? " + u" : "",
              kicks ? " + k n" : "");
    notes_add(&caption->working, INK_OUTGOING, "    = %s", V(r->turned));
    if (moving)
        notes_add(&caption->working, INK_CYAN, "    + %s", V(r->surface.velocity));
    if (kicks)
        notes_add(&caption->working, INK_NORMAL, "    + %s × %s", N(r->surface.kick),
                  V(r->surface.normal));
    notes_add(&caption->working, INK_ORANGE, "    = %s", V(r->outgoing));
    if (moving)
        why(caption, bounce->event.touch == TOUCH_BALL
                         ? "d was seen riding with the centre of mass; add u to step off. The "
                           "other ball does the same, with n reversed."
                         : "d was seen riding with the wall; add u to step off. That is how a "
                           "moving wall gives a ball speed.");
    if (kicks)
        why(caption, "A bumper adds the speed k along the normal.");
}

static void say_steer(const Bounce *bounce, const Reflection *r, Caption *caption) {
    static const char *const reasons[] = {
        [STEERING_PADDLE] = "A rule of Pong, not of physics: the further from the paddle's "
                            "middle, the wider the return. It also sets the speed.",
        [STEERING_COURT] = "A rule of Pong, not of physics: the ball keeps the rally's "
                           "speed, and never goes too steeply across the court.",
        [STEERING_KNOCK] = "A rule of the table, not of physics: a ball that stays long among "
                           "the bumpers gets a knock to free it."};
    Vec steered = bounce->event.velocity;
    caption->title = "The game steers it";
    notes_add(&caption->working, INK_OUTGOING, "bounce: %s", V(r->outgoing));
    notes_add(&caption->working, INK_YELLOW, "game:   %s\nangle out = %s", V(steered),
              neat_angle(reflect_angle(steered, r->surface.normal)).text);
    why(caption, reasons[bounce->steering]);
}

typedef struct {
    Stage stage;
    Ink ink;
    const char *name, *symbol;
    Figure value;
} Result;

enum { MAX_RESULTS = 10 };

// What the stages find, in order. Returns how many there are.
static size_t list_results(const Bounce *bounce, Result results[MAX_RESULTS]) {
    const Reflection *r = &bounce->event.reflection;
    Touch touch = bounce->event.touch;
    Vec n = r->surface.normal;
    const Result all[MAX_RESULTS] = {
        {STAGE_WALL, INK_CYAN,
         touch == TOUCH_CURVE ? "from the centre to the hit" : "the wall vector",
         touch == TOUCH_CURVE ? "r" : "w", neat_vector(vec_sub(bounce->to, bounce->from))},
        {STAGE_PERPENDICULAR, INK_NORMAL, "the perpendicular, facing the ball", "p",
         neat_vector(bounce_facing(bounce))},
        {STAGE_NORMAL, INK_NORMAL, "the unit normal", "n", neat_vector(n)},
        {STAGE_FLIP, INK_FLIPPED, "the flipped velocity", "v'", neat_vector(r->flipped)},
        {STAGE_DOT, INK_PROJECTION, "the dot product", "v'·n", neat(r->dot)},
        {STAGE_PROJECTION, INK_PROJECTION, "the projection", "a", neat_vector(r->projection)},
        {STAGE_STRETCH, INK_ORANGE, "the whole push", reflection_stretch_name(r),
         neat_vector(reflection_stretched(r))},
        {STAGE_TURN, INK_OUTGOING, "the new direction", "d", neat_vector(r->turned)},
        {STAGE_ANGLES, INK_OUTGOING, "between d and the normal", "angle",
         neat_angle(reflect_angle(r->turned, n))},
        {STAGE_PUSH, INK_ORANGE, "the velocity afterwards", "out", neat_vector(r->outgoing)},
    };
    size_t first = touch == TOUCH_FACE || touch == TOUCH_SIDE || touch == TOUCH_CURVE ? 0 : 1;
    size_t count = STAGE_ANGLES + reflection_is_pushed(r) - first;
    memcpy(results, all + first, count * sizeof *all);
    return count;
}

static void add_result(Notes *notes, Ink ink, const Result *result, const char *value) {
    int indent = 6 - canvas_text_width(result->symbol);
    notes_add(notes, ink, "%*s%s = %s", indent, "", result->symbol, value);
}

void reflection_explain(const Bounce *bounce, Stage stage, Caption *caption) {
    static void (*const say[])(const Bounce *, const Reflection *, Caption *) = {
        say_given,      say_wall,    say_perpendicular, say_normal, say_flip, say_dot,
        say_projection, say_stretch, say_turn,          say_angles, say_push, say_steer};
    const Reflection *r = &bounce->event.reflection;
    say[stage](bounce, r, caption);
    if (stage == STAGE_FLIP && reflection_is_head_on(r))
        notes_add(&caption->why, INK_DIM, "Arrows that lie on one line are drawn side by side.");
    Scale scale = reflection_scale(bounce, stage);
    if (scale.tall > 1)
        notes_add(&caption->why, INK_DIM, "Drawn %s times as tall along n.", N(scale.tall));
    if (scale.wide > 1)
        notes_add(&caption->why, INK_DIM, "Drawn %s times as wide across n.", N(scale.wide));

    Result results[MAX_RESULTS];
    size_t count = list_results(bounce, results);
    for (size_t i = 0; i < count && results[i].stage < stage; i++)
        if (results[i].stage != STAGE_ANGLES)
            add_result(&caption->ledger, results[i].ink, &results[i], results[i].value.text);
}

void reflection_blanks(const Bounce *bounce, Stage stage, Notes *notes) {
    Result results[MAX_RESULTS];
    size_t count = list_results(bounce, results);
    notes_gap(notes);
    for (size_t i = 0; i < count; i++) {
        bool given = results[i].stage <= stage;
        notes_add(notes, INK_DIM, "%s", results[i].name);
        add_result(notes, given ? results[i].ink : INK_TEXT, &results[i],
                   given ? results[i].value.text : "________________________");
        notes_gap(notes);
    }
}

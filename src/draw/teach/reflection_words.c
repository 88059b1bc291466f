// What is said at each stage of a bounce. Every number is read from the event's record, and every
// sum is written by neat_sum, so that it is true as printed.
#include <string.h>

#include "draw/canvas.h"
#include "draw/teach/reflection.h"
#include "study/working.h"

#define V(vector) neat_vector(vector).text
#define N(number) neat(number).text

typedef struct {
    Facts facts;
    const Bounce *bounce;
    const Reflection *r;
    bool discs;
    Caption *caption;
} Explanation;

static void why(const Explanation *s, const char *sentence) {
    notes_add(&s->caption->why, INK_TEXT, "%s", sentence);
}

// "symbol = formula", then under it the formula's numbers and the result. `formula` may be NULL.
static void write_sum(const Explanation *s, Ink ink, const char *symbol, const char *formula,
                      const char *expression, Value result) {
    Context context = {.facts = &s->facts};
    Scope scope = context_scope(&context);
    Sum sum = neat_sum(expression, &scope, result);
    int indent = (int)lesser(canvas_text_width(symbol), 3);
    if (formula)
        notes_add(&s->caption->working, ink, "%s = %s\n%*s = %s", symbol, formula, indent, "",
                  sum.text);
    else
        notes_add(&s->caption->working, ink, "%s = %s", symbol, sum.text);
    notes_add(&s->caption->working, ink, "%*s %s %s", indent, "", sum.relation,
              neat_value(result).text);
}

// The same for a quantity, by its own formula; only its value, if none holds.
static void work_out(const Explanation *s, Ink ink, Quantity quantity) {
    const Formula *formula = method_formula(&s->facts, quantity);
    const char *symbol = method_symbol(&s->facts, quantity);
    Value value = facts_value(&s->facts, quantity);
    if (formula)
        write_sum(s, ink, symbol, formula->shown, formula->expression, value);
    else
        notes_add(&s->caption->working, ink, "%s = %s", symbol, neat_value(value).text);
}

// Where things are, before any working.
static void list_places(const Bounce *bounce, Notes *notes) {
    static const char *const names[][2] = {[TOUCH_FACE] = {"wall from P", "       to Q"},
                                           [TOUCH_SIDE] = {"side from P", "       to Q"},
                                           [TOUCH_CURVE] = {"centre O", "hit    H"},
                                           [TOUCH_TIP] = {"tip  T", "ball C"},
                                           [TOUCH_BALL] = {"other disc C2", "this disc  C "}};
    const Event *event = &bounce->event;
    if (event->touch == TOUCH_CORNER)
        notes_add(notes, INK_TEXT, "corner at %s", V(event->contact));
    else
        notes_add(notes, INK_TEXT, "%s = %s\n%s = %s", names[event->touch][0], V(bounce->from),
                  names[event->touch][1], V(bounce->to));
    if (event->touch == TOUCH_CURVE && !bounce_is_on_circle(bounce))
        notes_add(notes, INK_TEXT, "radii (rx, ry) = %s", V(event->curve.radii));
    if (event->touch == TOUCH_CURVE && !bounce_is_on_circle(bounce) && event->curve.axis.x != 1)
        notes_add(notes, INK_TEXT, "turned by %s", neat_angle(vec_degrees(event->curve.axis)).text);
}

static void say_given(const Explanation *s) {
    const Event *event = &s->bounce->event;
    Notes *working = &s->caption->working;
    s->caption->title = "Given";
    list_places(s->bounce, working);
    notes_add(working, INK_INCOMING, "velocity v = %s", V(s->r->incoming));
    if (s->discs) {
        notes_add(working, INK_OTHER, "other's v2 = %s", V(event->their.incoming));
        notes_add(working, INK_TEXT, "masses m = %s, m2 = %s", N(event->own.mass),
                  N(event->their.mass));
    } else if (reflection_is_moving(s->r)) {
        notes_add(working, INK_OTHER, "wall moves at u = %s", V(s->r->surface.velocity));
    }
    if (s->r->surface.restitution != 1)
        notes_add(working, INK_TEXT, "restitution e = %s", N(s->r->surface.restitution));
    if (s->r->surface.kick != 0)
        notes_add(working, INK_TEXT, "kick k = %s", N(s->r->surface.kick));
    if (reflection_has_stage(s->bounce, STAGE_RUB))
        notes_add(working, INK_TEXT, "grip = %s", N(event->grip));
    if (reflection_has_stage(s->bounce, STAGE_RUB) && event->own.radius > 0)
        notes_add(working, INK_TEXT, "radius R = %s, inertia I = %s\nspin = %s a second",
                  N(event->own.radius), N(event->own.inertia), neat_angle(event->own.spin_in).text);
    why(s, s->discs ? "What is this disc's velocity after the collision?"
                    : "What is the ball's velocity after the bounce?");
}

static void say_wall(const Explanation *s) {
    static const char *const words[][2] = {
        [TOUCH_FACE] = {"The wall vector", "One end minus the other gives the arrow along the "
                                           "wall. Only its direction will matter."},
        [TOUCH_SIDE] = {"The side vector",
                        "A wall's tip meets the shape's flat side, so that side plays the wall. "
                        "One end minus the other runs along it."},
        [TOUCH_CURVE] = {"The place on the curve",
                         "A curve has no one wall vector. Its slant depends on where the hit is "
                         "from its centre O."},
        [TOUCH_TIP] = {"The tip and the ball", "The ball touches a single point, which has no "
                                               "direction. The round edge will supply one."},
        [TOUCH_BALL] =
            {"The two centres",
             "There is no wall. Two discs touch at one point, on the line between their centres."},
        [TOUCH_CORNER] = {"A corner", "The ball meets no single wall here but a corner or an end, "
                                      "so there is no one wall vector to start from."}};
    Touch touch = s->bounce->event.touch;
    s->caption->title = words[touch][0];
    if (touch == TOUCH_FACE || touch == TOUCH_SIDE)
        work_out(s, INK_OTHER, QUANTITY_WALL);
    else if (touch == TOUCH_CURVE)
        write_sum(s, INK_OTHER, "r", "H - O", "wall_to - wall_from",
                  facts_value(&s->facts, QUANTITY_WALL));
    else
        list_places(s->bounce, &s->caption->working);
    why(s,
        s->bounce->round_end
            ? "The end of a moving wall is round, with its centre at T. The ball touches it at C."
            : words[touch][1]);
}

// The perpendicular as first found, and turned round if it faces away.
static void write_facing(const Explanation *s, const char *formula) {
    bool away = bounce_faces_away(s->bounce);
    notes_add(&s->caption->working, away ? INK_DIM : INK_NORMAL, "%s = %s\n   = %s",
              away ? "-p" : " p", formula, V(s->bounce->perpendicular));
    if (away)
        notes_add(&s->caption->working, INK_NORMAL, " p = %s", V(bounce_facing(s->bounce)));
}

static void say_ellipse(const Explanation *s) {
    const Ellipse *curve = &s->bounce->event.curve;
    bool turned = curve->axis.x != 1, away = bounce_faces_away(s->bounce);
    Vec local = ellipse_local(curve, vec_sub(s->bounce->to, s->bounce->from));
    Vec found = ellipse_local(curve, s->bounce->perpendicular);
    const Variable given[] = {
        {"r", value_vector(local)}, {"radii", value_vector(curve->radii)}, {0}};
    Scope scope = scope_of(given);
    Sum sum = neat_sum("(r.x×radii.y/radii.x, r.y×radii.x/radii.y)", &scope, value_vector(found));
    notes_add(&s->caption->working, INK_OTHER, "(x, y) = r%s = %s", turned ? " on its axes" : "",
              V(local));
    notes_add(&s->caption->working, INK_TEXT, "(x ry/rx, y rx/ry)\n  = %s\n  %s %s", sum.text,
              sum.relation, V(found));
    notes_add(&s->caption->working, INK_NORMAL, "p = %s", V(bounce_facing(s->bounce)));
    notes_add(
        &s->caption->why, INK_TEXT,
        "An ellipse is a stretched circle. Stretching tips the tangent one way, so the normal "
        "tips the other: it halves the angle to the foci.%s%s",
        turned ? " Turn it back with the ellipse." : "",
        away ? " Reverse it to face the ball." : "");
}

static void say_perpendicular(const Explanation *s) {
    Touch touch = s->bounce->event.touch;
    const char *facing = bounce_faces_away(s->bounce)
                             ? "It points away from the ball, so turn it round."
                             : "It already faces the ball.";
    s->caption->title = touch == TOUCH_CORNER ? "The way back" : "The perpendicular";
    if (touch == TOUCH_CORNER) {
        notes_add(&s->caption->working, INK_NORMAL, "p = %s\n  = %s",
                  reflection_is_moving(s->r) ? "u - v" : "-v", V(s->r->flipped));
        why(s, "No perpendicular has a better claim than another. The rule is to go back the way "
               "the ball came: that way is known to be free.");
    } else if (touch == TOUCH_TIP || touch == TOUCH_BALL) {
        write_sum(s, INK_NORMAL, "p", s->discs ? "C - C2" : "C - T", "wall_to - wall_from",
                  value_vector(s->bounce->perpendicular));
        why(s, "A radius is perpendicular to its circle, so the push runs along this line. The "
               "dotted tangent acts as the wall.");
    } else if (bounce_is_on_circle(s->bounce)) {
        write_facing(s, "r");
        notes_add(&s->caption->why, INK_TEXT,
                  "A radius is perpendicular to the dotted tangent, which acts as the wall. %s",
                  facing);
    } else if (touch == TOUCH_CURVE) {
        say_ellipse(s);
    } else {
        notes_add(&s->caption->working, INK_OTHER, " w = %s",
                  V(vec_sub(s->bounce->to, s->bounce->from)));
        write_facing(s, "(-wy, wx)");
        notes_add(&s->caption->why, INK_TEXT,
                  "Swapping x and y and changing one sign makes a quarter turn. %s", facing);
    }
}

static void say_normal(const Explanation *s) {
    s->caption->title = "The unit normal";
    write_sum(s, INK_TEXT, "|p|", NULL, "√(perpendicular.x² + perpendicular.y²)",
              facts_value(&s->facts, QUANTITY_LENGTH));
    write_sum(s, INK_NORMAL, "n", "p / |p|", "perpendicular / length",
              value_vector(s->r->surface.normal));
    why(s, "Dividing by the length leaves length 1, so n can serve as a ruler.");
}

static void say_flip(const Explanation *s) {
    Notes *working = &s->caption->working;
    s->caption->title = "Flip the velocity";
    if (!reflection_is_moving(s->r) && !s->discs) {
        notes_add(working, INK_INCOMING, "v  = %s", V(s->r->incoming));
        notes_add(working, INK_FLIPPED, "v' = -v\n   = %s", V(s->r->flipped));
        why(s, "v points into the wall and n out of it. Flipped, both start at the contact and can "
               "be compared.");
        return;
    }
    notes_add(working, INK_OTHER, "u  = %s%s", s->discs ? "(m v + m2 v2) / (m + m2)\n   = " : "",
              V(s->r->surface.velocity));
    write_sum(s, INK_FLIPPED, "v'", "-(v - u)", "u - v", value_vector(s->r->flipped));
    why(s, s->discs ? "The pair's centre of mass moves at u. Seen from there, each disc bounces as "
                      "off a still wall. So take u away, then flip."
                    : "The wall moves at u where it is hit. Riding along with it, this is an "
                      "ordinary bounce. So take u away, then flip.");
}

static void say_dot(const Explanation *s) {
    s->caption->title = "The dot product";
    work_out(s, INK_PROJECTION, QUANTITY_DOT);
    why(s, s->discs ? "This is how far v' reaches along n: the speed at which the disc was closing "
                      "on the centre of mass."
                    : "This is how far v' reaches along n: the speed at which the ball was closing "
                      "on the surface.");
}

static void say_projection(const Explanation *s) {
    s->caption->title = "The projection";
    work_out(s, INK_PROJECTION, QUANTITY_PROJECTION);
    why(s, reflection_is_head_on(s->r)
               ? "a is the shadow of v' on the normal. Head on, the shadow is as long as v'."
               : "a is the shadow of v' on the normal: drop a line from its tip at a right angle. "
                 "The bounce changes only this part.");
}

static void say_stretch(const Explanation *s) {
    bool elastic = s->r->surface.restitution == 1;
    s->caption->title = elastic ? "Double it" : "Stretch it by 1 + e";
    if (!elastic)
        notes_add(&s->caption->working, INK_TEXT, "restitution e = %s",
                  N(s->r->surface.restitution));
    write_sum(s, INK_STRETCHED, reflection_stretch_name(s->r), NULL,
              elastic ? "2 × a" : "(1 + e) × a", value_vector(reflection_stretched(s->r)));
    why(s, elastic ? "One a stops the motion into the surface. A second sends the ball out again "
                     "just as fast."
                   : "One a stops the motion into the surface. Only the share e of a second is "
                     "given back to send the ball out.");
}

static void list_leaving(const Explanation *s) {
    notes_add(&s->caption->working, INK_OUTGOING, "out  = %s", V(s->bounce->event.velocity));
    notes_add(&s->caption->working, INK_OTHER, "out2 = %s", V(s->bounce->event.their.outgoing));
}

static void say_turn(const Explanation *s) {
    const char *stretch = reflection_stretch_name(s->r);
    char *formula = text_format("%s - v'", stretch);
    bool moving = reflection_is_moving(s->r);
    s->caption->title = moving ? "The bounce, seen from u" : "The new direction";
    write_sum(s, INK_OUTGOING, "d", formula, "stretched - flipped", value_vector(s->r->turned));
    free(formula);
    if (s->discs && moving)
        list_leaving(s);
    notes_add(
        &s->caption->why, INK_TEXT,
        "d is the third side of the triangle, from the tip of v' to the tip of %s. %s", stretch,
        s->discs && moving ? "That is as seen from the centre of mass. This disc really leaves "
                             "with out, and the other with out2."
        : moving           ? "That is as seen from the wall, whose u is still to be added."
        : reflection_answer_stage(s->bounce) != STAGE_TURN
            ? "That is not yet how it leaves: see the last stage."
        : vec_length(s->r->turned) <= 1e-12 * s->r->dot ? "Here that is nothing: the ball stops."
        : reflection_is_head_on(s->r) ? "Head on, the triangle is flat: the ball goes back."
                                      : "Slide it to the contact: that is the way out.");
}

static void say_angles(const Explanation *s) {
    const Reflection *r = s->r;
    double in = reflect_angle(r->flipped, r->surface.normal),
           out = reflect_angle(r->turned, r->surface.normal);
    bool equal = r->surface.restitution == 1 || fabs(in - out) < 0.005;
    bool stopped = vec_length(r->turned) <= 1e-12 * r->dot;
    bool last = reflection_stage_count(s->bounce) == STAGE_ANGLES;
    s->caption->title = stopped ? "No way out" : equal ? "Equal angles" : "Unequal angles";
    notes_add(&s->caption->working, INK_INCOMING, "angle in  = %s", neat_angle(in).text);
    if (!stopped)
        notes_add(&s->caption->working, INK_OUTGOING, "angle out = %s", neat_angle(out).text);
    if (last)
        notes_add(&s->caption->working, INK_TEXT, "a moment t later: H + t d\n  = %s + t %s",
                  V(s->bounce->event.position), V(r->turned));
    notes_add(&s->caption->why, INK_TEXT, "%s %s",
              stopped    ? "With e = 0, a ball that comes head on keeps none of its closing speed."
              : equal    ? "Measured from the normal, the angles match."
              : out > in ? "Speed along the normal was lost, so d lies further from it."
                         : "Speed along the normal was gained, so d lies nearer to it.",
              last                      ? "What would have overshot the wall is carried on along d."
              : s->discs                ? "That is as seen from the centre of mass."
              : reflection_is_pushed(r) ? "That is before the surface's own push."
              : reflection_has_stage(s->bounce, STAGE_RUB) ? "That is before grip has its say."
              : s->bounce->steering == STEERING_IMPACT
                  ? "That is if this were its only contact."
                  : "That is before the game steers the ball.");
}

static void say_push(const Explanation *s) {
    bool moving = reflection_is_moving(s->r), kicks = s->r->surface.kick != 0;
    s->caption->title = moving ? "Add the motion back" : "Add the kick";
    write_sum(s, INK_OUTGOING, reflection_has_stage(s->bounce, STAGE_RUB) ? "smooth" : "out",
              !kicks   ? "d + u"
              : moving ? "d + u + k n"
                       : "d + k n",
              !kicks   ? "d + u"
              : moving ? "d + u + kick × n"
                       : "d + kick × n",
              value_vector(s->r->outgoing));
    if (moving)
        why(s, s->discs ? "d was seen riding with the centre of mass; add u to step off. The other "
                          "disc does the same, with n reversed."
                        : "d was seen riding with the wall; add u to step off. That is how a "
                          "moving wall gives a ball speed.");
    if (kicks)
        why(s, "A bumper adds the speed k along the normal.");
}

static void say_rub(const Explanation *s) {
    const Event *event = &s->bounce->event;
    const Reflection *r = s->r;
    Notes *working = &s->caption->working;
    double limit = event->grip * vec_dot(vec_sub(r->outgoing, r->incoming), r->surface.normal);
    bool skids = vec_length(event->rub) >= limit * (1 - 1e-6);
    s->caption->title = "Add the rub";
    notes_add(working, INK_FLIPPED, "slip = %s", N(fabs(bounce_slip(s->bounce))));
    notes_add(working, INK_TEXT, "grip × push = %s", N(limit));
    notes_add(working, INK_STRETCHED, "rub = %s", V(event->rub));
    const Variable terms[] = {
        {"smooth", value_vector(r->outgoing)}, {"rub", value_vector(event->rub)}, {0}};
    Scope scope = scope_of(terms);
    Vec out = vec_add(r->outgoing, event->rub);
    Sum sum = neat_sum("smooth + rub", &scope, value_vector(out));
    notes_add(working, INK_OUTGOING, "out = %s + rub\n    = %s\n    %s %s",
              reflection_is_pushed(r) ? "smooth" : "d", sum.text, sum.relation, V(out));
    if (event->own.radius > 0)
        notes_add(working, INK_TEXT, "spin: %s to %s a second", neat_angle(event->own.spin_in).text,
                  neat_angle(event->own.spin_out).text);
    notes_add(&s->caption->why, INK_TEXT,
              "The touching points slip, and grip rubs against that. %s%s",
              skids ? "It can give no more than grip times the push along n, so they skid on."
                    : "It gives just enough to stop the slip.",
              event->own.radius > 0 ? " At the rim, it turns the disc too." : "");
}

static void say_steer(const Explanation *s) {
    static const char *const reasons[] = {
        [STEERING_PADDLE] =
            "A rule of the game, not of physics: the further from the paddle's middle, "
            "the wider the return. It also sets the speed.",
        [STEERING_COURT] =
            "A rule of the game, not of physics: the ball keeps the rally's speed, and "
            "never goes too steeply across the court.",
        [STEERING_KNOCK] = "A rule of the table, not of physics: a ball that stays long among the "
                           "bumpers gets a knock to free it.",
        [STEERING_IMPACT] = "Other things touch at the same instant. All the contacts are one "
                            "impact, so this one alone does not say how the ball leaves."};
    const Event *event = &s->bounce->event;
    bool impact = s->bounce->steering == STEERING_IMPACT;
    s->caption->title = impact ? "Several contacts at once" : "The game steers it";
    notes_add(&s->caption->working, INK_OUTGOING, "%s %s",
              impact ? "alone: " : "bounce:", V(vec_add(s->r->outgoing, event->rub)));
    notes_add(&s->caption->working, INK_OUTGOING, "%s %s\nangle out = %s",
              impact ? "out:   " : "game:  ", V(event->velocity),
              neat_angle(reflect_angle(event->velocity, s->r->surface.normal)).text);
    why(s, reasons[s->bounce->steering]);
}

static void say_both(const Explanation *s) {
    const Party *own = &s->bounce->event.own, *their = &s->bounce->event.their;
    Vec after = vec_along(vec_scale(own->outgoing, own->mass), their->outgoing, their->mass);
    Notes *working = &s->caption->working;
    s->caption->title = "Both discs";
    notes_add(working, INK_INCOMING, "v    = %s", V(own->incoming));
    notes_add(working, INK_OTHER, "v2   = %s", V(their->incoming));
    list_leaving(s);
    notes_gap(working);
    notes_add(working, INK_TEXT, "m = %s, m2 = %s", N(own->mass), N(their->mass));
    notes_add(working, INK_TEXT, "m v + m2 v2 = %s",
              neat_value(facts_value(&s->facts, QUANTITY_MOMENTUM)).text);
    notes_add(working, INK_TEXT, "m out + m2 out2 = %s", V(after));
    why(s,
        s->bounce->event.contacts > 1
            ? "Other contacts push at the same instant, so these two need not keep their momentum."
            : "Each disc pushes the other equally hard, so their total momentum is the same before "
              "and after.");
}

typedef struct {
    Stage stage;
    Ink ink;
    const char *name;
    Quantity quantity;
} Result;

// What the stages find, in order.
static const Result results[] = {
    {STAGE_WALL, INK_OTHER, "the wall vector", QUANTITY_WALL},
    {STAGE_PERPENDICULAR, INK_NORMAL, "the perpendicular, facing the ball", QUANTITY_PERPENDICULAR},
    {STAGE_NORMAL, INK_NORMAL, "the unit normal", QUANTITY_NORMAL},
    {STAGE_FLIP, INK_OTHER, "the velocity of the centre of mass", QUANTITY_SURFACE},
    {STAGE_FLIP, INK_FLIPPED, "the flipped velocity", QUANTITY_FLIPPED},
    {STAGE_DOT, INK_PROJECTION, "the dot product", QUANTITY_DOT},
    {STAGE_PROJECTION, INK_PROJECTION, "the projection", QUANTITY_PROJECTION},
    {STAGE_STRETCH, INK_STRETCHED, "the whole push", QUANTITY_STRETCHED},
    {STAGE_TURN, INK_OUTGOING, "the new direction", QUANTITY_TURNED},
    {STAGE_ANGLES, INK_OUTGOING, "between d and the normal", QUANTITY_ANGLE_OUT},
    {STAGE_RUB, INK_STRETCHED, "the rub along the surface", QUANTITY_RUB},
    {STAGES, INK_OUTGOING, "the velocity afterwards", QUANTITY_OUTGOING},
    {STAGE_BOTH, INK_OTHER, "the other disc's velocity afterwards", QUANTITY_OTHER_OUTGOING},
};

static bool has_result(const Bounce *bounce, const Result *result) {
    Touch touch = bounce->event.touch;
    if (result->quantity == QUANTITY_WALL)
        return touch == TOUCH_FACE || touch == TOUCH_SIDE || touch == TOUCH_CURVE;
    if (result->quantity == QUANTITY_SURFACE)
        return touch == TOUCH_BALL;
    if (result->quantity == QUANTITY_OUTGOING)
        return reflection_has_stage(bounce, STAGE_PUSH) || reflection_has_stage(bounce, STAGE_RUB);
    return reflection_has_stage(bounce, result->stage);
}

static bool is_radius(const Facts *facts, const Result *result) {
    return result->quantity == QUANTITY_WALL && facts->bounce.event.touch == TOUCH_CURVE;
}

static void add_result(Notes *notes, const Facts *facts, const Result *result, bool known) {
    const char *symbol = is_radius(facts, result) ? "r" : method_symbol(facts, result->quantity);
    notes_add(notes, known ? result->ink : INK_TEXT, "%*s%s = %s",
              (int)greater(6 - canvas_text_width(symbol), 0), "", symbol,
              known ? neat_value(facts_value(facts, result->quantity)).text
                    : "________________________");
}

static void say_scale(const Explanation *s, Stage stage, bool to_scale) {
    Scale scale = reflection_scale(s->bounce, stage, to_scale);
    Notes *notes = &s->caption->why;
    if (stage == STAGE_NORMAL && !scale_fits_normal(&scale))
        notes_add(notes, INK_DIM, "n is not drawn to the grid's scale.");
    if (stage == STAGE_FLIP && reflection_is_head_on(s->r))
        notes_add(notes, INK_DIM, "Arrows that lie on one line are drawn side by side.");
    if (scale.tall > 1)
        notes_add(notes, INK_DIM, "Drawn %s times as tall along n.", N(scale.tall));
    if (scale.wide > 1)
        notes_add(notes, INK_DIM, "Drawn %s times as wide across n.", N(scale.wide));
}

void reflection_explain(const Bounce *bounce, Stage stage, bool to_scale, Caption *caption) {
    static void (*const say[STAGES])(const Explanation *) = {
        say_given,   say_wall, say_perpendicular, say_normal, say_flip, say_dot,   say_projection,
        say_stretch, say_turn, say_angles,        say_push,   say_rub,  say_steer, say_both};
    Explanation explanation = {{.bounce = *bounce},
                               bounce,
                               &bounce->event.reflection,
                               bounce->event.touch == TOUCH_BALL,
                               caption};
    say[stage](&explanation);
    say_scale(&explanation, stage, to_scale);
    for (const Result *result = results; result < results + COUNT_OF(results); result++)
        if (result->stage < stage && result->stage != STAGE_ANGLES && has_result(bounce, result))
            add_result(&caption->results, &explanation.facts, result, true);
}

void reflection_blanks(const Bounce *bounce, Stage stage, Notes *notes) {
    Facts facts = {.bounce = *bounce};
    notes_gap(notes);
    for (const Result *result = results; result < results + COUNT_OF(results); result++) {
        if (!has_result(bounce, result))
            continue;
        notes_add(notes, INK_DIM, "%s",
                  is_radius(&facts, result) ? "from the centre to the hit" : result->name);
        add_result(notes, &facts, result, result->stage <= stage);
        notes_gap(notes);
    }
}

// A problem's picture: what is given, and at stage 1 the answer too.
#include "draw/teach/problem_diagram.h"

#include <string.h>

#include "draw/canvas.h"
#include "draw/teach/grid.h"
#include "draw/teach/sketch.h"
#include "study/working.h"

enum { FLIGHT_PIECES = 24, CAPTION_COLUMNS = 34, WALL_DOTS = 2 };

typedef struct {
    Diagram diagram;
    const Problem *problem;
} ProblemDiagram;

static Box bounds(const Diagram *diagram) {
    Box box = problem_bounds(((const ProblemDiagram *)diagram)->problem);
    return box_grow(box, greater(1.5, box_diagonal(box) / 8));
}

static Ink ink_of(Quantity quantity) {
    return quantity == QUANTITY_NORMAL           ? INK_NORMAL
           : quantity == QUANTITY_OTHER_INCOMING ? INK_OTHER
                                                 : INK_INCOMING;
}

// Its value is in the text, so the picture only names it.
static void draw_quantity(Pen *pen, const Problem *problem, Quantity quantity) {
    Value value = facts_value(&problem->facts, quantity);
    const char *symbol = method_symbol(&problem->facts, quantity);
    bool answer = quantity == problem->recipe->ask;
    Ink ink = answer ? INK_OUTGOING : ink_of(quantity);
    if (value.kind == VALUE_POINT) {
        Vec outward = vec_sub(value.vector, box_center(problem_bounds(problem)));
        pen_disc(pen, value.vector, pen_dots(pen, answer ? 1.6 : 1), answer ? ink : INK_GRAY);
        pen_label(pen, value.vector, outward, answer ? ink : INK_TEXT, symbol);
    } else if (value.kind == VALUE_VECTOR && quantity != QUANTITY_GRAVITY &&
               !vec_is_zero(value.vector)) {
        Vec tail = problem_tail(problem, quantity), tip = vec_add(tail, value.vector);
        pen_arrow(pen, tail, tip, ink, answer ? STROKE_BOLD : STROKE_SOLID);
        pen_label(pen, vec_lerp(tail, tip, 0.6), vec_perp(value.vector), ink, symbol);
    }
}

static void draw_path(Pen *pen, const Problem *problem) {
    const Facts *facts = &problem->facts;
    Vec points[FLIGHT_PIECES + 2];
    for (int i = 0; i <= FLIGHT_PIECES; i++)
        points[i] = problem_flight(problem, facts->time * i / FLIGHT_PIECES);
    points[FLIGHT_PIECES + 1] = facts->end;
    pen_polyline(pen, points, FLIGHT_PIECES + 1 + problem_gives(problem, QUANTITY_DISTANCE), false,
                 INK_GUIDE, STROKE_DASHED);
}

static void draw(const Diagram *diagram, Pen *pen) {
    const Problem *problem = ((const ProblemDiagram *)diagram)->problem;
    const Event *event = &problem->facts.bounce.event;
    Topic topic = problem->recipe->topic;
    grid_draw(pen, vec(0, 0), 1);
    if (event->touch == TOUCH_BALL) {
        pen_circle(pen, event->position, event->own.radius, INK_ORANGE);
        pen_circle(pen, event->their.position, event->their.radius, INK_OTHER);
    } else if (problem_gives(problem, QUANTITY_WALL_FROM) ||
               problem_gives(problem, QUANTITY_NORMAL)) {
        Vec depth = vec_scale(event->reflection.surface.normal, -pen_dots(pen, WALL_DOTS));
        if (diagram->stage == 0 ||
            problem->recipe->ask != QUANTITY_WALL) // else the answer is there
            sketch_wall(pen, event->wall_from, event->wall_to, depth);
    }
    for (Quantity quantity = QUANTITY_NONE + 1; quantity < QUANTITY_COUNT; quantity++)
        if (problem_gives(problem, quantity))
            draw_quantity(pen, problem, quantity);
    if (diagram->stage == 0)
        return;
    draw_quantity(pen, problem, problem->recipe->ask);
    if (problem_gives(problem, QUANTITY_START) && topic != TOPIC_NORMAL &&
        problem->recipe->ask != QUANTITY_SPEED_IN)
        draw_path(pen, problem);
}

static void explain(const Diagram *diagram, Caption *caption) {
    const Problem *problem = ((const ProblemDiagram *)diagram)->problem;
    if (diagram->stage > 0)
        caption->working = problem_working(problem, CAPTION_COLUMNS);
}

Diagram *problem_diagram(const Problem *problem) {
    static const DiagramOps ops = {bounds, draw, .explain = explain};
    ProblemDiagram *self = diagram_new(sizeof *self, &ops, 1);
    self->problem = problem;
    self->diagram.stage = 0;
    return &self->diagram;
}

// Adds "= side", on a line of its own if this one is full. `*used` counts that line's columns.
static void add_side(Text *line, int *used, int columns, const char *relation, const char *side) {
    int width = canvas_text_width(side) + 3;
    bool full = *used + width > columns;
    text_add(line, "%s %s %s", full ? "\n " : "", relation, side);
    *used = width + (full ? 1 : *used);
}

Notes problem_working(const Problem *problem, int columns) {
    Notes notes = {0};
    Steps steps = working_steps(&problem->facts, problem->recipe->ask, problem->given);
    for (const Step *step = steps.items; step < array_end(&steps); step++) {
        Text line = {0};
        text_add(&line, "%s = %s", step->symbol, step->formula ? step->formula : step->result.text);
        int used = canvas_text_width(line.items);
        if (step->formula && strcmp(step->sum.text, step->result.text) != 0)
            add_side(&line, &used, columns, "=", step->sum.text);
        if (step->formula)
            add_side(&line, &used, columns, step->sum.relation, step->result.text);
        notes_add(&notes, step->quantity == problem->recipe->ask ? INK_TITLE : INK_TEXT, "%s",
                  line.items);
        array_free(&line);
    }
    array_free(&steps);
    return notes;
}

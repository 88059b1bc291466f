#include "level/outline_fields.h"

#include "level/reader.h"

// ---- repeat and scatter ----

static void finish_step(Reader *reader, void *object) {
    RepeatStep *step = object;
    Points line = {0};
    step->mirrors = reader_read(reader, "mirror", &line);
    if (!step->mirrors)
        return;
    step->count = 2;
    step->mirror[0] = line.items[0];
    step->mirror[1] = line.items[1];
    if (vec_equal(line.items[0], line.items[1]))
        reader_error(reader, "mirror", "a mirror is the line through two different points");
    array_free(&line);
}

static const Field step_fields[] = {
    {FIELD(RepeatStep, count, FIELD_WHOLE), BETWEEN(1, MESH_MAX_SEGMENTS), .absent = "none",
     .help = "How many there will be, the original included. It goes with offset or turn."},
    {FIELD(RepeatStep, offset, FIELD_POINT), .help = "From each copy to the next."},
    {FIELD(RepeatStep, turn, FIELD_NUMBER), .absent = "none",
     .help = "The degrees from each copy to the next."},
    {FIELD(RepeatStep, about, FIELD_POINT), .absent = "[0, 0]",
     .help = "The point that they turn about."},
    {FIELD_UNSTORED("mirror", FIELD_POINTS), .least = 2, .most = 2,
     .help = "Adds the mirror image in the line through these two points."},
};
static const Constraint step_constraints[] = {
    {"!offset|turn|mirror", "a step needs 'count' with 'offset' or 'turn', or else 'mirror'"},
    {"offset turn|mirror", "a step does one thing; put '%s' in a step of its own"},
    {"turn mirror", "a step does one thing; put '%s' in a step of its own"},
    {"mirror count", "a mirror always makes two; remove '%s'"},
    {"!mirror !count", "this step needs '%s': how many, the original included"},
    {"!turn about", "'%s' goes with 'turn'; remove it"},
};
const Schema repeat_schema = {SCHEMA("repeat step", RepeatStep, step_fields),
                              CONSTRAINTS(step_constraints), .finish = finish_step,
                              .ensures = "{\"properties\": {\"mirror\": {\"uniqueItems\": true}}}"};

static const Field scatter_fields[] = {
    {FIELD(Scatter, count, FIELD_WHOLE), BETWEEN(1, LEVEL_MAX_BALLS), .required = true,
     .help = "How many balls."},
    {FIELD(Scatter, from, FIELD_POINT), .required = true,
     .help = "One corner of the box that they lie in."},
    {FIELD(Scatter, to, FIELD_POINT), .required = true, .help = "The opposite corner."},
    {FIELD(Scatter, seed, FIELD_WHOLE), BETWEEN(0, INT32_MAX), .initial = 1,
     .help = "The same seed gives the same places, and another gives others."},
};
const Schema scatter_schema = {SCHEMA("scatter", Scatter, scatter_fields)};

// Steps that make nothing are dropped, so that a copy costs little however many there are.
static bool read_repeat(Reader *reader, Repeat *repeat) {
    if (reader_has(reader, "repeat") && !reader_read(reader, "repeat", repeat))
        return false;
    size_t kept = 0;
    for (size_t i = 0; i < repeat->count; i++)
        if (repeat->items[i].count > 1)
            repeat->items[kept++] = repeat->items[i];
    repeat->count = kept;
    return true;
}

void ball_finish_many(Reader *reader, const Ball *ball) {
    Recipe recipe = {.aimed = reader_has(reader, "angle"),
                     .angle = reader_number(reader, "angle"),
                     .speed = reader_number(reader, "speed")};
    bool scattered = reader_has(reader, "scatter");
    bool good = read_repeat(reader, &recipe.repeat) &&
                (!scattered || (reader_read(reader, "scatter", &recipe.scatter) &&
                                reader_claim(reader, "scatter", QUOTA_SCATTERS, 1)));
    double count = repeat_count(&recipe.repeat) * (scattered ? recipe.scatter.count : 1);
    good = good && reader_claim(reader, "repeat", QUOTA_BALLS, count * ball->copies);
    if (good && (scattered || recipe.repeat.count))
        reader_leave_recipe(reader, recipe);
    else
        recipe_free(&recipe);
}

// ---- Figures ----

static Figure take_polyline(Outline *outline) {
    Figure figure = {FIGURE_POLYLINE, outline->closed, .points = outline->points};
    Points *points = &figure.points;
    if (figure.closed && points->count > 2 &&
        vec_equal(points->items[0], points->items[points->count - 1]))
        points->count--;
    outline->points = (Points){0};
    return figure;
}

static Figure polygon_in(const Figure *curve, size_t sides) {
    Figure polygon = {FIGURE_POLYLINE, true, .center = curve->center};
    array_reserve(&polygon.points, sides);
    for (size_t i = 0; i < sides; i++) {
        Vec unit = vec_from_degrees(curve->from + 360 * (double)i / (double)sides);
        Motion stretch = {.map = {{curve->radii.x, 0}, {0, curve->radii.y}, curve->center}};
        array_push(&polygon.points, motion_point(&stretch, unit));
    }
    return polygon;
}

static bool read_curve(Reader *reader, Figure *curve, bool may_close) {
    reader_read(reader, "center", &curve->center);
    reader_read(reader, "radius", &curve->radii);
    curve->segments = (int)reader_number(reader, "segments");
    double from = curve->from = reader_number(reader, "from");
    double sweep = reader_number(reader, "to") - from;
    bool whole = fabs(sweep - 360) < 1e-9;
    curve->sweep = whole ? 360 : sweep;
    curve->closed |= whole;
    if (reader_has(reader, "sides"))
        *curve = polygon_in(curve, (size_t)reader_number(reader, "sides"));
    else if (sweep <= 0)
        reader_error(reader, "to",
                     "a curve runs counter-clockwise, so 'to' must be above 'from'; "
                     "swap them, or make 'to' %g",
                     from + 360 + fmod(sweep, 360));
    else if (sweep > 360 && !whole)
        reader_error(reader, "to", "a curve makes at most one turn; make 'to' %g or less",
                     from + 360);
    else if (whole && curve->segments && curve->segments < 3)
        reader_error(reader, "segments", "a full turn needs 3 segments or more");
    else if (curve->closed && !whole && !may_close)
        reader_error(reader, "closed", ARC_IS_OPEN);
    else
        return true;
    return curve->kind == FIGURE_POLYLINE;
}

static bool read_figures(Reader *reader, Outline *outline, bool is_area, Figures *figures) {
    PathData path = {0};
    if (reader_read(reader, "path", &path)) {
        *figures = figures_of_path(&path, outline->closed);
        array_free(&path);
        if (!figures->count)
            reader_error(reader, "path", "this path draws nothing; try \"M 0 0 L 4 3\"");
        return figures->count > 0;
    }
    Figure figure = {FIGURE_CURVE, .closed = outline->closed};
    if (reader_has(reader, "points"))
        figure = take_polyline(outline);
    else if (!read_curve(reader, &figure, is_area))
        return false;
    figure.round = reader_number(reader, "round");
    *figures = (Figures){memory_copy(&figure, 1, sizeof figure), 1, 1};
    return true;
}

static bool encloses_areas(Reader *reader, const Figures *figures) {
    for (const Figure *it = figures->items; it < array_end(figures); it++)
        if ((it->kind == FIGURE_POLYLINE && it->points.count < 3) ||
            (it->path.count == 2 && it->path.items[1].verb == PATH_LINE)) {
            reader_error(reader, it->kind == FIGURE_PATH ? "path" : "points",
                         "a zone is an area, so it needs three points or more");
            return false;
        }
    return true;
}

static void rotate(Reader *reader, Figures *figures) {
    double angle = reader_number(reader, "rotate");
    if (angle == 0)
        return;
    Box box = box_empty();
    for (size_t i = 0; i < figures->count; i++)
        box = box_union(box, figure_bounds(&figures->items[i]));
    bool centered = reader_has(reader, "center");
    Motion motion = motion_turn(angle, centered ? figures->items[0].center : box_center(box));
    for (size_t i = 0; i < figures->count; i++)
        figure_move(&figures->items[i], &motion, false);
}

static bool claim_segments(Reader *reader, const Recipe *recipe) {
    double segments = 0;
    for (size_t i = 0; i < recipe->figures.count; i++)
        segments += figure_segments(&recipe->figures.items[i]);
    return reader_claim(reader, "repeat", QUOTA_SEGMENTS, segments * repeat_count(&recipe->repeat));
}

bool outline_finish(Reader *reader, Outline *outline, bool is_area) {
    Recipe recipe = {0};
    outline->closed |= is_area;
    bool good = read_repeat(reader, &recipe.repeat) &&
                read_figures(reader, outline, is_area, &recipe.figures) &&
                (!is_area || encloses_areas(reader, &recipe.figures)) &&
                claim_segments(reader, &recipe);
    if (good) {
        rotate(reader, &recipe.figures);
        Figure *first = recipe.figures.items;
        if (recipe.repeat.count || first->kind == FIGURE_PATH || first->round > 0) {
            reader_leave_recipe(reader, recipe);
            return true;
        }
        *outline = figure_outline(first, 0);
    }
    recipe_free(&recipe);
    return good;
}

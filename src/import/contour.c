#include "import/contour.h"

#include "base/text.h"
#include "level/json.h"

enum { MOST_CHORDS = 128 }; // for one curve

Contour contour_of_points(Points points, bool closed) {
    if (closed && points.count > 2 && vec_equal(points.items[0], points.items[points.count - 1]))
        points.count--;
    return (Contour){CONTOUR_POINTS, closed && points.count > 2, .points = points};
}

Contour contour_of_ellipse(Vec center, Vec radii) {
    if (radii.x == 0 || radii.y == 0)
        return contour_of_box((Box){vec_sub(center, radii), vec_add(center, radii)}, vec(0, 0));
    return (Contour){CONTOUR_ELLIPSE, true,
                     .ellipse = {center, {fabs(radii.x), fabs(radii.y)}, {1, 0}}};
}

// The steps start with a move.
static Contour of_subpath(const PathStep *steps, size_t count, bool close) {
    bool straight = true, closed = close || vec_equal(steps[0].to, steps[count - 1].to);
    count -= steps[count - 1].verb == PATH_CLOSE;
    for (size_t i = 1; i < count; i++)
        straight &= steps[i].verb == PATH_LINE;
    if (straight) {
        Points points = {memory_resize(NULL, count, sizeof(Vec)), 0, count};
        for (size_t i = 0; i < count; i++)
            if (!i || !vec_equal(steps[i].to, steps[i - 1].to))
                array_push(&points, steps[i].to);
        return contour_of_points(points, closed);
    }
    PathData path = {memory_resize(NULL, count + 1, sizeof *steps), 0, count + 1};
    for (size_t i = 0; i < count; i++)
        array_push(&path, steps[i]);
    if (closed)
        array_push(&path, (PathStep){.verb = PATH_CLOSE, .to = steps[0].to});
    return (Contour){CONTOUR_PATH, closed, .path = path};
}

void contours_add_path(Contours *contours, const PathData *path, bool close) {
    for (size_t start = 0, end = 1; start < path->count; start = end++) {
        while (end < path->count && path->items[end].verb != PATH_MOVE)
            end++;
        if (end - start > 1)
            array_push(contours, of_subpath(path->items + start, end - start, close));
    }
}

Contour contour_of_box(Box box, Vec radii) {
    Vec size = box_size(box);
    bool rounded = radii.x > 0 && radii.y > 0;
    if (rounded && vec_equal(vec_scale(radii, 2), size))
        return contour_of_ellipse(box_center(box), radii);
    Vec corners[] = {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
    PathStep steps[8];
    size_t count = 0;
    for (int i = 0; i < 4; i++) {
        Vec onward = rounded ? box_normal(i) : vec(0, 0), back = vec_perp(onward);
        Vec from = vec_add(corners[i], vec(back.x * radii.x, back.y * radii.y));
        Vec to = vec_add(corners[i], vec(onward.x * radii.x, onward.y * radii.y));
        if (!count || !vec_equal(from, steps[count - 1].to)) {
            steps[count] = (PathStep){.verb = count ? PATH_LINE : PATH_MOVE, .to = from};
            count++;
        }
        if (rounded)
            steps[count++] = (PathStep){.verb = PATH_ARC, .to = to, .radii = radii, .sweep = true};
    }
    return of_subpath(steps, count, true);
}

Contour contour_copy(const Contour *contour) {
    Contour copy = *contour;
    if (copy.points.count)
        array_unshare(&copy.points);
    if (copy.path.count)
        array_unshare(&copy.path);
    return copy;
}

// An ellipse changes as any arc of it does.
static void transform_ellipse(Contour *contour, Affine map) {
    Ellipse *ellipse = &contour->ellipse;
    PathStep steps[] = {{.verb = PATH_MOVE},
                        {.verb = PATH_ARC,
                         .to = ellipse->axis,
                         .radii = ellipse->radii,
                         .tilt = vec_degrees(ellipse->axis)}};
    path_data_transform(&(PathData){steps, 2, 2}, (Affine){map.x, map.y, {0, 0}});
    Vec center = affine_point(map, ellipse->center);
    if (steps[1].verb == PATH_ARC)
        *ellipse = (Ellipse){center, steps[1].radii, vec_from_degrees(steps[1].tilt)};
    else
        *contour = contour_of_ellipse(center, vec(0, 0));
}

void contour_transform(Contour *contour, Affine map) {
    for (size_t i = 0; i < contour->points.count; i++)
        contour->points.items[i] = affine_point(map, contour->points.items[i]);
    if (contour->form == CONTOUR_PATH)
        path_data_transform(&contour->path, map);
    else if (contour->form == CONTOUR_ELLIPSE)
        transform_ellipse(contour, map);
}

static Vec rounded(Vec point, double scale) {
    return vec(round(point.x * scale) / scale + 0.0, round(point.y * scale) / scale + 0.0);
}

void contour_round(Contour *contour, int decimals) {
    double scale = pow(10, decimals);
    for (size_t i = 0; i < contour->points.count; i++)
        contour->points.items[i] = rounded(contour->points.items[i], scale);
    path_data_round(&contour->path, decimals);
    Vec radii = rounded(contour->ellipse.radii, scale);
    contour->ellipse.center = rounded(contour->ellipse.center, scale);
    if (radii.x > 0 && radii.y > 0)
        contour->ellipse.radii = radii;
}

// n chords stray from a curve by an eighth of its greatest second derivative, over n squared.
static int chords_for(double second_derivative, double tolerance) {
    return (int)clamp(ceil(sqrt(second_derivative / 8 / tolerance)), 1, MOST_CHORDS);
}

static void flatten_arc(Points *points, Arc arc, double tolerance) {
    double radius = greater(arc.ellipse.radii.x, arc.ellipse.radii.y);
    int chords = 2 + chords_for(radius * radians(arc.sweep) * radians(arc.sweep), tolerance);
    for (int i = 1; i < chords; i++)
        array_push(points, arc_point(&arc, (double)i / chords));
}

static void flatten_bezier(Points *points, Vec from, const PathStep *step, double tolerance) {
    Vec p[4];
    path_step_cubic(from, step, p);
    double bend = greater(vec_distance(vec_lerp(p[0], p[2], 0.5), p[1]),
                          vec_distance(vec_lerp(p[1], p[3], 0.5), p[2]));
    int chords = chords_for(12 * bend, tolerance);
    for (int i = 1; i < chords; i++)
        array_push(points, path_step_point(from, step, (double)i / chords));
}

void contour_flatten(Contour *contour, double tolerance) {
    Points *points = &contour->points;
    if (contour->form == CONTOUR_ELLIPSE) {
        array_push(points, ellipse_point(&contour->ellipse, vec(1, 0)));
        flatten_arc(points, (Arc){contour->ellipse, .sweep = 360}, tolerance);
    }
    for (size_t i = 0; i < contour->path.count; i++) {
        const PathStep *step = &contour->path.items[i];
        if (step->verb == PATH_ARC)
            flatten_arc(points, path_step_arc(step[-1].to, step), tolerance);
        else if (step->verb == PATH_CUBIC || step->verb == PATH_QUADRATIC)
            flatten_bezier(points, step[-1].to, step, tolerance);
        if (step->verb != PATH_CLOSE)
            array_push(points, step->to);
    }
}

void contour_straighten(Contour *contour, double tolerance) {
    contour->points.count = 0;
    contour_flatten(contour, tolerance);
    array_free(&contour->path);
    *contour = contour_of_points(contour->points, contour->closed);
}

static bool is_within(Vec point, double limit) {
    return fabs(point.x) <= limit && fabs(point.y) <= limit;
}

bool contour_fits(const Contour *contour, double limit) {
    bool fits = is_within(contour->ellipse.center, limit) &&
                is_within(contour->ellipse.radii, limit) && is_within(contour->ellipse.axis, 1);
    for (size_t i = 0; i < contour->points.count; i++)
        fits &= is_within(contour->points.items[i], limit);
    for (size_t i = 0; i < contour->path.count; i++) {
        const PathStep *step = &contour->path.items[i];
        fits &= is_within(step->to, limit) &&
                is_within(step->verb == PATH_ARC ? step->radii : step->controls[0], limit) &&
                (step->verb != PATH_CUBIC || is_within(step->controls[1], limit));
    }
    return fits;
}

Box contour_bounds(const Contour *contour) {
    if (contour->form == CONTOUR_PATH)
        return path_data_bounds(&contour->path);
    if (contour->form == CONTOUR_POINTS)
        return box_include_all(box_empty(), contour->points.items, contour->points.count);
    const Ellipse *ellipse = &contour->ellipse;
    Vec a = vec_scale(ellipse->axis, ellipse->radii.x);
    Vec b = vec_scale(vec_perp(ellipse->axis), ellipse->radii.y);
    Vec reach = vec(hypot(a.x, b.x), hypot(a.y, b.y));
    return (Box){vec_sub(ellipse->center, reach), vec_add(ellipse->center, reach)};
}

size_t contour_segments(const Contour *contour) {
    if (contour->form == CONTOUR_POINTS)
        return contour->points.count - !contour->closed;
    return contour->form == CONTOUR_PATH ? contour->path.count - 1 : 4;
}

static void write_ellipse(const Ellipse *ellipse, cJSON *object) {
    bool circle = ellipse_is_circle(ellipse);
    double tilt = text_round(vec_degrees(ellipse->axis), 9);
    json_set(object, "center", json_from_point(ellipse->center));
    json_set(object, "radius",
             circle ? cJSON_CreateNumber(ellipse->radii.x) : json_from_point(ellipse->radii));
    if (!circle && tilt != 0)
        cJSON_AddNumberToObject(object, "rotate", tilt);
}

// The nodes are one block that the list only refers to: three allocations for each point would be
// a third of the time of a large import.
static cJSON *list_of_points(Contour *contour) {
    size_t count = contour->points.count;
    cJSON *nodes = contour->nodes = memory_resize(contour->nodes, 3 * count, sizeof *nodes);
    for (size_t i = 0; i < count; i++) {
        cJSON *pair = &nodes[3 * i], *x = pair + 1, *y = pair + 2;
        Vec point = contour->points.items[i];
        *pair = (cJSON){.next = i + 1 < count ? pair + 3 : NULL,
                        .prev = &nodes[3 * ((i ? i : count) - 1)],
                        .child = x,
                        .type = cJSON_Array};
        *x = (cJSON){.next = y, .prev = y, .type = cJSON_Number, .valuedouble = point.x};
        *y = (cJSON){.prev = x, .type = cJSON_Number, .valuedouble = point.y};
    }
    return cJSON_CreateArrayReference(nodes);
}

void contour_write(Contour *contour, cJSON *object) {
    if (contour->form == CONTOUR_ELLIPSE) {
        write_ellipse(&contour->ellipse, object);
    } else if (contour->form == CONTOUR_PATH) {
        char *text = path_data_text(&contour->path);
        cJSON_AddStringToObject(object, "path", text);
        free(text);
    } else {
        cJSON_AddItemToObjectCS(object, "points", list_of_points(contour));
        if (contour->closed)
            cJSON_AddItemToObjectCS(object, "closed", cJSON_CreateTrue());
    }
}

void contour_free(Contour *contour) {
    array_free(&contour->points);
    array_free(&contour->path);
    free(contour->nodes);
    contour->nodes = NULL;
}

void contours_free(Contours *contours) {
    for (size_t i = 0; i < contours->count; i++)
        contour_free(&contours->items[i]);
    array_free(contours);
}

double ring_area(const Points *ring) {
    double twice = 0;
    for (size_t i = 2; i < ring->count; i++)
        twice += vec_cross(vec_sub(ring->items[i - 1], ring->items[0]),
                           vec_sub(ring->items[i], ring->items[0]));
    return twice / 2;
}

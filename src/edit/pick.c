#include "edit/pick.h"

#include "edit/repeat.h"
#include "geom/polygon.h"

typedef struct {
    const Draft *draft;
    Vec point;
    double distance; // of the best so far
    Selection best, favored;
} Search;

static void consider(Search *search, Selection selection, double distance) {
    if (distance < search->distance) {
        search->distance = distance;
        search->best = selection;
    }
}

// Reading an entry's handles is slow, and those of one straight wall all lie in its box.
static bool is_far_off(const Search *search, Selection object) {
    Span span = selection_span(search->draft, object);
    if (object.group != GROUP_WALLS || span.end != span.first + 1)
        return false;
    const Outline *outline = group_outline(&search->draft->level, object.group, span.first);
    return !outline->arcs.count &&
           !box_contains(box_grow(outline_bounds(outline), search->distance), search->point);
}

static void search_guides(Search *search) {
    Selection object = search->favored;
    Handles handles = handles_of(search->draft, object);
    // A repeat's handles lie on those of its copies, and must win; a ball at rest has its aim on
    // it.
    for (int pass = 0; pass < 2; pass++)
        for (object.handle = 0; object.handle < (int)handles.count; object.handle++)
            if (pass || handle_is_of_repeat(handles.items[object.handle]))
                consider(search, object,
                         vec_distance(handles.items[object.handle].at, search->point));
    array_free(&handles);
}

static void search_handles(Search *search, Selection object) {
    if (is_far_off(search, object))
        return;
    Handles handles = handles_of(search->draft, object);
    Repeat repeat = repeat_read(selection_node(search->draft, object));
    for (int copies = (int)repeat_count(&repeat); object.copy < copies; object.copy++) {
        Affine map = repeat_motion(&repeat, (size_t)object.copy).map;
        for (object.handle = 0; object.handle < (int)handles.count; object.handle++) {
            Handle handle = handles.items[object.handle];
            // Slightly further, so that rounding does not take a tie from what was found before.
            if (!handle_is_guide(handle))
                consider(search, object,
                         vec_distance(affine_point(map, handle.at), search->point) * (1 + 1e-9));
        }
    }
    array_free(&repeat);
    array_free(&handles);
}

static double distance_to(const Level *level, Group group, int index, Vec point) {
    const Outline *outline = group_outline(level, group, index);
    if (!outline) {
        const Ball *ball = &level->balls.items[index];
        return greater(0, vec_distance(ball->position, point) - ball->radius);
    }
    double least = INFINITY;
    for (size_t i = 0; i < outline_segments(outline); i++) {
        Vec foot = vec_nearest_on_segment(point, outline->points.items[i], outline_end(outline, i));
        least = lesser(least, vec_square(vec_sub(foot, point)));
    }
    return sqrt(least);
}

// The entry and copy that made one of the level's objects.
static Selection maker_of(const Draft *draft, Group group, int index) {
    Origin origin = level_origin(&draft->level, group_field(group)->key, index);
    Selection object = {group, origin.entry, WHOLE_OBJECT, 0};
    object.copy = origin.copy / (origin.copies / selection_copies(draft, object));
    return object;
}

static void search_outlines(Search *search, Selection object) {
    Span span = selection_span(search->draft, object);
    for (int i = span.first; i < span.end; i++) {
        double distance = distance_to(&search->draft->level, object.group, i, search->point);
        if (distance < search->distance)
            consider(search, maker_of(search->draft, object.group, i), distance);
    }
}

// What is drawn on top is found first.
static Selection search_all(Search search, void look(Search *, Selection)) {
    if (search.favored.group)
        look(&search, (Selection){search.favored.group, search.favored.index, WHOLE_OBJECT, 0});
    for (Group group = GROUP_BALLS; group > GROUP_NONE; group--)
        for (int index = group_size(search.draft, group); index-- > 0;)
            look(&search, (Selection){group, index, WHOLE_OBJECT, 0});
    return search.best;
}

Selection pick_handle(const Draft *draft, Vec point, double reach, Selection favored) {
    Search search = {draft, point, reach, .favored = favored};
    search_guides(&search);
    return search_all(search, search_handles);
}

Selection pick(const Draft *draft, Vec point, double reach, Selection favored) {
    Selection found = pick_handle(draft, point, reach, favored);
    if (!found.group)
        found = search_all((Search){draft, point, reach, .favored = favored}, search_outlines);
    for (int zone = (int)draft->level.zones.count; !found.group && zone-- > 0;) {
        const Points *corners = &draft->level.zones.items[zone].outline.points;
        if (polygon_contains(corners->items, corners->count, point))
            found = maker_of(draft, GROUP_ZONES, zone);
    }
    return found;
}

static bool has_copy_in(const Draft *draft, Selection object, Box box) {
    for (int copies = selection_copies(draft, object); object.copy < copies; object.copy++) {
        Box bounds = span_bounds(&draft->level, object.group, selection_copy_span(draft, object));
        if (box_contains(box, bounds.low) && box_contains(box, bounds.high))
            return true;
    }
    return false;
}

Selections pick_box(const Draft *draft, Box box) {
    Selections found = {0};
    box = box_grow(box, 1e-9 * box_diagonal(box));
    for (Group group = GROUP_WALLS; group < GROUPS; group++)
        for (int index = 0; index < group_size(draft, group); index++)
            if (has_copy_in(draft, (Selection){group, index, WHOLE_OBJECT, 0}, box))
                array_push(&found, (Selection){group, index, WHOLE_OBJECT, 0});
    return found;
}

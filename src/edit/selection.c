#include "edit/selection.h"

#include <string.h>

#include "base/ascii.h"
#include "edit/repeat.h"
#include "geom/chord.h"

cJSON *selection_node(const Draft *draft, Selection selection) {
    return selection.group ? draft->entries[selection.group].items[selection.index]
                           : draft_root(draft);
}

char *selection_path(Selection selection) {
    return selection.group
               ? text_format("%s[%d]", group_field(selection.group)->key, selection.index)
               : text_copy("");
}

Selection selection_from_path(const char *path) {
    for (Group group = GROUP_WALLS; path && group < GROUPS; group++) {
        size_t length = strlen(group_field(group)->key);
        if (ascii_same_start(path, group_field(group)->key, length) && path[length] == '[')
            return (Selection){group, (int)strtol(path + length + 1, NULL, 10), WHOLE_OBJECT, 0};
    }
    return (Selection){0};
}

Selection selection_step(const Draft *draft, Selection selection, int step) {
    int index = selection.index + step, group = (int)selection.group;
    for (int tries = 0; index < 0 || index >= group_size(draft, (Group)group); tries++) {
        if (tries == GROUPS)
            return (Selection){0};
        group = (group + step + GROUPS) % GROUPS;
        index = step > 0 ? 0 : group_size(draft, (Group)group) - 1;
    }
    return (Selection){(Group)group, index, 0, 0};
}

Span selection_span(const Draft *draft, Selection selection) {
    if (!selection.group)
        return (Span){0};
    const char *list = group_field(selection.group)->key;
    return (Span){level_first(&draft->level, list, selection.index),
                  level_first(&draft->level, list, selection.index + 1)};
}

Span selection_copy_span(const Draft *draft, Selection selection) {
    Span all = selection_span(draft, selection);
    int each = (all.end - all.first) / selection_copies(draft, selection);
    return (Span){all.first + each * selection.copy, all.first + each * (selection.copy + 1)};
}

int selection_copies(const Draft *draft, Selection selection) {
    Repeat repeat = repeat_read(selection_node(draft, selection));
    int copies = (int)repeat_count(&repeat);
    array_free(&repeat);
    return copies;
}

Affine selection_copy_map(const Draft *draft, Selection selection) {
    Repeat repeat = repeat_read(selection_node(draft, selection));
    Affine map = repeat_motion(&repeat, (size_t)selection.copy).map;
    array_free(&repeat);
    return map;
}

const Outline *group_outline(const Level *level, Group group, int index) {
    switch (group) {
    case GROUP_WALLS:
        return &level->walls.items[index].outline;
    case GROUP_ZONES:
        return &level->zones.items[index].outline;
    case GROUP_MOVERS:
        return &level->movers.items[index].outline;
    default:
        return NULL;
    }
}

// An arc may bulge past its chords.
static Box include_arc(Box box, const Arc *arc) {
    for (int side = 0; side < 4; side++) {
        Vec way = ellipse_local(&arc->ellipse, box_normal(side));
        Vec unit = vec_unit(vec(way.x * arc->ellipse.radii.x, way.y * arc->ellipse.radii.y));
        if (arc_covers(arc, unit))
            box = box_include(box, ellipse_point(&arc->ellipse, unit));
    }
    return box;
}

Box span_bounds(const Level *level, Group group, Span span) {
    Box box = box_empty();
    for (int i = span.first; i < span.end; i++) {
        const Outline *outline = group_outline(level, group, i);
        if (!outline) {
            const Ball *ball = &level->balls.items[i];
            box = box_union(box, box_grow((Box){ball->position, ball->position}, ball->radius));
            for (size_t k = 0; k < ball->shape.count; k++)
                box = box_include(box, vec_add(ball->position, ball->shape.items[k]));
            continue;
        }
        box = box_union(box, outline_bounds(outline));
        for (size_t k = 0; k < outline->arcs.count; k++)
            box = include_arc(box, &outline->arcs.items[k]);
    }
    return box;
}

#include "edit/handle.h"

#include <string.h>

#include "base/ascii.h"
#include "geom/polygon.h"

const Field *group_field(Group group) {
    static const char *const keys[GROUPS] = {"", "walls", "zones", "movers", "balls"};
    return table_field(&level_table, keys[group]);
}

int group_size(const Level *level, Group group) {
    const size_t sizes[GROUPS] = {0, level->walls.count, level->zones.count, level->movers.count,
                                  level->balls.count};
    return (int)sizes[group];
}

const Outline *selection_outline(const Level *level, Selection selection) {
    switch (selection.group) {
    case GROUP_WALLS:
        return &level->walls.items[selection.index].outline;
    case GROUP_ZONES:
        return &level->zones.items[selection.index].outline;
    case GROUP_MOVERS:
        return &level->movers.items[selection.index].outline;
    default:
        return NULL;
    }
}

// An object's handles besides the points of a polyline, which come before them.
typedef struct {
    const Vec *corners;
    int points, count;
    Handle items[5];
} Extras;

static void add(Extras *extras, HandleKind kind, Vec at) {
    extras->items[extras->count++] = (Handle){kind, at};
}

static void add_curve(Extras *extras, const Outline *outline) {
    const Points *points = &outline->points;
    add(extras, HANDLE_CENTER, outline->center);
    if (!outline->closed || !outline->curved) {
        add(extras, HANDLE_FROM, points->items[0]);
        add(extras, HANDLE_RADIUS, points->items[points->count / 2]);
        add(extras, HANDLE_TO, points->items[points->count - 1]);
    } else if (outline->radii.x == outline->radii.y) {
        add(extras, HANDLE_RADIUS, vec_add(outline->center, vec(outline->radii.x, 0)));
    } else {
        add(extras, HANDLE_WIDTH, vec_add(outline->center, vec(outline->radii.x, 0)));
        add(extras, HANDLE_HEIGHT, vec_add(outline->center, vec(0, outline->radii.y)));
    }
}

static Extras extras_of(const Level *level, Selection selection) {
    Extras extras = {0};
    const Outline *outline = selection_outline(level, selection);
    if (selection.group == GROUP_BALLS) {
        const Ball *ball = &level->balls.items[selection.index];
        add(&extras, HANDLE_POSITION, ball->position);
        add(&extras, HANDLE_AIM, vec_along(ball->position, ball->velocity, AIM_SECONDS));
    }
    if (!outline)
        return extras;
    if (outline_is_round(outline))
        add_curve(&extras, outline);
    else
        extras = (Extras){.corners = outline->points.items, .points = (int)outline->points.count};
    if (selection.group == GROUP_MOVERS && level->movers.items[selection.index].turns)
        add(&extras, HANDLE_PIVOT, level->movers.items[selection.index].pivot);
    return extras;
}

int selection_handle_count(const Level *level, Selection selection) {
    Extras extras = extras_of(level, selection);
    return extras.points + extras.count;
}

Handle selection_handle(const Level *level, Selection selection) {
    Extras extras = extras_of(level, selection);
    int index = selection.handle == WHOLE_OBJECT ? 0 : selection.handle;
    if (extras.corners && index < extras.points)
        return (Handle){HANDLE_POINT, extras.corners[index]};
    return extras.items[index - extras.points];
}

Selection selection_mended(const Level *level, Selection selection) {
    if (selection.index >= group_size(level, selection.group))
        return (Selection){0};
    if (selection.handle >= selection_handle_count(level, selection))
        selection.handle = WHOLE_OBJECT;
    return selection;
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
            return (Selection){group, (int)strtol(path + length + 1, NULL, 10), WHOLE_OBJECT};
    }
    return (Selection){0};
}

Selection selection_step(const Level *level, Selection selection, int step) {
    int index = selection.index + step, group = (int)selection.group;
    for (int tries = 0; index < 0 || index >= group_size(level, (Group)group); tries++) {
        if (tries == GROUPS)
            return (Selection){0};
        group = (group + step + GROUPS) % GROUPS;
        index = step > 0 ? 0 : group_size(level, (Group)group) - 1;
    }
    return (Selection){(Group)group, index, 0};
}

typedef struct {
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

static void search_handles(Search *search, const Level *level, Selection object) {
    Extras extras = extras_of(level, object);
    bool favored = object.group == search->favored.group && object.index == search->favored.index;
    extras.count -= object.group == GROUP_BALLS && !favored; // only then does its aim show
    for (object.handle = 0; object.handle < extras.points; object.handle++)
        consider(search, object, vec_distance(extras.corners[object.handle], search->point));
    for (int i = 0; i < extras.count; i++) {
        object.handle = extras.points + i;
        consider(search, object, vec_distance(extras.items[i].at, search->point));
    }
}

static void search_outline(Search *search, const Level *level, Selection object) {
    const Outline *outline = selection_outline(level, object);
    double distance;
    if (outline) {
        outline_nearest(outline, search->point, &distance);
    } else {
        const Ball *ball = &level->balls.items[object.index];
        distance = greater(0, vec_distance(ball->position, search->point) - ball->radius);
    }
    consider(search, object, distance);
}

// What is drawn on top is found first.
static Selection search_all(Search search, const Level *level,
                            void look(Search *, const Level *, Selection)) {
    if (search.favored.group)
        look(&search, level, (Selection){search.favored.group, search.favored.index, WHOLE_OBJECT});
    for (Group group = GROUP_BALLS; group > GROUP_NONE; group--)
        for (int index = group_size(level, group); index-- > 0;)
            look(&search, level, (Selection){group, index, WHOLE_OBJECT});
    return search.best;
}

Selection pick_handle(const Level *level, Vec point, double reach, Selection favored) {
    return search_all((Search){point, reach, .favored = favored}, level, search_handles);
}

Selection pick(const Level *level, Vec point, double reach, Selection favored) {
    Selection handle = pick_handle(level, point, reach, favored);
    if (handle.group)
        return handle;
    Selection object =
        search_all((Search){point, reach, .favored = favored}, level, search_outline);
    for (int zone = group_size(level, GROUP_ZONES); !object.group && zone-- > 0;) {
        const Points *corners = &level->zones.items[zone].outline.points;
        if (polygon_contains(corners->items, corners->count, point))
            object = (Selection){GROUP_ZONES, zone, WHOLE_OBJECT};
    }
    return object;
}

size_t outline_nearest(const Outline *outline, Vec point, double *distance) {
    size_t nearest = 0;
    double least = INFINITY;
    for (size_t i = 0; i < outline_segments(outline); i++) {
        Vec foot = vec_nearest_on_segment(point, outline->points.items[i], outline_end(outline, i));
        if (vec_square(vec_sub(foot, point)) < least) {
            least = vec_square(vec_sub(foot, point));
            nearest = i;
        }
    }
    *distance = sqrt(least);
    return nearest;
}

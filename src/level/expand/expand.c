#include "level/expand/expand.h"

#include <string.h>

#include "level/roles.h"

typedef struct {
    Level *level;
    Reader *reader;
    double size;        // of the level, if it has Béziers
    const Field *field; // of the list being made
    List made;
} Expansion;

// ---- What goes with a copy ----

static void move_mover(Mover *mover, const Motion *motion) {
    mover->pivot = motion_point(motion, mover->pivot);
    mover->axis = motion_vector(motion, mover->axis);
    if (mover->turns && motion->mirrors)
        mover->travel = -mover->travel;
    double rightward = motion->map.x.x; // of what pointed right
    if ((mover->role == MOVER_LEFT || mover->role == MOVER_RIGHT) &&
        (rightward < 0 || (rightward == 0 && motion->mirrors)))
        mover->role = mover->role == MOVER_LEFT ? MOVER_RIGHT : MOVER_LEFT;
}

static void move_ball(Ball *ball, const Recipe *recipe, const Motion *motion) {
    ball->position = motion_point(motion, ball->position);
    ball->velocity =
        recipe->aimed
            ? vec_scale(vec_from_degrees(motion_angle(motion, recipe->angle)), recipe->speed)
            : motion_vector(motion, ball->velocity);
    for (size_t i = 0; i < ball->shape.count; i++)
        ball->shape.items[i] = motion_vector(motion, ball->shape.items[i]);
    if (motion->mirrors) {
        points_reverse(&ball->shape);
        ball->spin = 0 - ball->spin;
    }
}

// Gives a wall, zone or mover the outline of a copy.
static void move_outlined(const Expansion *expansion, void *object, const Figure *figure,
                          const Motion *motion) {
    const Schema *schema = expansion->field->schema;
    Wall *wall = schema == &wall_schema ? object : NULL;
    Zone *zone = schema == &zone_schema ? object : NULL;
    Figure copy = figure_copy(figure);
    figure_move(&copy, motion, wall && (wall->one_way || wall->role == WALL_GATE));
    *(Outline *)object = figure_outline(&copy, expansion->size);
    if (zone && zone->own_gravity)
        zone->gravity = motion_vector(motion, zone->gravity);
    if (schema == &mover_schema)
        move_mover(object, motion);
}

// ---- Following recipes ----

static void *add_object(Expansion *expansion, const void *object) {
    List *made = &expansion->made;
    size_t size = expansion->field->schema->size;
    made->items = array_grown(made->items, &made->capacity, made->count + 1, size);
    return memcpy(made->items + size * made->count++, object, size);
}

static void *add_copy(Expansion *expansion, const void *template, Origin origin) {
    void *object = add_object(expansion, template);
    schema_unshare(expansion->field->schema, object);
    *origin_of(expansion->field->schema, object) = origin;
    return object;
}

// To free().
static char *path_of(const Recipe *recipe, const char *key) {
    return text_format("%s[%d].%s", recipe->list->key, recipe->entry, key);
}

static bool is_in_range(const Expansion *expansion, const Recipe *recipe, Box box) {
    Box range = box_grow(box_include(box_empty(), vec(0, 0)), NUMBER_LIMIT);
    if (box_contains(range, box.low) && box_contains(range, box.high))
        return true;
    char *path = path_of(recipe, "repeat");
    reader_error(expansion->reader, path, "a copy lies past the limit of 1e12; use a larger unit");
    free(path);
    return false;
}

// Only working out an original shows how many segments its curves need, and so its copies' too.
static void work_out_originals(const Expansion *expansion, Recipe *recipe) {
    char *path = path_of(recipe, recipe->repeat.count ? "repeat" : "path");
    for (size_t i = 0; i < recipe->figures.count && !reader_halted(expansion->reader); i++) {
        Figure figure = figure_copy(&recipe->figures.items[i]);
        double counted = figure_segments(&figure);
        Outline outline = figure_outline(&figure, expansion->size);
        array_push(&recipe->originals, outline);
        reader_claim(expansion->reader, path, QUOTA_SEGMENTS,
                     greater(0, (double)outline_segments(&outline) - counted) *
                         repeat_count(&recipe->repeat));
    }
    free(path);
}

static void make_outlines(Expansion *expansion, const void *template, const Recipe *recipe) {
    size_t copies = (size_t)repeat_count(&recipe->repeat), parts = recipe->figures.count;
    Origin origin = {recipe->entry, 0, (int)(copies * parts), .noun = copies > 1 ? "copy" : "part"};
    for (size_t copy = 0; copy < copies; copy++) {
        Motion motion = repeat_motion(&recipe->repeat, copy);
        for (size_t part = 0; part < parts; part++, origin.copy++) {
            void *object = add_copy(expansion, template, origin);
            if (copy) {
                move_outlined(expansion, object, &recipe->figures.items[part], &motion);
            } else {
                *(Outline *)object = recipe->originals.items[part];
                recipe->originals.items[part] = (Outline){0};
            }
            if (expansion->field->schema == &wall_schema)
                role_size_wall(object);
            if (copy && !is_in_range(expansion, recipe, outline_bounds(object)))
                return;
        }
    }
}

// Scattered balls stand at NaN until scatter_balls has found places for them.
static void make_balls(Expansion *expansion, const Ball *template, const Recipe *recipe) {
    size_t copies = (size_t)repeat_count(&recipe->repeat);
    size_t each = recipe->scatter.count ? (size_t)recipe->scatter.count : 1;
    Origin origin = {recipe->entry, 0, (int)(copies * each), .noun = "copy"};
    for (size_t copy = 0; copy < copies; copy++) {
        Motion motion = repeat_motion(&recipe->repeat, copy);
        for (size_t i = 0; i < each; i++, origin.copy++) {
            Ball *ball = add_copy(expansion, template, origin);
            if (copy)
                move_ball(ball, recipe, &motion);
            if (!is_in_range(expansion, recipe, box_include(box_empty(), ball->position)))
                return;
            if (recipe->scatter.count)
                ball->position = vec(NAN, NAN);
        }
    }
}

// Recipes are in the order of the lists and their entries. Returns the first of a later list.
static const Recipe *expand_list(Expansion *expansion, const Recipe *recipe, const Recipe *end) {
    const Schema *schema = expansion->field->schema;
    char *slot = (char *)expansion->level + expansion->field->offset;
    List list;
    memcpy(&list, slot, sizeof list);
    expansion->made = (List){0};
    for (size_t i = 0; i < list.count; i++) {
        void *object = list.items + i * schema->size;
        if (recipe == end || recipe->list != expansion->field ||
            recipe->entry != origin_of(schema, object)->entry) {
            add_object(expansion, object);
            continue;
        }
        if (!reader_halted(expansion->reader) && schema == &ball_schema)
            make_balls(expansion, object, recipe);
        else if (!reader_halted(expansion->reader))
            make_outlines(expansion, object, recipe);
        schema_free(schema, object);
        recipe++;
    }
    array_free(&list);
    memcpy(slot, &expansion->made, sizeof list);
    return recipe;
}

// ---- The whole level ----

static Box include_copies(Box box, const Figure *figure, const Repeat *repeat) {
    for (size_t i = 0, copies = (size_t)repeat_count(repeat); i < copies; i++) {
        Figure copy = figure_copy(figure);
        Motion motion = repeat_motion(repeat, i);
        if (i)
            figure_move(&copy, &motion, false);
        box = box_union(box, figure_bounds(&copy));
        figure_free(&copy);
    }
    return box;
}

// The diagonal of the box round all outlines, or 0 if no Bézier needs to know it.
static double find_size(const Level *level, const Recipes *recipes) {
    bool needed = false;
    for (size_t i = 0; i < recipes->count; i++)
        for (size_t k = 0; k < recipes->items[i].figures.count; k++)
            needed |= path_data_has_beziers(&recipes->items[i].figures.items[k].path);
    Box box = needed ? level_bounds(level) : box_empty();
    for (size_t i = 0; needed && i < recipes->count; i++) {
        const Recipe *recipe = &recipes->items[i];
        for (size_t k = 0; k < recipe->figures.count; k++)
            box = include_copies(box, &recipe->figures.items[k], &recipe->repeat);
    }
    return box_diagonal(box);
}

static void drop_unplaced(Level *level) {
    size_t kept = 0;
    for (size_t i = 0; i < level->balls.count; i++)
        if (isnan(level->balls.items[i].position.x))
            schema_free(&ball_schema, &level->balls.items[i]);
        else
            level->balls.items[kept++] = level->balls.items[i];
    level->balls.count = kept;
}

// Last of all, since they keep clear of everything else.
static void scatter_all(Expansion *expansion, const Recipes *recipes) {
    Level *level = expansion->level;
    Clearance *clearance = NULL;
    uint64_t earlier = 0;
    for (size_t i = 0; i < recipes->count && !reader_has_errors(expansion->reader); i++) {
        const Recipe *recipe = &recipes->items[i];
        if (!recipe->scatter.count)
            continue;
        clearance = clearance ? clearance : clearance_new(level);
        Scatter scatter = recipe->scatter;
        scatter.stream = earlier++;
        Ball *balls = &level->balls.items[level_first(level, "balls", recipe->entry)];
        int placed = scatter_balls(level, clearance, &scatter, &recipe->repeat, balls,
                                   recipe->aimed ? 0 : recipe->speed);
        char *path = path_of(recipe, "scatter.count");
        if (placed < recipe->scatter.count)
            reader_error(expansion->reader, path,
                         "there is room for only %s of these in the box; ask for fewer or smaller "
                         "ones, or give them a larger box that is clear of walls",
                         text_count((size_t)placed).text);
        free(path);
    }
    clearance_free(clearance);
    drop_unplaced(level);
}

void level_expand(Level *level, Recipes *recipes, Reader *reader) {
    if (!recipes->count) {
        array_free(recipes);
        return;
    }
    Expansion expansion = {level, reader,
                           .size = reader_halted(reader) ? 0 : find_size(level, recipes)};
    const Recipe *recipe = recipes->items, *end = array_end(recipes);
    for (size_t i = 0; i < recipes->count; i++)
        work_out_originals(&expansion, &recipes->items[i]);
    while (recipe < end) {
        expansion.field = recipe->list;
        recipe = expand_list(&expansion, recipe, end);
    }
    scatter_all(&expansion, recipes);
    for (size_t i = 0; i < recipes->count; i++)
        recipe_free(&recipes->items[i]);
    array_free(recipes);
}

// Making, copying and freeing worlds.
#include <locale.h>
#include <string.h>

#include "library/handle.h"
#include "sim/shortcuts/portal.h"

// What a world is made from: a level's text, or else walls.
typedef struct {
    const char *json;
    const carom_wall *walls;
    size_t count;
    const carom_physics *physics;
} Source;

static carom_status refuse(carom_status status, carom_message *why, const char *text) {
    if (why)
        snprintf(why->text, sizeof why->text, "%s", text);
    return status;
}

static void add_wall(Text *text, const carom_wall *wall) {
    if (wall->radius != 0 && wall->count) {
        text_add(text, "{\"center\":[%.17g,%.17g],\"radius\":%.17g}", wall->points[0].x,
                 wall->points[0].y, wall->radius);
        return;
    }
    text_add(text, "{\"closed\":%s,\"points\":[", wall->closed ? "true" : "false");
    for (size_t i = 0; i < wall->count; i++)
        text_add(text, "%s[%.17g,%.17g]", i ? "," : "", wall->points[i].x, wall->points[i].y);
    text_add(text, "]}");
}

// Walls go through the level reader too, so that one set of checks serves both.
static Loaded *load(const Source *source) {
    if (source->json)
        return load_text("level", source->json, strlen(source->json));
    carom_physics physics = source->physics ? *source->physics : (carom_physics){.restitution = 1};
    Text text = {0};
    text_add(&text,
             "{\"gravity\":[%.17g,%.17g],\"friction\":%.17g,\"restitution\":%.17g,\"grip\":%.17g,"
             "\"walls\":[",
             physics.gravity.x, physics.gravity.y, physics.friction, physics.restitution,
             physics.grip);
    for (size_t i = 0; i < source->count; i++) {
        text_add(&text, "%s", i ? "," : "");
        add_wall(&text, &source->walls[i]);
    }
    text_add(&text, "]}");
    Loaded *loaded = load_text("walls", text.items, text.count);
    array_free(&text);
    return loaded;
}

static void explain(const Source *source, const Loaded *loaded, carom_message *why) {
    const Finding *worst = findings_worst(&loaded->findings);
    char *text = source->json
                     ? load_headline(loaded)
                     : text_format("%s: %s", worst->path ? worst->path : "walls", worst->message);
    refuse(CAROM_INVALID, why, text);
    free(text);
}

static carom_status build(carom_world *world, const Source *source, carom_message *why) {
    ENTER(world);
    world->level = memory_new(1, sizeof *world->level);
    world->level->users = 1;
    Loaded *loaded = world->level->loaded = load(source);
    if (!loaded->world) {
        explain(source, loaded, why);
        return leave(CAROM_INVALID);
    }
    // Built now, so that no failure can leave its lock held while copies wait for it.
    world_portals(loaded->world);
    world->sim = sim_new(loaded->world);
    return leave(CAROM_OK);
}

static carom_status hand_over(carom_world **result, carom_world *world, carom_status status) {
    if (status != CAROM_OK)
        carom_free(world);
    *result = status == CAROM_OK ? world : NULL;
    return status;
}

// JSON's numbers have a decimal point, whatever the caller's locale.
static carom_status make(carom_world **result, Source source, carom_message *why) {
    carom_world *world = calloc(1, sizeof *world);
    locale_t plain = newlocale(LC_ALL_MASK, "C", NULL);
    carom_status status = CAROM_NO_MEMORY;
    if (world && plain) {
        locale_t usual = uselocale(plain);
        status = build(world, &source, why);
        uselocale(usual);
    }
    if (plain)
        freelocale(plain);
    if (status != CAROM_INVALID)
        refuse(status, why, carom_status_text(status));
    return hand_over(result, world, status);
}

carom_status carom_from_json(carom_world **world, const char *json, carom_message *why) {
    return make(world, (Source){.json = json ? json : ""}, why);
}

carom_status carom_from_walls(carom_world **world, const carom_wall *walls, size_t count,
                              const carom_physics *physics, carom_message *why) {
    *world = NULL;
    for (size_t i = 0; i < count; i++)
        if (!walls || !walls[i].points)
            return refuse(CAROM_INVALID, why, "a wall has no points");
    return make(world, (Source){NULL, walls, count, physics}, why);
}

static carom_status copy_into(carom_world *copy, const carom_world *world) {
    ENTER(copy);
    copy->level = world->level;
    copy->level->users++;
    copy->sim = sim_clone(world->sim);
    return leave(CAROM_OK);
}

carom_status carom_copy(carom_world **copy, const carom_world *world) {
    carom_world *made = world->broken ? NULL : calloc(1, sizeof *made);
    return hand_over(copy, made, made ? copy_into(made, world) : CAROM_NO_MEMORY);
}

void carom_free(carom_world *world) {
    if (!world)
        return;
    if (world->sim)
        sim_free(world->sim);
    if (world->ray)
        sim_free(world->ray);
    world_free(world->walls);
    if (world->level && --world->level->users == 0) {
        load_free(world->level->loaded);
        free(world->level);
    }
    free(world);
}

const char *carom_status_text(carom_status status) {
    static const char *const texts[] = {"no error", "nothing was found", "an argument is invalid",
                                        "the ball would overlap something", "out of memory"};
    return (size_t)status < COUNT_OF(texts) ? texts[status] : "unknown status";
}

// Usage: peers DRIVER LEVEL [BOUNCES or SECONDS]
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "level/read.h"
#include "level/world.h"
#include "peers/cgal.h"
#include "peers/peers.h"
#include "sim/sim.h"

double cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

void print_bounces(long bounces, double seconds, long escapes) {
    printf("{\"seconds\": %g, \"bounces_per_second\": %g, \"escapes\": %ld}\n", seconds,
           (double)bounces / seconds, escapes);
}

#if HAVE_CGAL
static void cgal_mesh(const Level *level, double unused) {
    (void)unused;
    Points points = {0};
    ARRAY(size_t) ends = {0};
    for (size_t i = 0; i < level->walls.count; i++) {
        const Outline *outline = &level->walls.items[i].outline;
        for (size_t k = 0; k < outline_segments(outline); k++) {
            array_push(&ends, points.count + k);
            array_push(&ends, points.count + (k + 1) % outline->points.count);
        }
        for (size_t k = 0; k < outline->points.count; k++)
            array_push(&points, outline->points.items[k]);
    }
    printf("{\"triangulate_seconds\": %g}\n",
           cgal_triangulate((double *)points.items, points.count, ends.items, ends.count / 2));
    array_free(&points);
    array_free(&ends);
}
#endif

// carom's own meshing, up to a point's second bounce: the table that it flies by is built then.
static void carom_mesh_and_table(const Level *level, double unused) {
    (void)unused;
    double start = clock_seconds();
    World *world = world_from_level(level);
    Sim *sim = sim_new(world);
    sim_skip(sim, INFINITY, 2, 1);
    printf("{\"triangulate_seconds\": %g}\n", clock_seconds() - start);
    sim_free(sim);
    world_free(world);
}

static const struct {
    const char *name;
    void (*run)(const Level *level, double amount);
} drivers[] = {
    {"table", carom_mesh_and_table},
#if HAVE_CGAL
    {"cgal", cgal_mesh},
#endif
#if HAVE_EMBREE
    {"embree", embree_rays},
    {"embree16", embree_packets},
#endif
#if HAVE_CHIPMUNK
    {"chipmunk", chipmunk_disc},
    {"heap", chipmunk_heap},
#endif
};

// Only read, not meshed: memory that carom had used and freed would come cheaply to the driver.
static bool read_level(Level *level, const char *path) {
    Document document = {0};
    Findings findings = {0};
    bool good = document_read(&document, path, &findings) && document_skim(&document, &findings) &&
                level_read(level, &document, &findings) && level->balls.count;
    if (!good)
        fprintf(stderr, "peers: %s is not a level with a ball; try 'carom check'\n", path);
    findings_free(&findings);
    document_free(&document);
    return good;
}

int main(int argc, char **argv) {
    for (size_t i = 0; argc > 2 && i < COUNT_OF(drivers); i++) {
        if (strcmp(argv[1], drivers[i].name) != 0)
            continue;
        Level level = {0};
        bool good = read_level(&level, argv[2]);
        if (good)
            drivers[i].run(&level, argc > 3 ? strtod(argv[3], NULL) : 10);
        level_free(&level);
        return !good;
    }
    fputs("Usage: peers DRIVER LEVEL [BOUNCES or SECONDS]\nDrivers in this build:", stderr);
    for (size_t i = 0; i < COUNT_OF(drivers); i++)
        fprintf(stderr, " %s", drivers[i].name);
    fputs("\n", stderr);
    return 2;
}

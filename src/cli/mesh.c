#include <stdio.h>

#include "check/load.h"
#include "cli/command.h"

static const char *separator(size_t index) {
    return index ? ",\n    " : "\n    ";
}

static void print_edges(const World *world, const char *key, bool chords) {
    const Mesh *mesh = world_mesh(world);
    const HalfEdge *edges = mesh->edges;
    printf("\n  ],\n  \"%s\": [", key);
    size_t count = 0;
    for (uint32_t edge = 0; edge < 3 * mesh->triangle_count; edge++)
        if (edge < edges[edge].twin && world_edge_wall(world, edge) != NO_INDEX &&
            world_edge_is_chord(world, edge) == chords)
            printf("%s[%u, %u]", separator(count++), edges[edge].origin,
                   edges[mesh_next(edge)].origin);
}

static void print_mesh(const World *world) {
    const Mesh *mesh = world_mesh(world);
    const HalfEdge *edges = mesh->edges;
    fputs("{\n  \"vertices\": [", stdout);
    for (uint32_t i = 0; i < mesh->vertex_count; i++)
        printf("%s[%.17g, %.17g]", separator(i), mesh->vertices[i].x, mesh->vertices[i].y);
    fputs("\n  ],\n  \"triangles\": [", stdout);
    for (uint32_t edge = 0; edge < 3 * mesh->triangle_count; edge += 3)
        printf("%s[%u, %u, %u]", separator(edge), edges[edge].origin, edges[edge + 1].origin,
               edges[edge + 2].origin);
    print_edges(world, "closed", false);
    print_edges(world, "chords", true);
    puts("\n  ]\n}");
}

static int run(const Arguments *arguments) {
    Loaded *loaded = command_level(arguments);
    if (!loaded)
        return STATUS_FAILED;
    print_mesh(loaded->world);
    load_free(loaded);
    return STATUS_OK;
}

const Command command_mesh = {
    .name = "mesh",
    .operands = "LEVEL",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Print a level's triangulation as JSON",
    .details =
        "\"triangles\" (counter-clockwise), \"closed\" (the edges on straight walls) and\n"
        "\"chords\" (open edges that cover curved walls) hold indices into \"vertices\". The\n"
        "first four vertices are the corners of the frame.",
    .options = {OPTION_SET},
    .run = run,
};

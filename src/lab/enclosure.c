#include "lab/enclosure.h"

#include "check/rooms.h"

enum { CHORDS_A_TURN = 2048, FEWEST_CHORDS_A_TURN = 16, MOST_CHORDS = 400000 };

static Outline flattened(const Outline *outline, double chords_a_turn) {
    Outline flat = {.closed = outline->closed};
    size_t next_arc = 0;
    for (size_t i = 0; i < outline->points.count; i++) {
        array_push(&flat.points, outline->points.items[i]);
        if (next_arc == outline->arcs.count || outline->arcs.items[next_arc].first != i)
            continue;
        const Arc *arc = &outline->arcs.items[next_arc++];
        int chords = (int)ceil(fabs(arc->sweep) / 360 * chords_a_turn);
        for (int chord = 1; chord < chords; chord++)
            array_push(&flat.points, arc_point(arc, (double)chord / chords));
        i += arc->count - 1;
    }
    return flat;
}

static Enclosure survey(const World *flat, const Sim *sim) {
    const Mesh *mesh = world_mesh(flat);
    Rooms rooms = rooms_find(flat, &(Gaps){0}, false);
    bool *held = memory_new(rooms.areas.count, sizeof *held);
    Enclosure enclosure = {0};
    uint32_t hint = 0;
    for (int i = 0; i < sim_ball_count(sim); i++) {
        // A little way ahead, since it may start on a wall.
        BallView ball = sim_ball(sim, i);
        Vec ahead =
            vec_along(ball.position, vec_unit(ball.velocity), 1e-5 * box_diagonal(mesh->frame));
        uint32_t room = rooms_at(&rooms, mesh, ahead, &hint);
        enclosure.rooms += !held[room];
        enclosure.area += held[room] ? 0 : rooms.areas.items[room];
        held[room] = true;
    }
    for (uint32_t edge = 0; edge < 3 * mesh->triangle_count; edge++)
        if (held[rooms.of_triangle[edge / 3]] && world_edge_wall(flat, edge) != NO_INDEX)
            enclosure.perimeter += vec_distance(mesh_from(mesh, edge), mesh_to(mesh, edge));
    if (held[0])
        enclosure = (Enclosure){0};
    free(held);
    rooms_free(&rooms);
    return enclosure;
}

// The engine's own mesh covers curves too roughly for this.
Enclosure enclosure_find(const Sim *sim) {
    const WorldDef *def = world_def(sim_world(sim));
    size_t count = def->walls.count;
    if (!count)
        return (Enclosure){0};
    double turns = 1;
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < def->walls.items[i].outline.arcs.count; j++)
            turns += fabs(def->walls.items[i].outline.arcs.items[j].sweep) / 360;
    double chords = clamp(MOST_CHORDS / turns, FEWEST_CHORDS_A_TURN, CHORDS_A_TURN);
    Outline *outlines = memory_new(count, sizeof *outlines);
    WorldDef flat_def = {0};
    for (size_t i = 0; i < count; i++) {
        outlines[i] = flattened(&def->walls.items[i].outline, chords);
        array_push(&flat_def.walls, (WallDef){.outline = outlines[i]});
    }
    World *flat = world_new(flat_def);
    Enclosure enclosure = flat ? survey(flat, sim) : (Enclosure){0};
    world_free(flat);
    for (size_t i = 0; i < count; i++)
        outline_free(&outlines[i]);
    free(outlines);
    return enclosure;
}

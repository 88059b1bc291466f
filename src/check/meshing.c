#include "check/inspect.h"

World *inspect_mesh(const Level *level, Findings *findings) {
    World *world = world_from_level(level);
    if (!world)
        findings_add(findings, SEVERITY_ERROR,
                     "cut where they cross and overlap, the walls pass the limit of %s segments, "
                     "or of %s that repeat others; use fewer",
                     text_count(MESH_MAX_SEGMENTS).text,
                     text_count(2 * (size_t)MESH_MAX_SEGMENTS).text)
            ->in_text = true;
    return world;
}

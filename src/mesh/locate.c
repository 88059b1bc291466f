#include "geom/predicates.h"
#include "mesh/mesh.h"

static inline bool is_beyond(const Mesh *mesh, uint32_t edge, Vec point) {
    return orient(mesh_from(mesh, edge), mesh_to(mesh, edge), point) < 0;
}

// Steps over any edge that hides the point. Where two do, a fixed choice could circle for ever
// among constrained triangles, so a coin picks.
uint32_t mesh_locate(const Mesh *mesh, Vec point, uint32_t start) {
    if (!box_contains(mesh->frame, point))
        return MESH_NONE;
    uint32_t entry = 3 * start, coin = 1;
    if (is_beyond(mesh, entry, point))
        entry = mesh_twin(mesh, entry);
    for (;;) {
        coin = coin * 1664525 + 1013904223;
        uint32_t first = coin >> 31 ? mesh_next(entry) : mesh_previous(entry);
        uint32_t second = coin >> 31 ? mesh_previous(entry) : mesh_next(entry);
        if (is_beyond(mesh, first, point))
            entry = mesh_twin(mesh, first);
        else if (is_beyond(mesh, second, point))
            entry = mesh_twin(mesh, second);
        else
            return entry / 3;
    }
}

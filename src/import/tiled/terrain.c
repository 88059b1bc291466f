#include "import/tiled/terrain.h"

#include <string.h>

#include "import/merge.h"
#include "level/json.h"
#include "level/writer.h"
#include "mesh/mesh.h"

enum {
    MAX_MATERIALS = 1000,
    MOST_UNMERGED = MESH_MAX_SEGMENTS * 3 / 2, // corners that wait; it bounds the memory
};

Terrain terrain_new(Sketch *sketch) {
    Terrain terrain = {.sketch = sketch};
    array_push(&terrain.materials, (Material){.keys = NULL});
    array_push(&terrain.rings, (Contours){0});
    return terrain;
}

static char *keys_text(const Feature *feature) {
    cJSON *keys = cJSON_Duplicate(feature->keys, true);
    json_set(keys, "name", cJSON_CreateBool(feature->zone));
    char *text = writer_line(keys);
    cJSON_Delete(keys);
    return text;
}

uint16_t terrain_material(Terrain *terrain, const Traits *traits) {
    Material material = {.feature = traits_feature(terrain->sketch, traits, INSIDE_SOLID)};
    material.keys = keys_text(&material.feature);
    size_t index = 1;
    while (index < terrain->materials.count &&
           strcmp(terrain->materials.items[index].keys, material.keys) != 0)
        index++;
    if (index == terrain->materials.count && index <= MAX_MATERIALS) {
        array_push(&terrain->materials, material);
        array_push(&terrain->rings, (Contours){0});
        return (uint16_t)index;
    }
    cJSON_Delete(material.feature.keys);
    free(material.keys);
    if (index <= MAX_MATERIALS)
        return (uint16_t)index;
    sketch_error(terrain->sketch, NULL, "the tiles pass the limit of %s sets of roles and keys",
                 text_count(MAX_MATERIALS).text);
    return 0;
}

static bool is_in_range(const Contours *rings) {
    for (size_t i = 0; i < rings->count; i++)
        if (!contour_fits(&rings->items[i], NUMBER_LIMIT))
            return false;
    return true;
}

static void merge_all(Terrain *terrain) {
    terrain->corners = 0;
    for (size_t i = 1; i < terrain->materials.count; i++) {
        Contours *rings = &terrain->rings.items[i];
        if (terrain->pieced && is_in_range(rings)) // the sketch refuses the others
            merge_rings(rings);
        for (size_t k = 0; k < rings->count; k++)
            terrain->corners += rings->items[k].points.count;
        const Contours *loose = &terrain->materials.items[i].loose;
        for (size_t k = 0; k < loose->count; k++)
            terrain->corners += contour_segments(&loose->items[k]);
    }
    if (terrain->corners > MESH_MAX_SEGMENTS)
        sketch_refuse_segments(terrain->sketch);
}

void terrain_add_shape(Terrain *terrain, uint16_t material, Contour contour) {
    terrain->corners += contour_segments(&contour);
    double area = contour.form == CONTOUR_POINTS && contour.closed ? ring_area(&contour.points) : 0;
    if (area < 0)
        points_reverse(&contour.points);
    terrain->pieced |= area != 0;
    Contours *list =
        area != 0 ? &terrain->rings.items[material] : &terrain->materials.items[material].loose;
    array_push(list, contour);
    if (terrain->corners > MOST_UNMERGED && !sketch_failed(terrain->sketch))
        merge_all(terrain);
}

void terrain_add_sheet(Terrain *terrain, Sheet sheet) {
    sheet.order = terrain->sheets.count;
    array_push(&terrain->sheets, sheet);
}

static int compare_places(const Sheet *a, const Sheet *b) {
    const double differences[] = {a->zones - b->zones,
                                  a->offset.x - b->offset.x,
                                  a->offset.y - b->offset.y,
                                  (double)a->patch.row - b->patch.row,
                                  (double)a->patch.column - b->patch.column,
                                  a->patch.width - b->patch.width,
                                  a->patch.height - b->patch.height};
    for (size_t i = 0; i < COUNT_OF(differences); i++)
        if (differences[i] != 0)
            return differences[i] > 0 ? 1 : -1;
    return 0;
}

static int by_place(const void *a, const void *b) {
    const Sheet *first = a, *second = b;
    int order = compare_places(first, second);
    return order ? order : (first->order > second->order) - (first->order < second->order);
}

static void trace_sheet(Terrain *terrain, Tiling tiling, const Sheet *sheet) {
    for (int i = 0; i < tiling.sides; i++)
        tiling.corners[i] = vec_add(tiling.corners[i], sheet->offset);
    size_t allowance = MESH_MAX_SEGMENTS + 1;
    if (!tiling_trace(&tiling, &sheet->patch, terrain->rings.items, &allowance))
        sketch_refuse_segments(terrain->sketch);
    else if ((terrain->corners += MESH_MAX_SEGMENTS + 1 - allowance) > MOST_UNMERGED)
        merge_all(terrain);
}

static void trace_sheets(Terrain *terrain, const Tiling *tiling) {
    Sheet *sheet = terrain->sheets.items;
    size_t count = terrain->sheets.count;
    if (count)
        qsort(sheet, count, sizeof *sheet, by_place);
    for (size_t i = 0; i < count; i++, sheet++) {
        bool covered = i + 1 < count && compare_places(sheet, sheet + 1) == 0;
        terrain->pieced |= !covered && i + 1 < count && sheet->zones == sheet[1].zones;
        size_t cells = covered ? (size_t)sheet->patch.width * (size_t)sheet->patch.height : 0;
        for (size_t k = 0; k < cells; k++)
            if (!sheet[1].patch.cells[k])
                sheet[1].patch.cells[k] = sheet->patch.cells[k];
        if (!covered && !sketch_failed(terrain->sketch))
            trace_sheet(terrain, *tiling, sheet);
        free(sheet->patch.cells);
    }
    array_free(&terrain->sheets);
}

static void hand_over(Sketch *sketch, Contours *contours, Affine to_level) {
    for (size_t i = 0; i < contours->count; i++) {
        contour_transform(&contours->items[i], to_level);
        sketch_add(sketch, NULL, contours->items[i]);
    }
    array_free(contours);
}

void terrain_finish(Terrain *terrain, const Tiling *tiling, Affine to_level) {
    Sketch *sketch = terrain->sketch;
    trace_sheets(terrain, tiling);
    if (!sketch_failed(sketch))
        merge_all(terrain);
    for (size_t i = 0; i < terrain->materials.count; i++) {
        Material *material = &terrain->materials.items[i];
        Feature copy = material->feature;
        copy.keys = cJSON_Duplicate(copy.keys, true);
        sketch_begin(sketch, material->feature);
        hand_over(sketch, &terrain->rings.items[i], to_level);
        sketch_begin(sketch, copy); // these may run either way, and would make holes in the first
        hand_over(sketch, &material->loose, to_level);
        free(material->keys);
    }
    array_free(&terrain->materials);
    array_free(&terrain->rings);
}

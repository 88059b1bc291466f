// Any text is path data or has an error with a column. Its steps are written as text that reads the
// same, and as a wall it is refused or has a finite outline.
#include <assert.h>
#include <string.h>

#include "level/level.h"
#include "level/path/path_data.h"
#include "level/read.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_writing(const PathData *path) {
    char *text = path_data_text(path);
    PathData again = {0};
    PathError error;
    bool good = path_data_parse(text, &again, &error);
    char *second = path_data_text(&again);
    assert(good && strcmp(text, second) == 0);
    free(second);
    array_free(&again);
    free(text);
}

static void check_outline(const Outline *outline) {
    assert(outline->points.count >= 2);
    for (size_t i = 0; i < outline->points.count; i++)
        assert(isfinite(vec_square(outline->points.items[i])));
    size_t next = 0;
    for (size_t i = 0; i < outline->arcs.count; i++) {
        const Arc *arc = &outline->arcs.items[i];
        assert(arc->first >= next && arc->count > 0 && isfinite(vec_square(arc_point(arc, 0.5))));
        next = arc->first + arc->count;
    }
    assert(next <= outline_segments(outline));
}

static void check_wall(const char *text) {
    cJSON *root = json_parse("{\"walls\": [{\"rotate\": 30, \"one_way\": true, \"repeat\": "
                             "[{\"mirror\": [[0, 0], [1, 2]]}]}]}");
    json_set(json_find(root, "walls[0]"), "path", cJSON_CreateString(text));
    char name[] = "fuzz";
    Findings findings = {0};
    Level level;
    level_read(&level, &(Document){.name = name, .root = root}, &findings);
    for (size_t i = 0; i < level.walls.count; i++)
        check_outline(&level.walls.items[i].outline);
    level_free(&level);
    findings_free(&findings);
    cJSON_Delete(root);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = text_format("%.*s", (int)size, size ? (const char *)data : "");
    PathData path = {0};
    PathError error;
    if (!path_data_parse(text, &path, &error))
        assert(error.column >= 1 && error.column <= strlen(text) && error.message[0]);
    check_writing(&path);
    path_data_transform(&path, (Affine){{2, 1}, {0.5, -1}, {3, 3}});
    path_data_round(&path, 3);
    check_wall(text);
    array_free(&path);
    free(text);
    return 0;
}

// Tells the formats apart by their content, and hands each to its reader.
#include "import/import.h"

#include <string.h>

#include "base/file.h"
#include "import/compose.h"
#include "import/geojson.h"
#include "import/json_source.h"
#include "import/maze.h"
#include "import/projection.h"
#include "import/svg/drawing.h"
#include "import/svg/svg.h"
#include "import/tiled/tiled.h"
#include "import/tiled/tmx.h"
#include "import/unpack.h"
#include "level/lazy_json.h"

enum { TAKES_LAYER = 1, TAKES_SOLID = 2, TAKES_PROJECT = 4 };

// Whether all the options given mean something for a format.
static bool accepts(Sketch *sketch, const ImportOptions *options, const char *format, int takes) {
    if (options->layer && !(takes & TAKES_LAYER))
        sketch_error(sketch, NULL, "%s has no layers; leave out --layer", format);
    if (options->solid.count && !(takes & TAKES_SOLID))
        sketch_error(sketch, NULL, "%s has no tiles; leave out --solid", format);
    if (options->project && !(takes & TAKES_PROJECT))
        sketch_error(sketch, NULL, "%s has no longitude and latitude; leave out --project", format);
    return !sketch_failed(sketch);
}

static void read_tiled(Sketch *sketch, const cJSON *root, const ImportOptions *options) {
    if (accepts(sketch, options, "a Tiled map", TAKES_LAYER | TAKES_SOLID))
        tiled_sketch(sketch, root, options);
}

static void refuse_part_of_map(Sketch *sketch, const char *what) {
    sketch_error(sketch, NULL, "this is a %s, not a map; import a map that uses it", what);
}

static void read_json_tree(Sketch *sketch, JsonSource *json, const ImportOptions *options) {
    const cJSON *root = json->document.root;
    const char *type = json_text(root, "type", "");
    bool geographic = geojson_knows_type(cJSON_IsArray(root) ? lazy_item(root, 0) : root);
    if (!geographic && cJSON_IsArray(json_get(root, "layers"))) {
        json_source_unfold(json);
        read_tiled(sketch, json->document.root, options);
    } else if (!geographic && json_get(root, "walls")) {
        sketch_error(sketch, root, "this is a level already; it needs no import");
    } else if (strcmp(type, "tileset") == 0 || strcmp(type, "template") == 0) {
        refuse_part_of_map(sketch, type);
    } else if (!geographic && !json_get(root, "type")) {
        sketch_error(
            sketch, root,
            "this is neither a Tiled map, which has 'layers', nor GeoJSON, which has a 'type'");
    } else if (accepts(sketch, options, "GeoJSON", TAKES_PROJECT)) {
        geojson_sketch(sketch, root);
        if (!options->project && !sketch_failed(sketch))
            projection_suggest(sketch);
    }
}

static void read_json(Sketch *sketch, const Document *source, const ImportOptions *options) {
    JsonSource json;
    if (json_source_read(&json, source, sketch->findings))
        read_json_tree(sketch, &json, options);
    sketch_list_omissions(sketch);
    json_source_place(&json, sketch->findings);
    json_source_free(&json);
}

static void read_xml(Sketch *sketch, const Document *source, const ImportOptions *options) {
    Element *root = xml_parse(source, sketch->findings);
    if (!root)
        return;
    if (svg_is(root, "svg")) {
        if (accepts(sketch, options, "SVG", TAKES_LAYER))
            svg_sketch(sketch, root, options->layer);
    } else if (xml_is(root, "map")) {
        cJSON *map = tmx_to_json(root);
        read_tiled(sketch, map, options);
        tmx_place(sketch->findings);
        cJSON_Delete(map);
    } else if (xml_is(root, "tileset") || xml_is(root, "template")) {
        refuse_part_of_map(sketch, root->name);
    } else {
        xml_place(sketch_error(sketch, NULL, "this XML starts with <%.40s>, not <svg> or <map>",
                               root->name),
                  root);
    }
    xml_free(root);
}

static void expand(Document *source, Findings *findings) {
    Text text = {0};
    const char *fault = unpack("gzip", source->text, source->size, DOCUMENT_MAX_BYTES, &text);
    if (fault)
        findings_add(findings, SEVERITY_ERROR, "%s", fault);
    else if (text.count > DOCUMENT_MAX_BYTES)
        findings_add(findings, SEVERITY_ERROR, "expanded, the file is past the limit of %d MiB",
                     DOCUMENT_MAX_BYTES >> 20);
    free(source->text);
    source->size = text.count;
    source->text = text_take(&text);
}

static bool is_json(const Document *source) {
    const char *text = source->text + syntax_mark_length(source->text);
    text += strspn(text, " \t\r\n\x1e");
    return *text == '{' || *text == '[' || (strchr(text, '{') && strchr(text, '"')) ||
           strlen(source->text) < source->size; // its parser explains UTF-16
}

static void read_source(Sketch *sketch, Document *source, const ImportOptions *options) {
    if (unpack_is_gzip(source->text, source->size))
        expand(source, sketch->findings);
    if (sketch_failed(sketch))
        return;
    if (strspn(source->text, " \t\r\n") == source->size)
        sketch_error(sketch, NULL, "the file is empty");
    else if (xml_is_xml(source))
        read_xml(sketch, source, options);
    else if (is_json(source))
        read_json(sketch, source, options);
    else if (!maze_is_maze(source->text))
        sketch_error(sketch, NULL,
                     "this is not SVG, a Tiled map, GeoJSON, or a maze typed with # or with + - |");
    else if (accepts(sketch, options, "a maze", 0))
        maze_sketch(sketch, source->text);
    sketch_list_omissions(sketch);
}

// Of lake.geojson.gz too, it is lake.
static char *level_name(const Document *source) {
    char *stem = file_stem(source->name);
    if (!unpack_is_gzip(source->text, source->size))
        return stem;
    char *inner = file_stem(stem);
    free(stem);
    return inner;
}

char *import_level(Document *source, ImportOptions options, Findings *findings) {
    char *name = level_name(source);
    Sketch sketch = sketch_new(name, findings);
    free(name);
    read_source(&sketch, source, &options);
    if (!sketch_failed(&sketch) && !sketch.contours.count)
        sketch_error(&sketch, NULL, "there are no lines or shapes to make walls of");
    if (!sketch_failed(&sketch) && options.project)
        projection_apply(&sketch);
    if (!sketch_failed(&sketch) && options.border)
        compose_border(&sketch);
    document_place(source, findings);
    char *text = sketch_failed(&sketch) ? NULL : compose_level(&sketch);
    sketch_free(&sketch);
    return text;
}

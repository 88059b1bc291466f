#include "import/compose.h"

#include <string.h>

#include "check/load.h"
#include "import/start.h"
#include "import/straighten.h"
#include "import/winding.h"
#include "level/read.h"
#include "level/writer.h"

// As shares of the drawing's diagonal:
#define BORDER_MARGIN 0.05
#define ROUGH_CURVE 2e-4 // how near chords keep to a curve, to tell inside from outside

enum { DIGITS = 12 }; // that are kept of the largest coordinate; the rest is noise from transforms

void compose_border(Sketch *sketch) {
    Box box = sketch->bounds;
    if (box_is_empty(sketch->page))
        box = box_grow(box, text_round(BORDER_MARGIN * box_diagonal(box),
                                       2 - (int)floor(log10(box_diagonal(box)))));
    else
        box = box_include(box_include(box, sketch->page.low), sketch->page.high);
    cJSON *keys = cJSON_CreateObject();
    cJSON_AddStringToObject(keys, "name", "border");
    sketch_begin(sketch, (Feature){.keys = keys});
    sketch_add(sketch, NULL, contour_of_box(box, vec(0, 0)));
    sketch->bordered = true;
}

static void tidy_contours(Sketch *sketch) {
    Box box = sketch->bounds;
    double largest = greater(greater(-box.low.x, box.high.x), greater(-box.low.y, box.high.y));
    int decimals = (int)clamp(DIGITS - ceil(log10(largest)), 0, 22);
    for (size_t i = 0; i < sketch->contours.count; i++) {
        if (!sketch->exact)
            contour_round(&sketch->contours.items[i], decimals);
        contour_flatten(&sketch->contours.items[i], ROUGH_CURVE * box_diagonal(sketch->bounds));
    }
}

// One contour of a feature.
typedef struct {
    Contour *contour;
    double area;
    bool hole;
} Part;

static void find_holes(const Feature *feature, Part *parts) {
    Probes probes = {0};
    for (size_t i = 0; i < feature->count; i++) {
        const Points *ring = &parts[i].contour->points;
        parts[i].area = ring_area(ring);
        array_push(&probes.all, (Probe){vec_lerp(ring->items[0], ring->items[1], 0.5), i,
                                        .winding = parts[i].area > 0 ? 1 : -1});
    }
    probes_sort(&probes);
    for (size_t i = 0; i < feature->count; i++, probes.met.count = 0)
        if (parts[i].contour->closed)
            probes_wind(&probes, &parts[i].contour->points, i);
    for (size_t i = 0; i < feature->count; i++)
        parts[probes.all.items[i].owner].hole =
            !feature_covers(feature, probes.all.items[i].winding);
    probes_free(&probes);
}

static int largest_first(const void *a, const void *b) {
    const Part *first = a, *second = b;
    double larger = fabs(second->area) - fabs(first->area);
    return larger != 0 ? (larger > 0) - (larger < 0)
                       : (first->contour > second->contour) - (first->contour < second->contour);
}

// A hole has no fill. In a zone it is a plain zone, which wins by coming later.
static cJSON *new_object(const Feature *feature, const Part *part, bool filled) {
    bool bare = !feature->keys || (feature->zone && part->hole);
    cJSON *object = bare ? cJSON_CreateObject() : cJSON_Duplicate(feature->keys, true);
    if (!filled || part->hole || !part->contour->closed)
        json_set(object, "fill", NULL);
    contour_write(part->contour, object);
    if (feature->zone)
        json_set(object, "closed", NULL);
    return object;
}

static void write_feature(const Sketch *sketch, const Feature *feature, cJSON *list) {
    Part *parts = memory_new(feature->count, sizeof *parts);
    for (size_t i = 0; i < feature->count; i++)
        parts[i].contour = feature_contour(sketch, feature, i);
    if (feature->count > 1 && (feature->zone || json_get(feature->keys, "fill"))) {
        find_holes(feature, parts);
        if (feature->zone)
            qsort(parts, feature->count, sizeof *parts, largest_first);
    }
    // A level's fill covers holes too, and those of a solid are where the ball plays.
    bool filled = true;
    for (size_t i = 0; i < feature->count; i++)
        filled &= !parts[i].hole || feature->zone || feature->inside == INSIDE_FIELD;
    for (size_t i = 0; i < feature->count; i++)
        cJSON_AddItemToArray(list, new_object(feature, &parts[i], filled));
    free(parts);
}

static void write_lists(const Sketch *sketch, cJSON *root) {
    cJSON *walls = cJSON_AddArrayToObject(root, "walls");
    cJSON *zones = cJSON_AddArrayToObject(root, "zones");
    for (size_t i = 0; i < sketch->features.count; i++) {
        const Feature *feature = &sketch->features.items[i];
        write_feature(sketch, feature, feature->zone ? zones : walls);
    }
    if (!zones->child)
        json_set(root, "zones", NULL);
    json_set(root, "balls", cJSON_Duplicate(sketch->balls, true));
}

static void add_balls(Sketch *sketch) {
    cJSON *ball;
    if (!sketch->balls->child) {
        cJSON_AddItemToArray(sketch->balls, start_new_ball(sketch));
    } else if (level_kind_of(sketch->keys) == LEVEL_SANDBOX) {
        cJSON_ArrayForEach (ball, sketch->balls) {
            start_launch(ball, vec_square(box_size(sketch->bounds)) / 2);
        }
    }
}

static bool is_about_segments(const Findings *faults) {
    return faults->errors && strstr(findings_worst(faults)->message, "segments");
}

static void refuse(const Findings *faults, Findings *findings) {
    findings_add(
        findings, SEVERITY_ERROR, "cannot make a level of it: %s%s",
        findings_worst(faults)->message,
        is_about_segments(faults) ? "; a curve counts as dozens, so simplify the paths first" : "");
}

// The level's text, or NULL. The reader has the last word on keys and limits.
static char *write_level(Sketch *sketch) {
    cJSON *root = cJSON_Duplicate(sketch->keys, true);
    write_lists(sketch, root);
    Level level;
    Findings faults = {0};
    bool good = level_read(&level, &(Document){.name = (char[]){""}, .root = root}, &faults);
    level_free(&level);
    char *text = good ? writer_text(root) : NULL;
    cJSON_Delete(root);
    if (is_about_segments(&faults) && straighten_beziers(sketch))
        text = write_level(sketch);
    else if (!good)
        refuse(&faults, sketch->findings);
    findings_free(&faults);
    return text;
}

// Each value but the first follows a comma or an opening bracket.
static bool has_few_values(const char *text, size_t size) {
    size_t marks = 1;
    for (size_t i = 0; i < size; i++)
        marks += (text[i] == ',') | (text[i] == '[') | (text[i] == '{');
    return marks <= DOCUMENT_MAX_VALUES ||
           syntax_check(text, size, (SyntaxOutput){0}) == SYNTAX_GOOD;
}

// A ball that the source placed may be in a wall.
static void check_text(const char *text, bool placed_balls, Findings *findings) {
    size_t size = strlen(text);
    if (size > DOCUMENT_MAX_BYTES || !has_few_values(text, size)) {
        findings_add(findings, SEVERITY_ERROR,
                     "the level would be larger than the limit of %d MiB or %s JSON values",
                     DOCUMENT_MAX_BYTES >> 20, text_count(DOCUMENT_MAX_VALUES).text);
    } else if (placed_balls) {
        Loaded *loaded = load_text("", text, size);
        if (!loaded->world)
            refuse(&loaded->findings, findings);
        load_free(loaded);
    }
}

char *compose_level(Sketch *sketch) {
    bool placed_balls = sketch->balls->child;
    tidy_contours(sketch);
    add_balls(sketch);
    if (sketch_failed(sketch))
        return NULL;
    if (straighten_is_needed(sketch))
        straighten_beziers(sketch);
    char *text = write_level(sketch);
    if (text)
        check_text(text, placed_balls, sketch->findings);
    if (!sketch_failed(sketch))
        return text;
    free(text);
    return NULL;
}

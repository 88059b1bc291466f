#include "import/sketch.h"

#include <string.h>

#include "mesh/mesh.h"

enum { MOST_NAMES = 40, LONGEST_NAME = 60 };

Sketch sketch_new(const char *name, Findings *findings) {
    Sketch sketch = {cJSON_CreateObject(), cJSON_CreateArray(), .bounds = box_empty(),
                     .page = box_empty(), .findings = findings};
    cJSON_AddStringToObject(sketch.keys, "name", name);
    return sketch;
}

void sketch_free(Sketch *sketch) {
    cJSON_Delete(sketch->keys);
    cJSON_Delete(sketch->balls);
    for (size_t i = 0; i < sketch->features.count; i++)
        cJSON_Delete(sketch->features.items[i].keys);
    array_free(&sketch->features);
    contours_free(&sketch->contours);
}

void sketch_begin(Sketch *sketch, Feature feature) {
    if (sketch->features.count && !sketch->features.items[sketch->features.count - 1].count)
        cJSON_Delete(array_pop(&sketch->features).keys);
    feature.first = sketch->contours.count;
    array_push(&sketch->features, feature);
}

void sketch_refuse_segments(Sketch *sketch) {
    sketch_error(sketch, NULL, "its lines pass the limit of %s segments; simplify them first",
                 text_count(MESH_MAX_SEGMENTS).text);
}

static bool admits(Sketch *sketch, const cJSON *node, const Contour *contour) {
    if (sketch_failed(sketch)) // no level will be made
        return false;
    if (!contour_fits(contour, NUMBER_LIMIT))
        sketch_error(sketch, node, "a coordinate is past the limit of 1e12 in size");
    else if (box_diagonal(contour_bounds(contour)) == 0)
        sketch_omit(sketch, node, "lines of no length", NULL);
    else if (sketch->features.items[sketch->features.count - 1].zone && !contour->closed)
        sketch_omit(sketch, node, "open lines with a zone's role, which needs an area", NULL);
    else if ((sketch->segments += contour_segments(contour)) > MESH_MAX_SEGMENTS)
        sketch_refuse_segments(sketch);
    else
        return true;
    return false;
}

void sketch_add(Sketch *sketch, const cJSON *node, Contour contour) {
    if (!admits(sketch, node, &contour)) {
        contour_free(&contour);
        return;
    }
    Box box = contour_bounds(&contour);
    sketch->bounds = box_include(box_include(sketch->bounds, box.low), box.high);
    array_push(&sketch->contours, contour);
    sketch->features.items[sketch->features.count - 1].count++;
}

Finding *sketch_error(Sketch *sketch, const cJSON *node, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *message = text_vformat(format, values);
    va_end(values);
    Reference within = sketch->within;
    Finding *finding = within.node ? findings_add(sketch->findings, SEVERITY_ERROR, "in '%s': %s",
                                                  within.name, message)
                                   : findings_add(sketch->findings, SEVERITY_ERROR, "%s", message);
    finding->node = within.node ? within.node : node;
    free(message);
    return finding;
}

static void add_name(Omission *omission, const char *name) {
    for (size_t i = 0; i < omission->names.count; i++)
        if (strncmp(omission->names.items[i], name, LONGEST_NAME) == 0)
            return;
    if (omission->names.count < MOST_NAMES)
        array_push(&omission->names, text_format("%.*s", LONGEST_NAME, name));
    else
        omission->more_names = true;
}

Finding *sketch_omit(Sketch *sketch, const cJSON *node, const char *what, const char *name) {
    Finding *finding = &sketch->findings->overflow; // only the first of a kind is placed
    size_t i = 0;
    while (i < sketch->omissions.count && strcmp(sketch->omissions.items[i].what, what) != 0)
        i++;
    if (i == sketch->omissions.count) {
        if (sketch->findings->warnings >= MAX_FINDINGS)
            return findings_add(sketch->findings, SEVERITY_WARNING, "%s", what);
        array_push(&sketch->omissions,
                   (Omission){text_copy(what), .finding = sketch->findings->list.count});
        finding = findings_add(sketch->findings, SEVERITY_WARNING, "%s", what);
        finding->node = sketch->within.node ? sketch->within.node : node;
    }
    sketch->omissions.items[i].count++;
    if (name && *name)
        add_name(&sketch->omissions.items[i], name);
    return finding;
}

void sketch_list_omissions(Sketch *sketch) {
    for (size_t i = 0; i < sketch->omissions.count; i++) {
        Omission *omission = &sketch->omissions.items[i];
        Text message = {0};
        text_add(&message, "left out (%s): %s", text_count(omission->count).text, omission->what);
        for (size_t k = 0; k < omission->names.count; k++) {
            text_add(&message, "%s '%s'", k ? "," : ":", omission->names.items[k]);
            free((char *)omission->names.items[k]);
        }
        text_add(&message, "%s", omission->more_names ? " and more" : "");
        Finding *finding = &sketch->findings->list.items[omission->finding];
        free(finding->message);
        finding->message = text_safe(message.items);
        array_free(&message);
        array_free(&omission->names);
        free(omission->what);
    }
    array_free(&sketch->omissions);
}

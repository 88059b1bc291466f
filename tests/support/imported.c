#include "support/imported.h"

#include "support/quoted.h"

Loaded *imported(const char *text, ImportOptions options, const char *says) {
    Document source;
    Findings findings = {0};
    char *proper = quoted(text);
    document_from_text(&source, "source", proper, strlen(proper));
    char *level = import_level(&source, options, &findings);
    bool said = !says;
    for (size_t i = 0; !said && i < findings.list.count; i++) {
        char *headline = finding_headline(&findings.list.items[i], "");
        said = strstr(headline, says);
        free(headline);
    }
    if (!said || (!says && !level))
        document_report(&source, &findings, stderr);
    check(said, "nothing says '%s'", says);
    Loaded *loaded = level ? load_text("level", level, strlen(level)) : NULL;
    check(!loaded || loaded->world, "the imported level does not load");
    free(level);
    free(proper);
    findings_free(&findings);
    document_free(&source);
    return loaded;
}

ImportOptions solid_option(const char **name) {
    return (ImportOptions){.solid = {name, 1, 1}};
}

const Wall *imported_wall(const Loaded *loaded, size_t index) {
    check(loaded && index < loaded->level.walls.count, "there is no wall %zu", index);
    return &loaded->level.walls.items[index];
}

const Outline *imported_outline(const Loaded *loaded, size_t index) {
    return &imported_wall(loaded, index)->outline;
}

Vec imported_ball(const Loaded *loaded) {
    check(loaded && loaded->level.balls.count == 1, "there is not one ball");
    return loaded->level.balls.items[0].position;
}

// JSON without its blanks, to free().
static char *squeezed(const char *json) {
    char *text = quoted(json), *end = text;
    for (const char *at = text; *at; at++)
        if (*at != ' ' && *at != '\n')
            *end++ = *at;
    *end = 0;
    return text;
}

bool imported_text_has(const Loaded *loaded, const char *text) {
    check(loaded, "there is no level");
    char *whole = squeezed(loaded->document.text), *part = squeezed(text);
    bool has = strstr(whole, part);
    free(whole);
    free(part);
    return has;
}

void check_corners(const Loaded *loaded, size_t index, const Vec *corners, size_t count, int line) {
    const Outline *outline = imported_outline(loaded, index);
    check(outline->closed && outline->points.count == count,
          "line %d: wall %zu has %zu points in %s", line, index, outline->points.count,
          loaded->document.text);
    for (size_t i = 0; i < count; i++) {
        double nearest = INFINITY;
        for (size_t k = 0; k < count; k++)
            nearest = lesser(nearest, vec_distance(corners[i], outline->points.items[k]));
        check(nearest < 1e-8, "line %d: wall %zu lacks (%g, %g) in %s", line, index, corners[i].x,
              corners[i].y, loaded->document.text);
    }
}

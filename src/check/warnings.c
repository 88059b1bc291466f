#include "check/warnings.h"

#include "check/inspect.h"
#include "check/tee.h"
#include "check/variant.h"

static void inspect_next(Loaded *loaded) {
    const Level *level = &loaded->level;
    const char *name = level_next(level);
    if (!name)
        return;
    Loaded *next = load_beside(loaded, name);
    const char *fault =
        !next->document.text
            ? "cannot be found or read; give a file from this one's folder, or a bundled level"
        : !next->world                    ? "has errors; check that file too"
        : next->level.kind != level->kind ? "is another kind of level; name one of this kind"
                                          : NULL;
    if (fault)
        findings_add(&loaded->findings, SEVERITY_WARNING, "the next level, '%.80s', %s", name,
                     fault)
            ->path = text_format("%s.next", level_kind_key(level->kind));
    load_free(next);
}

void load_add_warnings_reporting(Loaded *loaded, Reporter reporter) {
    if (!loaded->world)
        return;
    inspect_next(loaded);
    inspect_strays(loaded->world, &loaded->findings);
    inspect_ways_out(loaded->world, &loaded->findings, reporter);
    inspect_goals(loaded->world, &loaded->findings);
    inspect_tee(loaded->world, &loaded->findings);
    inspect_lesson(loaded->world, &loaded->findings);
    inspect_variants(loaded);
    load_place_findings(loaded);
}

void load_add_warnings(Loaded *loaded) {
    load_add_warnings_reporting(loaded, (Reporter){0});
}

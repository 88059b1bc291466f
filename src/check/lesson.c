#include "check/inspect.h"
#include "sim/sim.h"

static int last_quoted(const char *text, int own, int last) {
    for (Blank blank; text && lesson_find_blank(text, &blank); text = blank.end)
        last = (int)greater(last, blank.bounce ? blank.bounce : own);
    return last;
}

// The last bounce that a step depends on, or 0.
static int last_needed(const LessonStep *step) {
    bool own = step->ask != QUANTITY_NONE || step->show == SHOW_DIAGRAM || step->bounce > 1;
    int last = last_quoted(step->text, step->bounce, own ? step->bounce : 0);
    for (size_t i = 0; i < step->choices.count; i++)
        last = last_quoted(step->choices.items[i], step->bounce, last);
    return last_quoted(step->explain, step->bounce, last);
}

void inspect_lesson(const World *world, Findings *findings) {
    const Lesson *lesson = &world_level(world)->lesson;
    if (lesson->steps.count == 0)
        return;
    Sim *sim = sim_new(world);
    bool more = true;
    for (size_t i = 0; i < lesson->steps.count; i++) {
        uint64_t needed = (uint64_t)last_needed(&lesson->steps.items[i]);
        if (more && sim_bounces(sim) < needed)
            more = sim_skip(sim, INFINITY, needed, 1);
        if (sim_bounces(sim) >= needed)
            continue;
        Finding *finding = findings_add(
            findings, SEVERITY_WARNING,
            "this step needs bounce %llu, but the level has only %llu; name an earlier one, or "
            "change the ball",
            (unsigned long long)needed, (unsigned long long)sim_bounces(sim));
        finding_mark(findings, finding, "lesson.steps", (int)i, box_center(world_bounds(world)));
    }
    sim_free(sim);
}

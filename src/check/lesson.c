#include "check/inspect.h"
#include "study/facts.h"

// Why a level may lack a quantity, though it has the bounce. It has all the others.
static const char NEVER_STOPS[] = "the ball does not stop within 200 more bounces; give it a "
                                  "\"distance\", friction or a wall that stops it";
static const char NO_DISTANCE[] = "the ball has no \"distance\"; give it one";
static const char NO_RISE[] = "the ball does not rise against gravity after that bounce; name "
                              "another bounce, or add \"gravity\"";
static const char *const lacks[QUANTITY_COUNT] = {
    [QUANTITY_DISTANCE] = NO_DISTANCE, [QUANTITY_LEFT] = NO_DISTANCE,  [QUANTITY_PEAK] = NO_RISE,
    [QUANTITY_END] = NEVER_STOPS,      [QUANTITY_IMAGE] = NEVER_STOPS,
};

typedef struct {
    Quantity quantity; // QUANTITY_NONE if only the bounce is needed
    int bounce;
} Need;

typedef ARRAY(Need) Needs;

typedef struct {
    int bounce;
    Facts facts;
} Known;

// What has been found out about a level, so that no step runs it again for the same thing.
typedef struct {
    const World *world;
    Sim *sim;
    bool more; // whether `sim` may bounce again
    ARRAY(Known) known;
} Survey;

static void add_quoted(Needs *needs, const char *text, int own) {
    for (Blank blank; text && lesson_find_blank(text, &blank); text = blank.end)
        array_push(needs, (Need){blank.quantity, blank.bounce ? blank.bounce : own});
}

static Needs list_needs(const LessonStep *step) {
    Needs needs = {0};
    if (step->ask != QUANTITY_NONE || step->show == SHOW_DIAGRAM || step->bounce > 1)
        array_push(&needs, (Need){step->ask, step->bounce});
    add_quoted(&needs, step->text, step->bounce);
    for (size_t i = 0; i < step->choices.count; i++)
        add_quoted(&needs, step->choices.items[i], step->bounce);
    add_quoted(&needs, step->explain, step->bounce);
    return needs;
}

static bool has_bounce(Survey *survey, int bounce) {
    if (survey->more && sim_bounces(survey->sim) < (uint64_t)bounce)
        survey->more = sim_skip(survey->sim, INFINITY, (uint64_t)bounce, 1);
    return sim_bounces(survey->sim) >= (uint64_t)bounce;
}

static bool has_quantity(Survey *survey, Need need) {
    for (size_t i = 0; i < survey->known.count; i++)
        if (survey->known.items[i].bounce == need.bounce)
            return value_is_known(facts_value(&survey->known.items[i].facts, need.quantity));
    Known found = {.bounce = need.bounce};
    if (!facts_find(survey->world, need.bounce, &found.facts))
        return false;
    array_push(&survey->known, found);
    return value_is_known(facts_value(&found.facts, need.quantity));
}

// NULL if the need is met.
static Finding *warn_unless_met(Survey *survey, Need need, Findings *findings) {
    if (!has_bounce(survey, need.bounce))
        return findings_add(findings, SEVERITY_WARNING,
                            "this step needs bounce %d, but the level has only %llu; name an "
                            "earlier one, or change the ball",
                            need.bounce, (unsigned long long)sim_bounces(survey->sim));
    if (lacks[need.quantity] && !has_quantity(survey, need))
        return findings_add(findings, SEVERITY_WARNING, "this step needs {%s} of bounce %d, but %s",
                            quantity_names[need.quantity], need.bounce, lacks[need.quantity]);
    return NULL;
}

void inspect_lesson(const World *world, Findings *findings) {
    const Lesson *lesson = &world_level(world)->lesson;
    if (lesson->steps.count == 0)
        return;
    Survey survey = {world, sim_new(world), .more = true};
    for (size_t step = 0; step < lesson->steps.count; step++) {
        Needs needs = list_needs(&lesson->steps.items[step]);
        Finding *finding = NULL;
        for (size_t i = 0; i < needs.count && !finding; i++)
            finding = warn_unless_met(&survey, needs.items[i], findings);
        if (finding)
            finding_mark(findings, finding, "lesson.steps", (int)step,
                         box_center(world_bounds(world)));
        array_free(&needs);
    }
    array_free(&survey.known);
    sim_free(survey.sim);
}

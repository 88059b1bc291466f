#include "check/inspect.h"
#include "study/survey.h"

// Why a level may lack a quantity, though it has the bounce. It has all the others.
static const char NEVER_STOPS[] = "the ball does not stop within 200 more bounces; give it a "
                                  "\"distance\", friction or a wall that stops it";
static const char NO_DISTANCE[] = "the ball has no \"distance\"; give it one";
static const char NO_RISE[] = "the ball does not rise against gravity after that bounce; name "
                              "another bounce, or add \"gravity\"";
static const char NO_OTHER[] = "that is no collision of two discs; name another bounce";
static const char *const lacks[QUANTITY_COUNT] = {
    [QUANTITY_DISTANCE] = NO_DISTANCE,
    [QUANTITY_LEFT] = NO_DISTANCE,
    [QUANTITY_PEAK] = NO_RISE,
    [QUANTITY_END] = NEVER_STOPS,
    [QUANTITY_IMAGE] = NEVER_STOPS,
    [QUANTITY_OTHER_MASS] = NO_OTHER,
    [QUANTITY_OTHER_POSITION] = NO_OTHER,
    [QUANTITY_OTHER_INCOMING] = NO_OTHER,
    [QUANTITY_OTHER_OUTGOING] = NO_OTHER,
    [QUANTITY_MOMENTUM] = NO_OTHER,
};

typedef struct {
    Quantity quantity; // QUANTITY_NONE if only the bounce is needed
    int bounce;
} Need;

typedef ARRAY(Need) Needs;

// A survey runs the level from its start for each bounce. To count them, one run will do.
typedef struct {
    Survey survey;
    Sim *sim;
    bool more; // whether `sim` may bounce again
} Inquiry;

static void add_named(Needs *needs, const char *expression, int own) {
    Names names = expression ? expression_names(expression, &quantity_scope) : (Names){0};
    for (size_t i = 0; i < names.count; i++) {
        Name name = names.items[i];
        array_push(needs, (Need){quantity_named(name), name.index ? name.index : own});
    }
    array_free(&names);
}

static void add_quoted(Needs *needs, const char *text, int own) {
    for (Blank blank; text && blank_find(text, &blank); text = blank.end)
        add_named(needs, blank.expression, own);
}

static Needs list_needs(const LessonStep *step) {
    Needs needs = {0};
    add_named(&needs, step->ask, step->bounce);
    if (step->show == SHOW_DIAGRAM || step->bounce > 1)
        array_push(&needs, (Need){QUANTITY_NONE, step->bounce});
    add_quoted(&needs, step->text, step->bounce);
    for (size_t i = 0; i < step->choices.count; i++)
        add_quoted(&needs, step->choices.items[i], step->bounce);
    add_quoted(&needs, step->hint, step->bounce);
    add_quoted(&needs, step->explain, step->bounce);
    for (size_t i = 0; i < step->marks.count; i++) {
        const LessonMark *mark = &step->marks.items[i];
        add_named(&needs, mark->at ? mark->at : "hit", step->bounce);
        add_named(&needs, mark->arrow, step->bounce);
        add_quoted(&needs, mark->label, step->bounce);
    }
    return needs;
}

static bool has_bounce(Inquiry *inquiry, int bounce) {
    if (inquiry->more && sim_bounces(inquiry->sim) < (uint64_t)bounce)
        inquiry->more = sim_skip(inquiry->sim, INFINITY, (uint64_t)bounce, 1);
    return sim_bounces(inquiry->sim) >= (uint64_t)bounce;
}

static bool has_quantity(Inquiry *inquiry, Need need) {
    const Facts *facts = survey_facts(&inquiry->survey, need.bounce);
    return facts && value_is_known(facts_value(facts, need.quantity));
}

// NULL if the need is met.
static Finding *warn_unless_met(Inquiry *inquiry, Need need, Findings *findings) {
    if (!has_bounce(inquiry, need.bounce))
        return findings_add(findings, SEVERITY_WARNING,
                            "this step needs bounce %d, but the level has only %llu; name an "
                            "earlier one, or change the ball",
                            need.bounce, (unsigned long long)sim_bounces(inquiry->sim));
    if (lacks[need.quantity] && !has_quantity(inquiry, need))
        return findings_add(findings, SEVERITY_WARNING, "this step needs {%s} of bounce %d, but %s",
                            quantity_name(need.quantity), need.bounce, lacks[need.quantity]);
    return NULL;
}

static Finding *inspect_step(Inquiry *inquiry, const LessonStep *step, Findings *findings) {
    Needs needs = list_needs(step);
    Finding *finding = NULL;
    for (size_t i = 0; i < needs.count && !finding; i++)
        finding = warn_unless_met(inquiry, needs.items[i], findings);
    array_free(&needs);
    if (finding || !step->ask || quantity_alone(step->ask))
        return finding;
    Context context = survey_context(&inquiry->survey, step->bounce);
    if (value_is_known(context_value(&context, step->ask)))
        return NULL;
    return findings_add(findings, SEVERITY_WARNING,
                        "this step's \"ask\" has no value; it may divide by 0, or take the root of "
                        "a negative number");
}

void inspect_lesson(const World *world, Findings *findings) {
    const Lesson *lesson = &world_level(world)->lesson;
    if (lesson->steps.count == 0)
        return;
    Inquiry inquiry = {{.world = world}, sim_new(world), .more = true};
    for (size_t step = 0; step < lesson->steps.count; step++) {
        Finding *finding = inspect_step(&inquiry, &lesson->steps.items[step], findings);
        if (finding)
            finding_mark(findings, finding, "lesson.steps", (int)step,
                         box_center(world_bounds(world)));
    }
    survey_free(&inquiry.survey);
    sim_free(inquiry.sim);
}

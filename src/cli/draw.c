#include <stdio.h>

#include "base/file.h"
#include "check/load.h"
#include "cli/graphics.h"
#include "cli/progress_line.h"
#include "draw/film.h"
#include "draw/teach/reflection.h"
#include "draw/teach/sheet.h"

enum { DEFAULT_BOUNCES = 20, DEFAULT_SECONDS = 60, MAX_BOUNCES = 1000000 };
enum { FILM_SECONDS = 6, LONGEST_FILM = 120, STAGE_SECONDS = 2 };
enum { VIEW_REFRACTION = 5 }; // its place among the choices of --view

typedef struct {
    uint64_t diagram; // 0 for the level
    bool refraction;  // that number counts refractions, not bounces
    Show show;
    int stage; // or STAGE_UNSET
    bool worksheet;
    Run run;
    PaperStyle style;
} Request;

static void refuse_options(const Arguments *arguments, const char *const names[3],
                           const char *why) {
    for (int i = 0; i < 3; i++)
        if (option_given(arguments, names[i]))
            command_usage_error(arguments->command, "--%s %s", names[i], why);
}

static PaperStyle read_style(const Arguments *arguments) {
    PaperStyle style = option_paper_style(arguments);
    style.page_seconds = option_given(arguments, "diagram") ? STAGE_SECONDS : FILM_FRAME_SECONDS;
    if (!paper_format_of(option_text(arguments, "output"), &style.format))
        command_usage_error(arguments->command,
                            "-o takes a picture's name, which ends in .svg, .png, .pdf or .gif");
    return style;
}

static Request read_request(const Arguments *arguments) {
    PaperStyle style = read_style(arguments);
    bool limited = option_given(arguments, "bounces") || option_given(arguments, "time");
    bool refraction = option_choice(arguments, "view") == VIEW_REFRACTION;
    Request request = {
        .diagram = (uint64_t)option_integer(arguments, "diagram", 1, 100LL * MAX_BOUNCES, 0),
        .refraction = refraction,
        .show = refraction ? SHOW_DIAGRAM : (Show)(SHOW_DIAGRAM + option_choice(arguments, "view")),
        .stage = (int)option_integer(arguments, "stage", 0, 99, STAGE_UNSET),
        .worksheet = option_given(arguments, "worksheet"),
        .run = {option_number(arguments, "time", 0, 1e12, limited ? INFINITY : DEFAULT_SECONDS),
                (uint64_t)option_integer(arguments, "bounces", 0, MAX_BOUNCES,
                                         limited ? MAX_BOUNCES : -1),
                .mesh = option_given(arguments, "mesh")},
        .style = style};
    if (style.format == PAPER_GIF && !request.diagram)
        request.run.until = option_number(arguments, "time", 0, LONGEST_FILM,
                                          limited ? LONGEST_FILM : FILM_SECONDS);
    if (request.diagram)
        refuse_options(arguments, (const char *[]){"bounces", "time", "mesh"},
                       "is for the level's picture, not for --diagram");
    else
        refuse_options(arguments, (const char *[]){"view", "stage", "worksheet"},
                       "needs --diagram N");
    if (request.worksheet && (refraction || request.show != SHOW_DIAGRAM))
        command_usage_error(arguments->command, "--worksheet is only for the reflection");
    if (request.worksheet && request.stage >= STAGE_TURN)
        command_usage_error(arguments->command,
                            "a worksheet leaves the answer out, so its --stage is at most %d",
                            STAGE_TURN - 1);
    return request;
}

static void draw_level(Paper *paper, const Loaded *loaded, Run run) {
    if (run.bounces == UINT64_MAX) {
        uint64_t balls = 0;
        for (size_t i = 0; i < loaded->level.balls.count; i++)
            balls += loaded->level.balls.items[i].copies;
        run.bounces = balls <= DEFAULT_BOUNCES / 2 ? DEFAULT_BOUNCES : 2 * balls;
    }
    Diagram *diagram = level_diagram(loaded->world, run);
    sheet_picture(paper, diagram, loaded->level.name);
    diagram_free(diagram);
}

static const char *event_noun(const Request *request) {
    return request->refraction ? "refraction" : "bounce";
}

// NULL, with a message, if the run has no such event.
static Sim *find_event(const World *world, const Request *request, Event *event) {
    Sim *sim =
        (request->refraction ? refraction_find : bounce_lead_in)(world, request->diagram, event);
    if (sim)
        return sim;
    Sim *other = request->refraction ? NULL : refraction_find(world, request->diagram, event);
    fprintf(stderr, "carom draw: error: there is no %s %llu; %s\n", event_noun(request),
            (unsigned long long)request->diagram,
            other ? "for that refraction, add --view refraction" : "'carom trace' lists them");
    if (other)
        sim_free(other);
    return NULL;
}

// False, with a message, if the level has no such bounce or the bounce no such stage.
static bool draw_diagram(Paper *paper, const Loaded *loaded, const Request *request,
                         const char *title) {
    Event event;
    Sim *sim = find_event(loaded->world, request, &event);
    if (!sim)
        return false;
    Diagram *diagram = diagram_open(request->show, sim, event.ball, &event);
    bool blank = request->worksheet && !reflection_diagram_bounce(diagram);
    bool exists = !blank && request->stage <= diagram->stages;
    if (blank) {
        fputs("carom draw: error: a total internal reflection has no worksheet\n", stderr);
    } else if (!exists) {
        fprintf(stderr, "carom draw: error: this diagram ends at stage %d\n", diagram->stages);
    } else {
        int usual = request->worksheet ? STAGE_GIVEN : diagram->stages;
        diagram_go_to(diagram, request->stage == STAGE_UNSET ? usual : request->stage);
        if (request->worksheet)
            sheet_worksheet(paper, diagram, title);
        else if (request->style.format == PAPER_GIF)
            sheet_stages(paper, diagram, title);
        else
            sheet_diagram(paper, diagram, title);
    }
    diagram_free(diagram);
    sim_free(sim);
    return exists;
}

static int run(const Arguments *arguments) {
    Request request = read_request(arguments);
    const char *output = option_text(arguments, "output");
    require_package(arguments->command, output ? file_ending(output) : "",
                    paper_missing_package(request.style.format));
    Loaded *loaded = command_level(arguments);
    if (!loaded)
        return STATUS_FAILED;
    char *title = request.diagram
                      ? text_format("%s · %s %llu", loaded->level.name, event_noun(&request),
                                    (unsigned long long)request.diagram)
                      : text_copy(loaded->level.name);
    ProgressLine progress = progress_start("drawing", true);
    Reporter reporter = progress_reporter(&progress);
    if (request.style.format != PAPER_GIF)
        request.style.reporter = reporter;
    Paper *paper = paper_open(request.style, title);
    bool drawn = true;
    Run limits = request.run;
    if (request.diagram)
        drawn = draw_diagram(paper, loaded, &request, title);
    else if (request.style.format == PAPER_GIF)
        film_draw(paper, loaded->world,
                  (Film){limits.until, limits.bounces, limits.mesh, reporter});
    else
        draw_level(paper, loaded, limits);
    Text bytes = paper_close(paper);
    progress_end(&progress);
    bool written = drawn && file_write_bytes(output, bytes.items, bytes.count);
    array_free(&bytes);
    free(title);
    load_free(loaded);
    return written ? STATUS_OK : STATUS_FAILED;
}

const Command command_draw = {
    .name = "draw",
    .operands = "LEVEL",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Draw a level and its paths, or a bounce's diagram, to a file",
    .details = "With neither limit given, the paths run for 60 seconds or 20 bounces (2 for each\n"
               "of many balls). Bounces count from 1, over all balls, as in 'carom trace'.\n"
               "A GIF shows the run, for 6 seconds unless limited, or the diagram's stages.",
    .options = {{"output", 'o', "FILE", "write .svg, .png, .pdf or .gif (default: print SVG)"},
                PAPER_OPTIONS,
                {"bounces", 0, "N", "draw the paths for N bounces; 0 shows the start"},
                {"time", 0, "SECONDS", "draw the paths up to this time"},
                {"mesh", 0, NULL, "draw the triangles too"},
                {"diagram", 0, "N", "draw the diagram of bounce N instead"},
                {"stage", 0, "N", "stop at this stage; 0 shows what is given"},
                {"worksheet", 0, NULL, "leave blanks in place of the answers"},
                {"view", 0, "reflection|hit|unfold|naive|mesh|refraction",
                 "which diagram; the last counts refractions"},
                OPTION_SET},
    .run = run,
};

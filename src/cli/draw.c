#include <stdio.h>
#include <strings.h>

#include "base/file.h"
#include "check/load.h"
#include "cli/command.h"
#include "draw/teach/reflection.h"
#include "draw/teach/sheet.h"

enum { DEFAULT_BOUNCES = 20, DEFAULT_SECONDS = 60, MAX_BOUNCES = 1000000 };

typedef struct {
    uint64_t diagram; // 0 for the level
    Show show;
    int stage; // or STAGE_UNSET
    bool worksheet;
    Run run;
} Request;

static void refuse_options(const Arguments *arguments, const char *const names[3],
                           const char *why) {
    for (int i = 0; i < 3; i++)
        if (option_given(arguments, names[i]))
            command_usage_error(arguments->command, "--%s %s", names[i], why);
}

static void check_ending(const Arguments *arguments) {
    const char *output = option_text(arguments, "output");
    const char *ending = output ? file_ending(output) : "";
    if (*ending && strcasecmp(ending, ".svg") != 0)
        command_usage_error(arguments->command, "-o takes a picture's name, which ends in .svg");
}

static Request read_request(const Arguments *arguments) {
    check_ending(arguments);
    bool limited = option_given(arguments, "bounces") || option_given(arguments, "time");
    Request request = {
        .diagram = (uint64_t)option_integer(arguments, "diagram", 1, 100LL * MAX_BOUNCES, 0),
        .show = (Show)(SHOW_DIAGRAM + option_choice(arguments, "view")),
        .stage = (int)option_integer(arguments, "stage", 0, 99, STAGE_UNSET),
        .worksheet = option_given(arguments, "worksheet"),
        .run = {option_number(arguments, "time", 0, 1e12, limited ? INFINITY : DEFAULT_SECONDS),
                (uint64_t)option_integer(arguments, "bounces", 0, MAX_BOUNCES,
                                         limited ? MAX_BOUNCES : -1),
                .mesh = option_given(arguments, "mesh")}};
    if (request.diagram)
        refuse_options(arguments, (const char *[]){"bounces", "time", "mesh"},
                       "is for the level's picture, not for --diagram");
    else
        refuse_options(arguments, (const char *[]){"view", "stage", "worksheet"},
                       "needs --diagram N");
    if (request.worksheet && request.show != SHOW_DIAGRAM)
        command_usage_error(arguments->command, "--worksheet is only for the reflection");
    if (request.worksheet && request.stage >= STAGE_TURN)
        command_usage_error(arguments->command,
                            "a worksheet leaves the answer out, so its --stage is at most %d",
                            STAGE_TURN - 1);
    return request;
}

static char *draw_level(const Loaded *loaded, Run run) {
    if (run.bounces == UINT64_MAX) {
        uint64_t balls = 0;
        for (size_t i = 0; i < loaded->level.balls.count; i++)
            balls += loaded->level.balls.items[i].copies;
        run.bounces = balls <= DEFAULT_BOUNCES / 2 ? DEFAULT_BOUNCES : 2 * balls;
    }
    Diagram *diagram = level_diagram(loaded->world, run);
    char *svg = sheet_picture(diagram, loaded->level.name);
    diagram_free(diagram);
    return svg;
}

// NULL, with a message, if the level has no such bounce or the bounce no such stage.
static char *draw_diagram(const Loaded *loaded, const Request *request) {
    unsigned long long number = request->diagram;
    Event event;
    Sim *sim = bounce_lead_in(loaded->world, number, &event);
    if (!sim) {
        fprintf(stderr, "carom draw: error: there is no bounce %llu; 'carom trace' lists them\n",
                number);
        return NULL;
    }
    Diagram *diagram = diagram_open(request->show, sim, event.ball, &event);
    char *svg = NULL, *title = text_format("%s · bounce %llu", loaded->level.name, number);
    if (request->stage > diagram->stages) {
        fprintf(stderr, "carom draw: error: this diagram ends at stage %d\n", diagram->stages);
    } else {
        int usual = request->worksheet ? STAGE_GIVEN : diagram->stages;
        diagram_go_to(diagram, request->stage == STAGE_UNSET ? usual : request->stage);
        svg = request->worksheet ? sheet_worksheet(diagram, title) : sheet_diagram(diagram, title);
    }
    free(title);
    diagram_free(diagram);
    sim_free(sim);
    return svg;
}

static int run(const Arguments *arguments) {
    Request request = read_request(arguments);
    Loaded *loaded = load_or_report(arguments->operands[0]);
    if (!loaded)
        return STATUS_FAILED;
    char *svg = request.diagram ? draw_diagram(loaded, &request) : draw_level(loaded, request.run);
    bool written = svg && file_write_output(option_text(arguments, "output"), svg);
    free(svg);
    load_free(loaded);
    return written ? STATUS_OK : STATUS_FAILED;
}

const Command command_draw = {
    .name = "draw",
    .operands = "LEVEL",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Write SVG of a level and its paths, or of a bounce's diagram",
    .details = "With neither limit given, the paths run for 60 seconds or 20 bounces (2 for each\n"
               "of many balls). Bounces count from 1, over all balls, as in 'carom trace'.",
    .options = {{"output", 'o', "FILE", "write to FILE instead of standard output"},
                {"bounces", 0, "N", "draw the paths for N bounces; 0 shows the start"},
                {"time", 0, "SECONDS", "draw the paths up to this time"},
                {"mesh", 0, NULL, "draw the triangles too"},
                {"diagram", 0, "N", "draw the diagram of bounce N instead"},
                {"stage", 0, "N", "stop at this stage; 0 shows what is given"},
                {"worksheet", 0, NULL, "leave blanks in place of the answers"},
                {"view", 0, "reflection|hit|unfold|naive|mesh", "which diagram of the bounce"}},
    .run = run,
};

#include "lab/measure.h"

#include <stdio.h>

#include "cli/command.h"
#include "cli/progress_line.h"

enum { DEFAULT_BOUNCES = 1000000 };

static void print_member(const char *name, const char *ending, double value) {
    printf(",\"%s%s\":%s", name, ending, isfinite(value) ? text_number(value).text : "null");
}

static void print_members(const char *name, Estimate estimate) {
    print_member(name, "", estimate.value);
    print_member(name, "_error", estimate.error);
    print_member(name, "_theory", estimate.theory);
}

static void print_json(const Measurement *result) {
    printf("{\"bounces\":%llu", (unsigned long long)result->bounces);
    print_member("time", "", result->time);
    print_members("mean_free_path", result->mean_free_path);
    print_members("lyapunov", result->lyapunov);
    print_members("pressure", result->pressure);
    print_member("energy_drift", "", result->energy_drift);
    puts("}");
}

static void print_row(const char *name, Estimate estimate) {
    if (!isfinite(estimate.value)) {
        printf("%-22s does not apply\n", name);
        return;
    }
    printf("%-22s %-*.6g", name, isfinite(estimate.error) || isfinite(estimate.theory) ? 12 : 0,
           estimate.value);
    if (isfinite(estimate.error))
        printf(" +- %-*.2g", isfinite(estimate.theory) ? 9 : 0, estimate.error);
    if (isfinite(estimate.theory))
        printf(" theory %.5g", estimate.theory);
    putchar('\n');
}

static void print_table(const Measurement *result) {
    printf("%-22s %s\n", "bounces", text_count(result->bounces).text);
    printf("%-22s %.6g s\n", "time", result->time);
    print_row("mean free path", result->mean_free_path);
    print_row("Lyapunov exponent, /s", result->lyapunov);
    print_row("pressure", result->pressure);
    print_row("energy drift", (Estimate){result->energy_drift, NAN, NAN});
    if (isfinite(result->pressure.theory))
        puts("\nThe theory is for balls that go everywhere in their room, in every direction.");
}

static int run(const Arguments *arguments) {
    double until = option_number(arguments, "time", 0, 1e12, INFINITY);
    uint64_t bounces = (uint64_t)option_integer(arguments, "bounces", 0, 1000000000000000,
                                                until < INFINITY ? INT64_MAX : DEFAULT_BOUNCES);
    bool json = option_choice(arguments, "format") == 1;
    Loaded *loaded = command_level(arguments);
    if (!loaded)
        return STATUS_FAILED;
    Meter *meter = meter_new(loaded->world);
    const Sim *sim = meter_sim(meter);
    ProgressLine progress = progress_start("measuring", true);
    while (meter_run(meter, until, bounces))
        progress_show_run(&progress, sim, until, bounces);
    progress_end(&progress);
    Measurement result = meter_read(meter);
    (json ? print_json : print_table)(&result);
    meter_free(meter);
    load_free(loaded);
    return STATUS_OK;
}

const Command command_measure = {
    .name = "measure",
    .operands = "LEVEL",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Measure the mean free path, Lyapunov exponent and pressure",
    .details = "With neither limit given, it runs for a million bounces.\n"
               "Each error is one standard error.",
    .options = {{"bounces", 0, "N", "stop after N bounces, over all balls"},
                {"time", 0, "SECONDS", "stop at this simulated time"},
                {"format", 0, "table|json", "how to print the figures (default: table)"},
                OPTION_SET},
    .run = run,
};

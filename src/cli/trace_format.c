#include "cli/trace_format.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

// All that a line can hold, in the order of the CSV columns.
typedef enum {
    TIME,
    BALL,
    POSITION,
    WALL,
    OTHER,
    MOVER,
    ZONE,
    TRIANGLE,
    INCOMING,
    NORMAL,
    PROJECTION,
    OUTGOING,
    SURFACE_VELOCITY,
    KICK,
    VELOCITY,
    BOUNCES,
    OTHER_POSITION,
    OTHER_INCOMING,
    OTHER_OUTGOING,
    SPIN,
    RUB,
    STOPPED,
    RULE, // this and the next only for a level with rules
    SCORE,
    COLUMN_COUNT
} Column;

static const struct {
    const char *name;
    int width; // 2 for a vector
} columns[COLUMN_COUNT] = {
    {"time", 1},
    {"ball", 1},
    {"position", 2},
    {"wall", 1},
    {"other", 1},
    {"mover", 1},
    {"zone", 1},
    {"triangle", 1},
    {"incoming", 2},
    {"normal", 2},
    {"projection", 2},
    {"outgoing", 2},
    {"surface_velocity", 2},
    {"kick", 1},
    {"velocity", 2},
    {"bounces", 1},
    {"other_position", 2},
    {"other_incoming", 2},
    {"other_outgoing", 2},
    {"spin", 1},
    {"rub", 2},
    {"stopped", 1},
    {"rule", 1},
    {"score", 1},
};

static const char *const event_names[] = {
    [EVENT_BOUNCE] = "bounce", [EVENT_CORNER] = "corner", [EVENT_COLLISION] = "collision",
    [EVENT_CROSS] = "cross",   [EVENT_ZONE] = "zone",     [EVENT_SLIDE] = "slide",
    [EVENT_REST] = "rest",     [EVENT_EXIT] = "exit",
};

typedef struct {
    const char *event;
    bool has[COLUMN_COUNT];
    Vec values[COLUMN_COUNT];
} Row;

// Numbers recur: each outgoing velocity is the next incoming one, and a wall keeps its normal.
enum { REMEMBERED_BITS = 12, LONGEST_LINE = 1024 };
enum { TABLE_COLUMNS = 80, VELOCITY_COLUMN = 62, POSITION_DIGITS = 6 };

typedef struct {
    double size;
    char text[24];
} Remembered;

struct TraceWriter {
    TraceFormat format;
    int position_digits;
    bool spins;          // the level has grip or spin
    Column column_count; // in CSV
    double every;        // seconds between samples; 0 for none
    uint64_t samples;    // written so far
    double sample_time;
    Remembered remembered[1 << REMEMBERED_BITS];
};

static char *put_number(TraceWriter *writer, char *end, double number) {
    if (number < 0)
        *end++ = '-';
    double size = fabs(number);
    uint64_t bits;
    memcpy(&bits, &size, sizeof bits);
    Remembered *slot = &writer->remembered[bits * 0x9e3779b97f4a7c15U >> (64 - REMEMBERED_BITS)];
    if (slot->size != size || !slot->text[0]) {
        slot->size = size;
        if (size < INT_MAX && size == (int)size) // the same text, several times as fast
            snprintf(slot->text, sizeof slot->text, "%d", (int)size);
        else
            snprintf(slot->text, sizeof slot->text, "%.17g", size);
    }
    return stpcpy(end, slot->text);
}

static char *put_numbers(TraceWriter *writer, char *end, const Row *row, Column column) {
    end = put_number(writer, end, row->values[column].x);
    return columns[column].width == 2 ? put_number(writer, stpcpy(end, ","), row->values[column].y)
                                      : end;
}

static void write_jsonl(TraceWriter *writer, const Row *row) {
    char line[LONGEST_LINE];
    char *end = stpcpy(stpcpy(stpcpy(line, "{\"event\":\""), row->event), "\"");
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        if (!row->has[column])
            continue;
        bool vector = columns[column].width == 2;
        end = stpcpy(stpcpy(stpcpy(end, ",\""), columns[column].name), vector ? "\":[" : "\":");
        end = stpcpy(put_numbers(writer, end, row, column), vector ? "]" : "");
    }
    stpcpy(end, "}");
    puts(line);
}

static void write_csv(TraceWriter *writer, const Row *row) {
    char line[LONGEST_LINE], *end = stpcpy(line, row->event);
    for (Column column = 0; column < writer->column_count; column++) {
        *end++ = ',';
        if (row->has[column])
            end = put_numbers(writer, end, row, column);
        else if (columns[column].width == 2)
            *end++ = ',';
    }
    *end = '\0';
    puts(line);
}

// It drops digits until it fits. Returns how many columns it took.
static int print_vector(Vec value, int digits, int width) {
    char text[64];
    // A part that is only rounding beside the other would fill the column with noise.
    double noise = 1e-12 * vec_length(value);
    value = vec(fabs(value.x) > noise ? value.x : 0, fabs(value.y) > noise ? value.y : 0);
    do
        snprintf(text, sizeof text, "(%.*g, %.*g)", digits, value.x, digits, value.y);
    while ((int)strlen(text) > width && --digits > 0);
    if (!digits)
        snprintf(text, sizeof text, "(%.0e, %.0e)", value.x, value.y);
    return printf("%s", text);
}

// The line under an event: the working of a bounce, or when a ball stopped.
static void write_details(const Row *row) {
    if (row->has[INCOMING]) {
        printf("  incoming ");
        printf("%*s normal ", 17 - print_vector(row->values[INCOMING], 4, 17), "");
        printf("%*s", 16 - print_vector(row->values[NORMAL], 3, 16), "");
        if (row->has[PROJECTION]) {
            printf(" projection ");
            print_vector(row->values[PROJECTION], 4, 16);
        }
        putchar('\n');
    } else if (row->has[STOPPED]) {
        printf("  stopped at %.6g s\n", row->values[STOPPED].x);
    }
}

// A level far from the origin needs long positions, which push the velocity to the next line.
static void write_table(const Row *row, int position_digits) {
    char with[48] = "";
    for (Column column = WALL; column <= TRIANGLE; column++)
        if (row->has[column])
            snprintf(with, sizeof with, "%s %.0f", column == OTHER ? "ball" : columns[column].name,
                     row->values[column].x);
    if (row->has[BOUNCES])
        snprintf(with, sizeof with, "%.0f bounce%s", row->values[BOUNCES].x,
                 row->values[BOUNCES].x == 1 ? "" : "s");
    int used = printf("%-9s %10.6g %4.0f  %-12s ", row->event, row->values[TIME].x,
                      row->values[BALL].x, with);
    int end = position_digits > POSITION_DIGITS ? TABLE_COLUMNS : VELOCITY_COLUMN - 1;
    used += print_vector(row->values[POSITION], position_digits, end - used);
    if (used < VELOCITY_COLUMN)
        printf("%*s", VELOCITY_COLUMN - used, "");
    else
        printf("\n%*s", VELOCITY_COLUMN, "");
    print_vector(row->values[row->has[OUTGOING] ? OUTGOING : VELOCITY], 4,
                 TABLE_COLUMNS - VELOCITY_COLUMN);
    putchar('\n');
    write_details(row);
}

static void write_row(TraceWriter *writer, const Row *row) {
    if (writer->format == FORMAT_JSONL)
        write_jsonl(writer, row);
    else if (writer->format == FORMAT_CSV)
        write_csv(writer, row);
    else
        write_table(row, writer->position_digits);
}

static bool has_grip_or_spin(const WorldDef *def) {
    bool any = def->physics.grip > 0;
    for (size_t i = 0; i < def->walls.count; i++)
        any |= def->walls.items[i].material.grip > 0;
    for (size_t i = 0; i < def->movers.count; i++)
        any |= def->movers.items[i].material.grip > 0;
    for (size_t i = 0; i < def->balls.count; i++)
        any |= def->balls.items[i].spin != 0;
    return any;
}

TraceWriter *trace_writer_new(TraceFormat format, const World *world, bool has_rules,
                              double every) {
    Box bounds = world_bounds(world);
    TraceWriter *writer = memory_new(1, sizeof *writer);
    writer->format = format;
    writer->every = every;
    writer->sample_time = every > 0 ? 0 : INFINITY;
    writer->spins = has_grip_or_spin(world_def(world));
    writer->column_count = has_rules ? COLUMN_COUNT : RULE;
    writer->position_digits =
        POSITION_DIGITS + (int)log10(1 + vec_length(box_center(bounds)) / box_diagonal(bounds));
    if (format == FORMAT_TABLE) {
        printf("%-9s %10s %4s  %-12s %-21s %s\n", "event", "time", "ball", "", "position",
               "velocity");
    } else if (format == FORMAT_CSV) {
        fputs("event", stdout);
        for (Column column = 0; column < writer->column_count; column++) {
            if (columns[column].width == 2)
                printf(",%s_x,%s_y", columns[column].name, columns[column].name);
            else
                printf(",%s", columns[column].name);
        }
        putchar('\n');
    }
    return writer;
}

void trace_writer_free(TraceWriter *writer) {
    free(writer);
}

static void set(Row *row, Column column, bool has, Vec value) {
    row->has[column] = has;
    row->values[column] = value;
}

static Row row_new(const char *event, double time, int ball, Vec position) {
    Row row = {.event = event};
    set(&row, TIME, true, vec(time, 0));
    set(&row, BALL, true, vec(ball, 0));
    set(&row, POSITION, true, position);
    return row;
}

void trace_write_event(TraceWriter *writer, const Event *event) {
    bool refracts = event_refracts(event);
    Row row = row_new(refracts ? "refract" : event_names[event->kind], event->time, event->ball,
                      event->position);
    set(&row, WALL, event->wall != NO_INDEX, vec(event->wall, 0));
    set(&row, OTHER, event->other != NO_INDEX, vec(event->other, 0));
    set(&row, MOVER, event->mover != NO_INDEX, vec(event->mover, 0));
    set(&row, ZONE,
        (event->kind == EVENT_ZONE || event_meets_medium(event)) && event->zone != NO_INDEX,
        vec(event->zone, 0));
    set(&row, TRIANGLE, event->kind == EVENT_CROSS, vec(event->triangle, 0));
    set(&row, VELOCITY, !event_turns(event), event->velocity);
    if (event_turns(event)) {
        const Reflection *reflection = &event->reflection;
        const Surface *surface = &reflection->surface;
        set(&row, INCOMING, true, reflection->incoming);
        set(&row, NORMAL, true, surface->normal);
        set(&row, PROJECTION, !refracts, reflection->projection);
        set(&row, OUTGOING, true, event->velocity);
        set(&row, SURFACE_VELOCITY, !vec_is_zero(surface->velocity), surface->velocity);
        set(&row, KICK, surface->kick != 0, vec(surface->kick, 0));
        set(&row, RUB, writer->spins && !refracts, event->rub);
    }
    if (event->kind == EVENT_COLLISION) {
        set(&row, OTHER_POSITION, true, event->their.position);
        set(&row, OTHER_INCOMING, true, event->their.incoming);
        set(&row, OTHER_OUTGOING, true, event->their.outgoing);
    }
    set(&row, SPIN, writer->spins && event->radius > 0, vec(event->spin, 0));
    write_row(writer, &row);
}

double trace_next_sample(const TraceWriter *writer) {
    return writer->sample_time;
}

bool trace_write_samples(TraceWriter *writer, const Sim *sim) {
    if (sim_time(sim) < writer->sample_time)
        return false;
    for (int ball = 0; ball < sim_ball_count(sim); ball++) {
        BallView view = sim_ball(sim, ball);
        Row row = row_new("sample", sim_time(sim), ball, view.position);
        set(&row, VELOCITY, true, view.velocity);
        set(&row, SPIN, writer->spins && view.radius > 0, vec(view.spin, 0));
        if (view.state != BALL_REMOVED)
            write_row(writer, &row);
    }
    // Rounded, so that three tenths are the 0.3 that --time reads.
    double next = (double)++writer->samples * writer->every;
    writer->sample_time = text_round(next, 14 - (int)floor(log10(next)));
    return true;
}

void trace_write_end(TraceWriter *writer, const Sim *sim, int ball) {
    BallView view = sim_ball(sim, ball);
    Row row = row_new("end", sim_time(sim), ball, view.position);
    set(&row, VELOCITY, true, view.velocity);
    set(&row, STOPPED, view.state == BALL_RESTING, vec(view.since, 0));
    set(&row, BOUNCES, true, vec((double)view.bounces, 0));
    set(&row, SPIN, writer->spins && view.radius > 0, vec(view.spin, 0));
    write_row(writer, &row);
}

void trace_write_rule(TraceWriter *writer, const char *event, double time, int rule, double score) {
    Row row = {.event = event};
    set(&row, TIME, true, vec(time, 0));
    set(&row, RULE, rule != NO_INDEX, vec(rule, 0));
    set(&row, SCORE, true, vec(score, 0));
    if (writer->format != FORMAT_TABLE)
        write_row(writer, &row);
    else if (rule != NO_INDEX)
        printf("%-9s %10.6g %4s  rule %-7d  score %.0f\n", event, time, "", rule, score);
    else
        printf("%-9s %10.6g %4s  %-12s  score %.0f\n", event, time, "", "", score);
}

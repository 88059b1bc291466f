#include "level/plot.h"

#include "level/reader.h"
#include "mesh/mesh.h"

static const char *const views[] = {"none",     "phase",    "separation", "speeds", "energy",
                                    "position", "velocity", "hits",       NULL};

static void finish_plot(Reader *reader, void *object) {
    PlotChoice *plot = object;
    plot->wall = reader_has(reader, "wall") ? plot->wall : NO_INDEX;
    plot->zone = reader_has(reader, "zone") ? plot->zone : NO_INDEX;
}

static const Field plot_fields[] = {
    {FIELD(PlotChoice, view, FIELD_CHOICE), .choices = views, .required = true,
     .help = "Which plot it is."},
    {FIELD(PlotChoice, wall, FIELD_WHOLE), BETWEEN(0, MESH_MAX_SEGMENTS),
     .absent = "the first that stops balls, or else 0",
     .help = "The wall whose hits are counted, numbered as in a trace."},
    {FIELD(PlotChoice, zone, FIELD_WHOLE), BETWEEN(0, MESH_MAX_SEGMENTS), .absent = "none",
     .help = "The zone whose entries are counted instead."},
    {FIELD(PlotChoice, bars, FIELD_WHOLE), BETWEEN(1, MAX_BARS), .initial = USUAL_BARS,
     .help = "How many equal parts that wall is counted in."},
};
static const Constraint plot_constraints[] = {
    {"wall zone", "a plot counts at a 'wall' or a 'zone', not both; remove one"}};
const Schema plot_schema = {SCHEMA("plot", PlotChoice, plot_fields), CONSTRAINTS(plot_constraints),
                            .finish = finish_plot};

// The numbers of a plot, ready to draw or to write as a table.
#pragma once

#include "base/text.h"
#include "level/level.h"

enum { MAX_SERIES = 3 };

typedef enum { STYLE_DOTS, STYLE_LINE, STYLE_BARS } SeriesStyle;

typedef struct {
    const char *name;
    SeriesStyle style;
    Points points;    // of bars: the middle of each top, evenly spaced
    ARRAY(int) balls; // of dots: whose each is
} Series;

typedef struct {
    const char *title, *across, *up; // the last two name the axes
    Box range;                       // with an area
    bool logarithmic;                // heights are powers of ten
    bool counts;                     // heights are whole numbers
    const Level *level;              // for the colours of its balls
    Series series[MAX_SERIES];
    int count;
} Chart;

Series *chart_add(Chart *chart, const char *name, SeriesStyle style);
// Sets the range of heights to take in `base` and all points.
void chart_fit(Chart *chart, double base);
// One row for each point: its series, or a dot's ball, and its two numbers.
Text chart_csv(const Chart *chart);
void chart_free(Chart *chart);

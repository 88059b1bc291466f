#include "lab/chart.h"

#include <stdio.h>

Series *chart_add(Chart *chart, const char *name, SeriesStyle style) {
    Series *series = &chart->series[chart->count++];
    *series = (Series){name, .style = style};
    return series;
}

void chart_fit(Chart *chart, double base) {
    Box box = box_include(box_empty(), vec(0, base));
    for (int i = 0; i < chart->count; i++)
        box = box_include_all(box, chart->series[i].points.items, chart->series[i].points.count);
    double margin = box.high.y > box.low.y ? box_size(box).y / 20 : 1;
    chart->range.low.y = box.low.y < base ? box.low.y - margin : base;
    chart->range.high.y = box.high.y + margin;
}

Text chart_csv(const Chart *chart) {
    Text text = {0};
    text_add(&text, "%s,%s,%s\n", chart->series[0].style == STYLE_DOTS ? "ball" : "series",
             chart->across, chart->up);
    for (const Series *series = chart->series; series < chart->series + chart->count; series++) {
        for (size_t i = 0; i < series->points.count; i++) {
            Vec point = series->points.items[i];
            char line[128];
            int used = series->style == STYLE_DOTS
                           ? snprintf(line, sizeof line, "%d", series->balls.items[i])
                           : snprintf(line, sizeof line, "%s", series->name);
            used += snprintf(line + used, sizeof line - (size_t)used, ",%.12g,%.12g\n", point.x,
                             chart->logarithmic ? pow(10, point.y) : point.y);
            text_add_bytes(&text, line, (size_t)used);
        }
    }
    return text;
}

void chart_free(Chart *chart) {
    for (int i = 0; i < chart->count; i++) {
        array_free(&chart->series[i].points);
        array_free(&chart->series[i].balls);
    }
}

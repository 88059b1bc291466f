#include "draw/paint/scan.h"

#include <string.h>

Scan scan_start(const Picture *picture, int rows_to_a_cell,
                void (*span)(Scan *, int, int, int, Ink)) {
    Rect area = picture->view.area;
    return (Scan){area.columns * CELL_WIDTH, area.rows * rows_to_a_cell,
                  rows_to_a_cell / view_row_height(&picture->view), span};
}

void scan_path(Scan *scan, const Mark *mark, const Node *nodes,
               void (*line)(Scan *scan, Vec from, Vec to, const Mark *mark)) {
    for (uint32_t i = 1; i < mark->count; i++)
        if (nodes[i].step != STEP_MOVE)
            line(scan, scan_point(scan, nodes[i - 1].at), scan_point(scan, nodes[i].at), mark);
}

// The first dot whose middle is past a place.
static int dot_after(double place, int limit) {
    return (int)clamp(place + 0.5, 0, limit);
}

void scan_disc(Scan *scan, Vec center, double radius, Ink ink) {
    int end = dot_after((center.y + radius) * scan->squeeze, scan->height);
    for (int y = dot_after((center.y - radius) * scan->squeeze, scan->height); y < end; y++) {
        double height = (y + 0.5) / scan->squeeze - center.y;
        double half = sqrt(greater((radius - height) * (radius + height), 0));
        scan->span(scan, y, dot_after(center.x - half, scan->width),
                   dot_after(center.x + half, scan->width), ink);
    }
}

// A side flips inside and outside for all the dots to its right. Only the first is noted.
typedef struct {
    uint8_t *flips;
    int left, top, width;
} Crossings;

static void cross(const Scan *scan, Crossings *crossings, Vec a, Vec b) {
    int end = dot_after(greater(a.y, b.y), scan->height);
    for (int y = dot_after(lesser(a.y, b.y), scan->height); y < end; y++) {
        double x = a.x + (b.x - a.x) * (y + 0.5 - a.y) / (b.y - a.y);
        int column =
            (int)clamp(dot_after(x, scan->width) - crossings->left, 0, crossings->width - 1);
        crossings->flips[(y - crossings->top) * crossings->width + column] ^= 1;
    }
}

void scan_area(Scan *scan, const Node *nodes, size_t count, Ink ink) {
    Box box = box_empty();
    for (size_t i = 0; i < count; i++)
        box = box_include(box, scan_point(scan, nodes[i].at));
    int left = dot_after(box.low.x, scan->width), top = dot_after(box.low.y, scan->height);
    int width = dot_after(box.high.x, scan->width) - left + 1;
    int height = dot_after(box.high.y, scan->height) - top;
    if (width <= 1 || height <= 0)
        return;
    Crossings crossings = {memory_new((size_t)width * (size_t)height, 1), left, top, width};
    for (size_t i = 0, start = 0; i < count; i++) {
        start = nodes[i].step == STEP_MOVE ? i : start;
        size_t next = i + 1 == count || nodes[i + 1].step == STEP_MOVE ? start : i + 1;
        cross(scan, &crossings, scan_point(scan, nodes[i].at), scan_point(scan, nodes[next].at));
    }
    for (int y = 0; y < height; y++) {
        const uint8_t *row = &crossings.flips[y * width], *end = row + width;
        for (const uint8_t *from = row, *to; (from = memchr(from, 1, (size_t)(end - from))) &&
                                             (to = memchr(from + 1, 1, (size_t)(end - from - 1)));
             from = to + 1)
            scan->span(scan, top + y, left + (int)(from - row), left + (int)(to - row), ink);
    }
    free(crossings.flips);
}

#include "edit/grid.h"

#include "base/text.h"

static double step_at(int notch) {
    static const double steps[] = {1, 2, 5};
    int decade = (int)floor(notch / 3.0);
    return text_round(steps[notch - 3 * decade] * pow(10, decade), -decade);
}

static int notch_for(double length) {
    length = clamp(length, 1e-100, 1e100);
    int notch = 3 * (int)floor(log10(length));
    while (step_at(notch) < length * (1 - 1e-9))
        notch++;
    return notch;
}

double grid_step_for(double length) {
    return step_at(notch_for(length));
}

double grid_step_moved(double step, int notches) {
    return step_at(notch_for(step) + notches);
}

static double to_digits(double number, double size, int digits) {
    return size > 0 && isfinite(size) ? text_round(number, digits - 1 - (int)floor(log10(size)))
                                      : number;
}

double grid_neat(double number, double size) {
    return to_digits(number, greater(fabs(number), size), 14);
}

Vec grid_neat_point(Vec point, double size) {
    size = greater(size, greater(fabs(point.x), fabs(point.y)));
    return vec(grid_neat(point.x, size), grid_neat(point.y, size));
}

double grid_rough(double number) {
    return to_digits(number, fabs(number), 3);
}

Vec grid_snap(Vec point, double step) {
    return vec(grid_neat(round(point.x / step) * step, step),
               grid_neat(round(point.y / step) * step, step));
}

static double neat_sum(double a, double b) {
    return b == 0 ? a : grid_neat(a + b, greater(fabs(a), fabs(b)));
}

Vec grid_neat_sum(Vec point, Vec shift) {
    return vec(neat_sum(point.x, shift.x), neat_sum(point.y, shift.y));
}

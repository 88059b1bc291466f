#include "draw/figure.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXPONENT = -1 }; // in place of a count of decimals
enum { DECIMALS = 2, MOST_DECIMALS = 4 };
enum { NUMBER_DIGITS = 5, VECTOR_DIGITS = 4, POINT_DIGITS = 11 };
// Below this share of the scale, a number is taken for a zero with rounding error.
static const double NOISE = 1e-12;

static double least_shown(int decimals) {
    return pow(10, -decimals) / 2;
}

// The decimals for numbers up to `largest`, so that they take about `digits` digits.
static int choose_decimals(double largest, double scale, int digits) {
    int decimals = DECIMALS + (int)clamp(-floor(log10(scale)), 0, MOST_DECIMALS);
    if (decimals > MOST_DECIMALS || (largest > NOISE * scale && largest < least_shown(decimals)))
        return EXPONENT;
    while (decimals > 0 && largest + least_shown(decimals) >= pow(10, digits - decimals))
        decimals--;
    return largest + least_shown(0) >= pow(10, digits + 1) ? EXPONENT : decimals;
}

static Figure spell(double value, int decimals, double scale) {
    Figure shown = {"0"};
    if (decimals != EXPONENT) {
        snprintf(shown.text, sizeof shown.text, "%.*f", decimals,
                 fabs(value) < least_shown(decimals) ? 0 : value);
    } else if (fabs(value) > NOISE * scale) {
        snprintf(shown.text, sizeof shown.text, "%.1e", value);
        char *power = strchr(shown.text, 'e');
        if (power) // without its plus sign and leading zero
            snprintf(power, sizeof "e-32768", "e%hd", (short)strtol(power + 1, NULL, 10));
    }
    return shown;
}

Figure figure(double value) {
    return figure_scaled(fabs(value) < least_shown(DECIMALS) ? 0 : value, 1);
}

Figure figure_scaled(double value, double scale) {
    return spell(value, choose_decimals(fabs(value), scale, NUMBER_DIGITS), scale);
}

static Figure spell_pair(Vec pair, double scale, int digits) {
    double largest = greater(fabs(pair.x), fabs(pair.y));
    int decimals = choose_decimals(largest, scale, digits);
    Figure shown;
    snprintf(shown.text, sizeof shown.text, "(%5.16s, %5.16s)", spell(pair.x, decimals, scale).text,
             spell(pair.y, decimals, scale).text);
    return shown;
}

Figure figure_vector(Vec vector, double scale) {
    return spell_pair(vector, scale, VECTOR_DIGITS);
}

Figure figure_point(Vec point, double scale) {
    double digits = VECTOR_DIGITS + ceil(log10(vec_length(point) / scale));
    return spell_pair(point, scale, (int)clamp(digits, VECTOR_DIGITS, POINT_DIGITS));
}

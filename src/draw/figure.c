#include "draw/figure.h"

#include <stdio.h>

Figure figure(double value) {
    Figure shown;
    double size = fabs(value);
    if (size >= 999999.5)
        snprintf(shown.text, sizeof shown.text, "%.1e", value);
    else
        snprintf(shown.text, sizeof shown.text, "%.*f", (size < 999.995) + (size < 9999.95),
                 size < 0.005 ? 0 : value);
    return shown;
}

Figure figure_vector(Vec vector) {
    Figure shown;
    snprintf(shown.text, sizeof shown.text, "(%.16s, %.16s)", figure(vector.x).text,
             figure(vector.y).text);
    return shown;
}

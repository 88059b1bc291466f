#include "draw/color.h"

#include <math.h>

Rgb rgb_mix(Rgb from, Rgb to, double share) {
    int parts[3];
    for (int i = 0; i < 3; i++)
        parts[i] = (int)(rgb_part(from, i) + (rgb_part(to, i) - rgb_part(from, i)) * share + 0.5);
    return rgb_from_parts(parts[0], parts[1], parts[2]);
}

static double light_of(Rgb color, int part) {
    static double lights[256]; // worked out as they are needed
    int level = rgb_part(color, part);
    double value = level / 255.0;
    if (lights[level] == 0)
        lights[level] = value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
    return lights[level];
}

static double luminance(Rgb color) {
    return 0.2126 * light_of(color, 0) + 0.7152 * light_of(color, 1) + 0.0722 * light_of(color, 2);
}

double rgb_contrast(Rgb a, Rgb b) {
    double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return ratio < 1 ? 1 / ratio : ratio;
}

bool rgb_is_dark(Rgb color) {
    return luminance(color) + 0.05 < sqrt(1.05 * 0.05);
}

Rgb rgb_readable(Rgb color, Rgb behind, double contrast) {
    enum { STEPS = 20 };
    Rgb extreme = rgb_is_dark(behind) ? RGB_WHITE : RGB_BLACK, tried = color;
    for (int step = 1; step <= STEPS && rgb_contrast(tried, behind) < contrast; step++)
        tried = rgb_mix(color, extreme, (double)step / STEPS);
    return tried;
}

Rgb rgb_of_index(int index) {
    static const Rgb basic[] = {0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd,
                                0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00,
                                0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    int cube = index - 16, gray = index - 232;
    if (cube < 0)
        return basic[index];
    if (gray >= 0)
        return 0x010101 * (Rgb)(8 + 10 * gray);
    return rgb_from_parts(levels[cube / 36], levels[cube / 6 % 6], levels[cube % 6]);
}

typedef struct {
    double lightness, a, b;
} Oklab;

static Oklab oklab(Rgb color) {
    double red = light_of(color, 0), green = light_of(color, 1), blue = light_of(color, 2);
    double l = cbrt(0.4122215 * red + 0.5363325 * green + 0.0514460 * blue);
    double m = cbrt(0.2119035 * red + 0.6806995 * green + 0.1073970 * blue);
    double s = cbrt(0.0883025 * red + 0.2817188 * green + 0.6299787 * blue);
    return (Oklab){0.2104543 * l + 0.7936178 * m - 0.0040720 * s,
                   1.9779985 * l - 2.4285922 * m + 0.4505937 * s,
                   0.0259040 * l + 0.7827718 * m - 0.8086758 * s};
}

// With few colours to choose from, the right hue matters more than the right lightness or
// saturation.
static double difference(Oklab x, Oklab y, int colors) {
    const double GRAY = 0.045; // less chroma than this is no hue
    double chroma_x = hypot(x.a, x.b), chroma_y = hypot(y.a, y.b);
    double lightness = pow(x.lightness - y.lightness, 2), chroma = pow(chroma_x - chroma_y, 2);
    double hue = pow(x.a - y.a, 2) + pow(x.b - y.b, 2) - chroma;
    if (colors <= 16 && (chroma_x < GRAY) != (chroma_y < GRAY))
        return 0.2 * lightness + (chroma_x < GRAY ? 1 : 0.15); // gray is better than a wrong hue
    if (colors <= 16)
        return 0.2 * lightness + 4 * hue;
    return lightness + 1.5 * chroma + 4 * hue;
}

int rgb_nearest_index(Rgb color, int colors, Rgb behind, double contrast) {
    Oklab wanted = oklab(color);
    int first = colors > 16 ? 16 : 0; // users choose their own first sixteen
    int best = first;
    double least = INFINITY;
    for (int index = first; index < colors; index++) {
        Rgb offered = rgb_of_index(index);
        double cost = difference(wanted, oklab(offered), colors);
        if (cost < least)
            cost += 100 * fmax(contrast - rgb_contrast(offered, behind), 0) +
                    10 * (rgb_contrast(offered, behind) < contrast);
        if (cost < least) {
            least = cost;
            best = index;
        }
    }
    return best;
}

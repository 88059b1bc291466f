// The contrasts of what a terminal is told to show, by WCAG 2, and the colours of the vectors as
// people with each kind of colour blindness see them.
#include "term/look.h"

#include "draw/palette.h"
#include "support/check.h"

// Black, white, and the backgrounds of some common themes.
static const Rgb papers[] = {0x000000, 0xffffff, PALETTE_DARK_PAPER, 0x002b36, 0xfdf6e3,
                             0x282828, 0x300a24, 0x2e3440,           0xeeeeec};
static const int depths[] = {8, 16, 256, TRUE_COLORS};

static void to_light(Rgb color, double light[3]) {
    for (int i = 0; i < 3; i++) {
        double value = (color >> (16 - 8 * i) & 0xff) / 255.0;
        light[i] = value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
    }
}

static double weigh(const double weights[3], const double light[3]) {
    return weights[0] * light[0] + weights[1] * light[1] + weights[2] * light[2];
}

static const double TO_XYZ[3][3] = {
    {0.4124, 0.3576, 0.1805}, {0.2126, 0.7152, 0.0722}, {0.0193, 0.1192, 0.9505}};

static double contrast(Rgb a, Rgb b) {
    double one[3], other[3];
    to_light(a, one);
    to_light(b, other);
    double ratio = (weigh(TO_XYZ[1], one) + 0.05) / (weigh(TO_XYZ[1], other) + 0.05);
    return greater(ratio, 1 / ratio);
}

// With eight colours, bold is bright.
static Rgb shown_ink(const Scheme *scheme, Look look) {
    return look_color(scheme, look.ink + (scheme->colors == 8 && look.bold ? 8 : 0));
}

static void check_cell(const Scheme *scheme, Cell cell, double least) {
    Look look = look_of(scheme, &cell);
    double got = contrast(shown_ink(scheme, look), look_color(scheme, look.paper));
    check(got >= least, "ink %u, tint %d, on area %u of %06x with %d colours: %.2f",
          ink_role(cell.ink), ink_tint(cell.ink), cell.paper, scheme->paper, scheme->colors, got);
}

static void check_area(const Scheme *scheme, Ink area) {
    for (Ink ink = INK_AXIS; ink < INK_COUNT; ink++) {
        check_cell(scheme, (Cell){'x', .ink = ink, .paper = area}, 4.5);
        check_cell(scheme, (Cell){.dots = 1, .ink = ink, .paper = area, .graphic = true}, 3);
    }
    for (Tint tint = TINT_RED; tint <= TINT_GRAY; tint++)
        check_cell(scheme,
                   (Cell){U'▀', .ink = ink_tinted(INK_WALL, tint), .paper = area, .graphic = true},
                   3);
}

TEST(text_and_lines_stand_out_from_every_area_in_cells) {
    assert_near(contrast(0x777777, 0xffffff), 4.48, 0.005); // the best known figure
    for (size_t paper = 0; paper < COUNT_OF(papers); paper++)
        for (size_t depth = 0; depth < COUNT_OF(depths); depth++)
            for (Ink area = INK_NONE; area <= INK_SOLID; area++)
                check_area(
                    &(Scheme){depths[depth], papers[paper], papers[paper] == PALETTE_DARK_PAPER},
                    area);
}

TEST(lines_stand_out_from_every_floor_in_pixels) {
    static const Ink floors[] = {INK_NONE, INK_GROUND, INK_FELT, INK_PLAYFIELD};
    for (size_t i = 0; i < COUNT_OF(papers) * COUNT_OF(floors); i++) {
        Rgb paper = papers[i / COUNT_OF(floors)];
        Picture picture = {.floor = floors[i % COUNT_OF(floors)]};
        for (Ink ink = INK_AXIS; ink < INK_COUNT; ink++)
            check(contrast(mark_color(&picture, &(Mark){.ink = ink}, paper),
                           palette_area(picture.floor, paper)) >= 3,
                  "ink %u on floor %u of %06x", ink, picture.floor, paper);
    }
}

TEST(an_exact_colour_is_shown_as_given) {
    Cell cell = {U'▀', .ink = ink_exact(INK_WALL, 0xff8800),
                 .paper = ink_exact(INK_GROUND, 0xfe8801), .graphic = true};
    Look look = look_of(&(Scheme){TRUE_COLORS, .paper = RGB_WHITE}, &cell);
    assert_int_equal(look.ink, 0xff8800);
    assert_int_equal(look.paper, 0xfe8801);
    assert_int_equal(look_of(&(Scheme){256, .paper = RGB_WHITE}, &cell).ink, 208); // #ff8700
}

// Full sight, and then protanopia, deuteranopia and tritanopia as Machado, Oliveira and Fernandes
// model them.
static const double sights[4][3][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.152286, 1.052583, -0.204868},
     {0.114503, 0.786281, 0.099216},
     {-0.003882, -0.048116, 1.051998}},
    {{0.367322, 0.860646, -0.227968},
     {0.280085, 0.672501, 0.047413},
     {-0.011820, 0.042940, 0.968881}},
    {{1.255528, -0.076749, -0.178779},
     {-0.078411, 0.930809, 0.147602},
     {0.004733, 0.691367, 0.303900}},
};

static void to_lab(Rgb color, int sight, double lab[3]) {
    double light[3], seen[3], root[3];
    to_light(color, light);
    for (int i = 0; i < 3; i++)
        seen[i] = clamp(weigh(sights[sight][i], light), 0, 1);
    for (int i = 0; i < 3; i++) {
        double share = weigh(TO_XYZ[i], seen) / weigh(TO_XYZ[i], (double[]){1, 1, 1});
        root[i] = share > 0.008856 ? cbrt(share) : 7.787 * share + 16.0 / 116;
    }
    lab[0] = 116 * root[1] - 16;
    lab[1] = 500 * (root[0] - root[1]);
    lab[2] = 200 * (root[1] - root[2]);
}

// In CIELAB, about 2 is the least that can be seen.
static double least_difference(Rgb a, Rgb b) {
    double least = INFINITY;
    for (int sight = 0; sight < 4; sight++) {
        double x[3], y[3];
        to_lab(a, sight, x);
        to_lab(b, sight, y);
        least = lesser(least, hypot(hypot(x[0] - y[0], x[1] - y[1]), x[2] - y[2]));
    }
    return least;
}

static Rgb arrow_color(const Scheme *scheme, Ink ink) {
    return shown_ink(scheme, look_of(scheme, &(Cell){.dots = 1, .ink = ink, .graphic = true}));
}

TEST(the_five_vectors_differ_for_every_kind_of_sight) {
    static const Ink vectors[] = {INK_INCOMING, INK_FLIPPED, INK_NORMAL, INK_PROJECTION,
                                  INK_OUTGOING};
    assert_true(least_difference(0xd62f2f, 0x4a7c1c) < 15); // a red and a green that are confused
    for (size_t i = 0; i < 2 * COUNT_OF(papers); i++) {
        Scheme scheme = {i % 2 ? 256 : TRUE_COLORS, .paper = papers[i / 2]};
        for (size_t a = 0; a < COUNT_OF(vectors); a++) {
            for (size_t b = 0; b < a; b++) {
                double apart = least_difference(arrow_color(&scheme, vectors[a]),
                                                arrow_color(&scheme, vectors[b]));
                check(apart >= 20, "%zu and %zu on %06x: %.1f", a, b, scheme.paper, apart);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_and_lines_stand_out_from_every_area_in_cells),
        cmocka_unit_test(lines_stand_out_from_every_floor_in_pixels),
        cmocka_unit_test(an_exact_colour_is_shown_as_given),
        cmocka_unit_test(the_five_vectors_differ_for_every_kind_of_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "draw/palette.h"

static const double TEXT_CONTRAST = 4.5, LINE_CONTRAST = 3;

typedef struct {
    Rgb on_dark, on_light;
    // If not 0, the colour is only mixed into what is behind it, by this share.
    double share;
    bool bold, faint;
} Style;

// The five vectors are among the 256 colours that most terminals have, and stay apart for each
// kind of colour blindness.
static const Style styles[INK_COUNT] = {
    [INK_NONE] = {0xe6edf3, .on_light = 0x1c2128},
    [INK_RIM] = {0x7f9fdf, .on_light = 0x405880, .share = 0.30},
    [INK_GROUND] = {0x5c88dc, .on_light = 0x4070c0, .share = 0.16},
    [INK_FELT] = {0x176034, .on_light = 0xb9e4b0},
    [INK_PLAYFIELD] = {0x171048, .on_light = 0xe9e2fb},
    [INK_ZONE] = {0x1c4448, .on_light = 0xcfe9e6},
    [INK_SLOPE] = {0x25782c, .on_light = 0x9bd394},
    [INK_SAND] = {0xd8bd7e, .on_light = 0xf6e2a4},
    [INK_WATER] = {0x1565b0, .on_light = 0x9fd0f8},
    [INK_HOLE] = {0x05070a, .on_light = 0x30363d},
    [INK_SHADE] = {0xa0b4d8, .on_light = 0x405070, .share = 0.20},
    [INK_WOOD] = {0x7d5028, .on_light = 0xd6a972},
    [INK_SOLID] = {0x3d4a63, .on_light = 0xaab6ca},
    [INK_GRID] = {0xc0d4ff, .on_light = 0x305090, .share = 0.20, .faint = true},
    [INK_MESH] = {0xa0b0ff, .on_light = 0x3040a0, .share = 0.38, .faint = true},
    [INK_MARKING] = {0xffffff, .on_light = 0x000000, .share = 0.32, .faint = true},
    [INK_AXIS] = {0x76839a, .on_light = 0x7a869a, .faint = true},
    [INK_TRIANGLE] = {0xa78bfa, .on_light = 0x7c5ce0},
    [INK_TRAIL_FAINT] = {0x3f7485, .on_light = 0x6f9aa8, .faint = true},
    [INK_TRAIL_HUE] = {0xc85a64, .on_light = 0xd86a70},
    {0xc87c46, .on_light = 0xcf7838},
    {0xb8a040, .on_light = 0xa88c20},
    {0x58a85c, .on_light = 0x4c9c50},
    {0x38a8a8, .on_light = 0x309c9c},
    {0x4c8cd8, .on_light = 0x5890dc},
    {0x8878dc, .on_light = 0x9080e0},
    {0xbc68b4, .on_light = 0xc870bc},
    [INK_TRAIL_DIM] = {0x3aa0b8, .on_light = 0x3c94ac, .faint = true},
    [INK_TRAIL] = {0x5fd7ff, .on_light = 0x007fa3},
    [INK_GUIDE] = {0x8b97a8, .on_light = 0x7d8795, .faint = true},
    [INK_AIM] = {0xffd75f, .on_light = 0xb45f00},
    [INK_GRAY] = {0x949eae, .on_light = 0x6e7781, .faint = true},
    [INK_RED] = {0xff5f5f, .on_light = 0xd1242f},
    [INK_ORANGE] = {0xff9640, .on_light = 0xc85a00},
    [INK_YELLOW] = {0xffd23f, .on_light = 0x9a7400},
    [INK_GREEN] = {0x4cd97b, .on_light = 0x1a7f37},
    [INK_CYAN] = {0x3ddbe6, .on_light = 0x00818f},
    [INK_BLUE] = {0x58a0ff, .on_light = 0x1565d8},
    [INK_MAGENTA] = {0xf472d0, .on_light = 0xb02fa8},
    [INK_OTHER] = {0x9fd7e7, .on_light = 0x2f6f87},
    [INK_INCOMING] = {0x5f87ff, .on_light = 0x0000d7},
    [INK_FLIPPED] = {0xd7afff, .on_light = 0xaf00af},
    [INK_NORMAL] = {0x5fffd7, .on_light = 0x00875f},
    [INK_PROJECTION] = {0xffaf00, .on_light = 0xaf5f00},
    [INK_STRETCHED] = {0xffe9a8, .on_light = 0x6f6000},
    [INK_GUESS] = {0xffffff, .on_light = 0x1c2128},
    [INK_OUTGOING] = {0xff5f5f, .on_light = 0x870000, .bold = true},
    [INK_WALL] = {0xc3d0e6, .on_light = 0x2d3a52},
    [INK_RAIL] = {0xe8c08c, .on_light = 0x7a4a21},
    [INK_MOVER] = {0x4cc9ff, .on_light = 0x0b6fb8},
    [INK_SELECTED] = {0xff5fc8, .on_light = 0xd0107c, .bold = true},
    [INK_BALL_HUE] = {0xff6b6b, .on_light = 0xd1242f},
    {0xff9f4a, .on_light = 0xc85a00},
    {0xffd93d, .on_light = 0x9a7400},
    {0x6bdd6b, .on_light = 0x2c8a2c},
    {0x3ddbd9, .on_light = 0x00818f},
    {0x58a6ff, .on_light = 0x1565d8},
    {0xa08cff, .on_light = 0x6a48d8},
    {0xf47fe0, .on_light = 0xb02fa8},
    [INK_BALL] = {0xffb02e, .on_light = 0xd35400, .bold = true},
    [INK_DIM] = {0x8b97a8, .on_light = 0x636c76, .faint = true},
    [INK_TEXT] = {0xdde4ec, .on_light = 0x1c2128},
    [INK_TITLE] = {0xffffff, .on_light = 0x000000, .bold = true},
    [INK_KEY] = {0x5fd7ff, .on_light = 0x0058c8, .bold = true},
    [INK_GOOD] = {0x4cd97b, .on_light = 0x1a7f37, .bold = true},
    [INK_WARNING] = {0xffb02e, .on_light = 0xa35200, .bold = true},
    [INK_ERROR] = {0xff6b6b, .on_light = 0xd1242f, .bold = true},
    [INK_CURSOR] = {0x5fd7ff, .on_light = 0x0058c8},
};

static const Style *style_of(Ink ink) {
    Tint tint = ink_tint(ink);
    if (tint == TINT_DEFAULT || tint >= TINT_EXACT)
        return &styles[ink_role(ink)];
    return &styles[tint == TINT_WHITE  ? INK_TITLE
                   : tint == TINT_GRAY ? INK_GRAY
                                       : INK_RED + tint - TINT_RED];
}

static bool is_exact(Ink ink) {
    return ink_tint(ink) >= TINT_EXACT;
}

static Rgb own_color(Ink ink, Rgb behind) {
    if (is_exact(ink))
        return ink_tint(ink) & RGB_WHITE;
    const Style *style = style_of(ink);
    Rgb color = rgb_is_dark(behind) ? style->on_dark : style->on_light;
    return style->share > 0 ? rgb_mix(behind, color, style->share) : color;
}

Rgb palette_vivid(Ink ink) {
    return own_color(ink, RGB_BLACK);
}

Rgb palette_area(Ink ink, Rgb paper) {
    const double FLOOR_SHARE = 0.36, SOLID_SHARE = 0.42;
    if (ink == INK_NONE)
        return paper;
    if (ink_tint(ink) == TINT_DEFAULT || is_exact(ink))
        return own_color(ink, paper);
    // A named colour is toned down, so that what lies on it still shows.
    return rgb_mix(paper, palette_vivid(ink),
                   ink_role(ink) == INK_SOLID ? SOLID_SHARE : FLOOR_SHARE);
}

Rgb palette_color(Ink ink, Rgb behind, double contrast) {
    Rgb color = own_color(ink, behind);
    return is_exact(ink) ? color : rgb_readable(color, behind, contrast);
}

double palette_line_contrast(Ink ink) {
    return ink_layer(ink) <= LAYER_RULING || is_exact(ink) ? 1 : LINE_CONTRAST;
}

double palette_text_contrast(Ink ink) {
    return is_exact(ink) ? 1 : TEXT_CONTRAST;
}

bool palette_is_bold(Ink ink) {
    return styles[ink_role(ink)].bold;
}

bool palette_is_faint(Ink ink) {
    return styles[ink_role(ink)].faint;
}

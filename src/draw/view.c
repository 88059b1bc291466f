#include "draw/view.h"

// Keeps the outermost walls, and a ball against them, clear of the frame.
static const double MARGIN_DOTS = 2.25;

static void fit(View *view, Rect area, Box bounds, double stretch) {
    *view = (View){.area = area, .scale = 1, .stretch = stretch};
    if (box_is_empty(bounds))
        return;
    Vec room = view_size(view), size = box_size(bounds);
    double scale = lesser(greater(room.x - 2 * MARGIN_DOTS, 1) / size.x,
                          greater(room.y - 2 * MARGIN_DOTS, 1) / size.y);
    view->center = box_center(bounds);
    if (isfinite(scale))
        view->scale = scale;
}

void view_fit(View *view, Rect area, Box bounds) {
    fit(view, area, bounds, 0);
}

void view_stretch(View *view, double stretch) {
    if (stretch < view->stretch)
        view->scale *= (CELL_HEIGHT + stretch) / view_row_height(view);
    view->stretch = stretch;
}

void view_place(View *view, Rect area, Box bounds) {
    if (view->moved)
        view->area = area;
    else
        fit(view, area, bounds, view->stretch);
}

void view_zoom(View *view, double factor, Vec about) {
    // Closer than this, neighbouring dots would be the same double.
    double closest = lesser(1e14 / vec_length(about), 1e100);
    double scale = clamp(view->scale * factor, 1e-14, greater(closest, view->scale));
    view->center = vec_lerp(about, view->center, view->scale / scale);
    view->scale = scale;
    view->moved = true;
}

void view_pan(View *view, double columns, double rows) {
    Vec dots = vec(columns * CELL_WIDTH, -rows * view_row_height(view));
    view->center = vec_along(view->center, dots, 1 / view->scale);
    view->moved = true;
}

Box view_bounds(const View *view) {
    Vec half = vec_scale(view_size(view), 0.5 / view->scale);
    return (Box){vec_sub(view->center, half), vec_add(view->center, half)};
}

Vec view_from_dots(const View *view, Vec dots) {
    Vec size = view_size(view);
    return vec_along(view->center, vec(dots.x - size.x / 2, size.y / 2 - dots.y), 1 / view->scale);
}

Vec view_from_cell(const View *view, int column, int row) {
    return view_from_dots(view, vec((column - view->area.column + 0.5) * CELL_WIDTH,
                                    (row - view->area.row + 0.5) * view_row_height(view)));
}

#include "ui/games/rivals.h"

const char *rivals_skill_name(int rival) {
    static const char *const names[] = {"easy", "fair", "hard"};
    return names[rival];
}

static Rect box_of(Rect field, int count) {
    enum { COLUMNS = 28 };
    Rect box = rect_inset(field, (int)greater(field.columns - COLUMNS, 0) / 2, 0);
    return (Rect){box.column, box.row + (field.rows - count - 2) / 2, box.columns, count + 2};
}

void rivals_draw(Canvas *canvas, Rect field, int count, int chosen) {
    static const char *const rivals[RIVALS] = {"the easy computer", "the fair computer",
                                               "the hard computer", "a friend", "nobody: alone"};
    Rect inside =
        rect_inset(canvas_box(canvas, box_of(field, count), INK_KEY, "Play against"), 1, 0);
    for (int i = 0; i < count && i < RIVALS; i++)
        canvas_print(canvas, rect_row(inside, i), i == chosen ? INK_CURSOR : INK_TEXT,
                     " %d  %-19s ", i + 1, rivals[i]);
}

int rivals_at(Rect field, int count, int column, int row) {
    Rect list = rect_inset(box_of(field, count), 1, 1);
    return rect_contains(list, column, row) ? row - list.row : -1;
}

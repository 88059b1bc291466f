#include "import/winding.h"

static int by_height(const void *a, const void *b) {
    double first = ((const Probe *)a)->point.y, second = ((const Probe *)b)->point.y;
    return (first > second) - (first < second);
}

void probes_sort(Probes *probes) {
    if (probes->all.count)
        qsort(probes->all.items, probes->all.count, sizeof(Probe), by_height);
}

// The first probe that is not below a height.
static size_t first_from(const Probes *probes, size_t low, size_t high, double height) {
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (probes->all.items[middle].point.y < height)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void probes_wind(Probes *probes, const Points *ring, size_t except) {
    Box box = box_include_all(box_empty(), ring->items, ring->count);
    size_t low = first_from(probes, 0, probes->all.count, box.low.y), high = low;
    size_t met_before = probes->met.count;
    for (; high < probes->all.count && probes->all.items[high].point.y <= box.high.y; high++) {
        Probe *probe = &probes->all.items[high];
        if (box_contains(box, probe->point) && probe->owner != except)
            array_push(&probes->met, probe);
    }
    if (probes->met.count == met_before)
        return;
    for (size_t i = 0, before = ring->count - 1; i < ring->count; before = i++) {
        Vec a = ring->items[before], b = ring->items[i];
        size_t k = first_from(probes, low, high, lesser(a.y, b.y));
        for (; k < high && probes->all.items[k].point.y < greater(a.y, b.y); k++) {
            Probe *probe = &probes->all.items[k];
            bool left = vec_cross(vec_sub(b, a), vec_sub(probe->point, a)) > 0;
            if (left == (b.y > a.y) && box_contains(box, probe->point) && probe->owner != except)
                probe->winding += left ? 1 : -1;
        }
    }
}

void probes_free(Probes *probes) {
    array_free(&probes->all);
    array_free(&probes->met);
}

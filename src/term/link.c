#include "term/link.h"

#include <math.h>

// Pixels are tried on a link that takes a frame of cells at this rate, in bytes a second.
static const double LEAST_RATE = 100e3, TRIAL_SLACK = 0.05;
// After that, a frame is late if it takes longer than this and its time at a good rate.
static const double GOOD_RATE = 1e6, FRAME_SLACK = 0.12, MOST_ARREARS = 1.5;

void link_note(Link *link, size_t bytes, double seconds) {
    if (link->speed == LINK_UNTRIED) {
        if (bytes >= LINK_TELLING_BYTES && seconds <= TRIAL_SLACK + (double)bytes / LEAST_RATE)
            link->speed = LINK_QUICK;
        return;
    }
    link->arrears = fmax(link->arrears + seconds - FRAME_SLACK - (double)bytes / GOOD_RATE, 0);
    if (link->arrears > MOST_ARREARS)
        link->speed = LINK_SLOW;
}

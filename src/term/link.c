#include "term/link.h"

#include <math.h>

// Pixels are tried on a link that takes a frame of cells at this rate, in bytes a second.
static const double LEAST_RATE = 100e3, TRIAL_SLACK = 0.05;
// After that, a frame is late if it takes longer than this and its time at a good rate.
static const double GOOD_RATE = 1e6, FRAME_SLACK = 0.12, MOST_LATENESS = 1.5;

void link_note(Link *link, size_t bytes, double seconds) {
    if (link->speed == LINK_UNTRIED) {
        if (bytes >= LINK_TELLING_BYTES && seconds <= TRIAL_SLACK + (double)bytes / LEAST_RATE)
            link->speed = LINK_QUICK;
        return;
    }
    link->lateness = fmax(link->lateness + seconds - FRAME_SLACK - (double)bytes / GOOD_RATE, 0);
    if (link->lateness > MOST_LATENESS)
        link->speed = LINK_SLOW;
}

// The balls' speeds now, beside Maxwell's distribution for their energy and masses.
#pragma once

#include "lab/chart.h"
#include "sim/sim.h"

Chart speeds_chart(const Sim *sim);

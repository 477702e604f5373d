#include "sim/career/gear_steps.h"

#include "progress/career.h"

namespace cinderpath {

void GearSteps::start(const CareerStart& /*start*/) const {}
void GearSteps::arrive() const {}
void GearSteps::decide(const Decision& /*decision*/) const {}
void GearSteps::prepare() const {}
void GearSteps::react() const {}

}  // namespace cinderpath

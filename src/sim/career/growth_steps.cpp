#include "sim/career/growth_steps.h"

#include "progress/career.h"

namespace cinderpath {

void GrowthSteps::start(const CareerStart& /*start*/) const {}
void GrowthSteps::arrive() const {}
void GrowthSteps::decide(const Decision& /*decision*/) const {}
void GrowthSteps::prepare() const {}
void GrowthSteps::react() const {}

}  // namespace cinderpath

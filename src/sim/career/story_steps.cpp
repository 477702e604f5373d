#include "sim/career/story_steps.h"

#include "progress/career.h"

namespace cinderpath {

void StorySteps::start(const CareerStart& /*start*/) const {}
void StorySteps::arrive() const {}
void StorySteps::decide(const Decision& /*decision*/) const {}
void StorySteps::prepare() const {}
void StorySteps::react() const {}

}  // namespace cinderpath

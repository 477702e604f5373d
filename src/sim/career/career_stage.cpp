#include "sim/career/career_stage.h"

namespace cinderpath {

void CareerStage::reportRefusal(Reason objection) const {
    if (objection != Reason::None) {
        bus.writer<DecisionRefused>().publish({hero(), objection});
    }
}

}  // namespace cinderpath

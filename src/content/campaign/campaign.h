/// The definitions of `data/campaign/`, which matter only to a hero with a career.
#pragma once

#include "content/campaign/growth.h"
#include "content/campaign/story.h"
#include "content/campaign/treasure.h"

namespace cinderpath {

struct Campaign {
    Growth growth;
    Treasure treasure;
    Story story;
};

}  // namespace cinderpath

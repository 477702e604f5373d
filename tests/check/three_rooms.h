/// Three rooms in a row, on which the tests of doors, keys and gates are set.
#pragma once

#include "check/sketch.h"

namespace cinderpath {

constexpr Vec2 hall{2.5, 1.5};
constexpr Vec2 firstDoorway{4.5, 2.5};
constexpr Vec2 middleRoom{6.5, 1.5};
constexpr Vec2 secondDoorway{8.5, 2.5};
constexpr Vec2 lastRoom{11.5, 1.5};

/// With a potion called "prize" in the last.
inline Sketch threeRooms() {
    Sketch map({"##############",  //
                "#...#...#....#",  //
                "#@...........#",  //
                "#...#...#....#",  //
                "##############"});
    map.put("prize", "health_potion", {11.5, 3.5});
    return map;
}

inline Box cellAt(Vec2 centre) {
    return Box::around(centre, {0.5, 0.5});
}

}  // namespace cinderpath

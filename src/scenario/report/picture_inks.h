/// The look of each thing in a failure's picture. The map and its legend both take it from here.
/// Things differ in shape or dashes as well as in hue, for readers who cannot tell the hues apart.
#pragma once

#include "scenario/report/svg_canvas.h"

namespace cinderpath::inks {

constexpr SvgInk wall{"wall", "#4b515b"};
constexpr SvgInk lowCover{"low cover", "#b3a27a"};
constexpr SvgInk water{"water", "rgba(64,150,220,0.45)"};
constexpr SvgInk pit{"pit", "rgba(8,4,16,0.95)", "#ffd43b", 2, "6 4"};
constexpr SvgInk crawlway{"crawlway", "rgba(150,110,60,0.35)", "#7a5c00", 1, "3 3"};
constexpr SvgInk floor{"floor", "#f4f1ea"};
constexpr SvgInk grid{"grid", "none", "rgba(128,128,128,0.22)"};
constexpr SvgInk mesh{"navmesh", "#d5eddb", "#9fcbab", 0.8};
constexpr SvgInk meshCutOff{"navmesh cut-off", stripedFill, "#e5a39c", 0.8};

constexpr SvgInk planned{"planned", "none", "#e8590c", 2.5, "7 5"};
constexpr SvgInk plannedEarlier{"planned earlier", "none", "#e8590c", 1.2, "2 4"};
constexpr SvgInk walked{"walked", "none", "#6ea8fe", 7};
constexpr SvgInk walkedByOthers{"walked others", "none", "#8d94a0", 1.3};
constexpr SvgInk shot{"shot", "none", "#9c36b5", 1.5, "10 3 2 3"};
constexpr SvgInk shotTip{"shot tip", "#9c36b5"};

constexpr SvgInk start{"start", "white", "#0b57d0", 2};
constexpr SvgInk goal{"goal", "none", "#c2185b", 2.5};
constexpr SvgInk spot{"spot", "rgba(112,72,232,0.18)", "#7048e8", 2, "5 3"};
constexpr SvgInk goalHalo{"halo", "none", "white", 5};
constexpr SvgInk actor{"body actor", "#0b57d0", "#062e6f", 1.5};
constexpr SvgInk ally{"body ally", "#b8d4fb", "#0b57d0", 1.5};
constexpr SvgInk enemy{"body enemy", "#e5534b", "#82130c", 1.5};
constexpr SvgInk prop{"body prop", "#d9c3a5", "#5c3a17", 2.5, "2 2"};
constexpr SvgInk thing{"thing", "#ffd43b", "#7a5c00", 1.5};
constexpr SvgInk gone{"gone", "none", "#57606a", 1.5, "3 3"};
constexpr SvgInk doorShut{"door shut", "#a9713c", "#5c3a17", 1.5};
constexpr SvgInk doorOpen{"door open", "none", "#a9713c", 1.5, "4 3"};

constexpr SvgInk label{"label", "rgba(255,255,255,0.88)"};
constexpr SvgInk leader{"leader", "none", "#1c2128", 0.8};

constexpr const char* alarmColour = "#b42318";
constexpr const char* quietColour = "#57606a";

}  // namespace cinderpath::inks

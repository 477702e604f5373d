#include "view/hud.h"

#include <array>

#include <fmt/core.h>

#include "ui/picking.h"
#include "ui/wording.h"
#include "view/palette.h"

namespace cinderpath {
namespace {

constexpr double noticeFadeTicks = 30;
constexpr std::size_t slotsWithKeys = 9;

/// Sizes in here are pixels at an interface scale of 1.
struct HudPainter {
    Canvas& canvas;
    const Scene& scene;
    double scale = scene.camera.interfaceScale();

    void plaque(const std::string& text, Vec2 centre, double size, Colour colour) const {
        const Vec2 halfSize =
            Vec2{canvas.widthOf(text, {size * scale}) / 2, 0} + Vec2{0.7, 0.9} * (size * scale);
        const Box box = Box::around(centre, halfSize);
        canvas.box(box, faded(palette::panel, colour.alpha / 255.0));
        canvas.frame(box, scale, faded(colour, 0.5));
        canvas.text(text, centre, {size * scale, colour});
    }

    void healthBar(const Box& bar, const Health& health, const std::string& title) const {
        Box filled = bar;
        filled.max.x = bar.min.x + bar.size().x * health.current / health.full;
        canvas.box(bar, palette::well);
        canvas.box(filled, mixed(palette::blood, palette::ink, 0.2));
        canvas.box({filled.min, {filled.max.x, filled.centre().y}}, palette::blood);
        canvas.frame(bar, scale, palette::trim);
        canvas.text(fmt::format("{}  {:.0f} / {:.0f}", title, std::ceil(health.current),
                                std::ceil(health.full)),
                    bar.centre(), {16 * scale, palette::white});
    }

    void well(const Box& box, bool isHovered) const {
        canvas.box(box, palette::well);
        canvas.frame(box, scale, isHovered ? palette::gold : faded(palette::trim, 0.7));
    }

    void weapon() const {
        const Box& area = scene.hud.weapon;
        const Pawn* hero = scene.world().pawns.find(scene.hero());
        if (hero == nullptr || !hero->weapon) {
            return;
        }

        const Catalog& catalog = scene.simulation.catalog();
        const Box icon{area.min, area.min + Vec2{area.size().y, area.size().y}};
        well(icon, false);
        if (const std::optional<KindId> item = catalog.findItemOf(*hero->weapon)) {
            canvas.text(catalog[*item].name.substr(0, 3), icon.centre(), {14 * scale});
        }

        const Weapon& held = catalog[*hero->weapon];
        const auto lineAt = [&](double down) {
            return Vec2{icon.max.x + 8 * scale, area.min.y + down * scale};
        };
        canvas.text(held.name, lineAt(8), {15 * scale, palette::gold, Align::Left});
        canvas.text("Left: " + held.modes.front().name, lineAt(26),
                    {12 * scale, palette::muted, Align::Left});
        canvas.text("Right: " + held.modes.back().name, lineAt(41),
                    {12 * scale, palette::muted, Align::Left});
    }

    void bag(std::optional<std::size_t> hovered) const {
        const Bag& bag = scene.world().bags.at(scene.hero());
        for (std::size_t slot = 0; slot < scene.hud.slots.size(); ++slot) {
            const Box& box = scene.hud.slots[slot];
            const std::optional<KindId> item = bag.itemIn(slot);
            well(box, slot == hovered && item);
            if (item) {
                canvas.text(scene.simulation.catalog()[*item].name.substr(0, 3), box.centre(),
                            {14 * scale});
            }
            if (slot < slotsWithKeys) {
                canvas.text(std::to_string(slot + 1), box.min + Vec2{7, 9} * scale,
                            {11 * scale, palette::muted});
            }
        }

        if (const std::optional<KindId> item = hovered ? bag.itemIn(*hovered) : std::nullopt) {
            const Kind& kind = scene.simulation.catalog()[*item];
            const Vec2 above{scene.hud.slots[*hovered].centre().x,
                             scene.hud.panel.min.y - 18 * scale};
            plaque(kind.name + ". " + hintFor(kind.item.value()), above, 14, palette::parchment);
        }
    }

    /// The pawn under the cursor, or else the one that the hero is dealing with.
    void target(Entity hovered) const {
        const Order* order = scene.simulation.state().orders.find(scene.hero());
        const Entity ordered = order == nullptr ? Entity{} : order->target;
        const Entity shown = scene.world().pawns.contains(hovered) ? hovered : ordered;
        if (!scene.world().pawns.contains(shown) || scene.kindOf(shown).item) {
            return;
        }

        const Vec2 centre{scene.camera.screenSize.x / 2, 26 * scale};
        healthBar(Box::around(centre, Vec2{140, 13} * scale), scene.world().healths.at(shown),
                  scene.kindOf(shown).name);
        if (shown == ordered && order->kind == OrderKind::Follow) {
            plaque("Following", centre + Vec2{0, 29 * scale}, 13, palette::gold);
        }
    }

    void cursorHint(const PlayerInput& input, Entity hovered) const {
        if (const std::optional<GiveOrder> order = input.orderFor(Control::Primary, scene);
            order && hovered) {
            const std::string hint = verbFor(*order, scene) + ": " + scene.kindOf(hovered).name;
            Vec2 at = *input.pointer() + Vec2{0, 44 * scale};

            // Below the hero, rather than over it.
            const Box hero = scene.heroBox().grown(14 * scale);
            const double halfWidth = canvas.widthOf(hint, {13 * scale}) / 2;
            at.y = hero.overlaps(Box::around(at, {halfWidth, 0})) ? hero.max.y : at.y;
            plaque(hint, at, 13, isEnemy(hovered, scene) ? palette::alarm : palette::gold);
        }
    }

    void death() const {
        const Vec2 centre = scene.camera.screenSize / 2;
        canvas.box({{}, scene.camera.screenSize},
                   faded(mixed(palette::blood, palette::ink, 0.8), 0.6));
        canvas.text("You have fallen", centre - Vec2{0, 120 * scale},
                    {56 * scale, palette::parchment, Align::Centre, Face::Title});
        canvas.text("Press Enter to try again", centre - Vec2{0, 70 * scale},
                    {18 * scale, palette::gold});
    }
};

}  // namespace

void drawHud(Canvas& canvas, const Scene& scene, const PlayerInput& input, const Notice& notice) {
    const HudPainter paint{canvas, scene};
    const HudLayout& hud = scene.hud;
    if (!scene.world().isPresent(scene.hero())) {
        paint.death();
    }

    canvas.box(hud.panel, palette::panel);
    canvas.frame(hud.panel, paint.scale, palette::trim);
    paint.healthBar(hud.health, scene.world().healths.at(scene.hero()), "Health");
    paint.weapon();
    paint.bag(input.pointer() ? hud.slotAt(*input.pointer()) : std::nullopt);

    const Entity hovered = input.hovered(scene);
    paint.target(hovered);
    paint.cursorHint(input, hovered);

    if (notice.ticksLeft > 0) {
        const Colour colour =
            faded(notice.colour, static_cast<double>(notice.ticksLeft) / noticeFadeTicks);
        paint.plaque(notice.text, {hud.panel.centre().x, hud.panel.min.y - 56 * paint.scale}, 18,
                     colour);
    }
}

void drawHelp(Canvas& canvas, const Camera& camera, bool isShown) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 10> controls{{
        {"Left click", "Walk, take, attack, use"},
        {"Hold left", "Keep walking"},
        {"Right click", "Second attack"},
        {"Shift + click", "Stand and attack"},
        {"Ctrl + click", "Follow"},
        {"Space", "Walk, whatever is there"},
        {"S", "Stop"},
        {"Numbers", "Use from the bag"},
        {"F3", "Navmesh, paths, bodies"},
        {"F1", "Hide this list"},
    }};

    const double scale = camera.interfaceScale();
    if (!isShown) {
        canvas.text("F1  Controls", Vec2{12, 18} * scale,
                    {13 * scale, palette::parchment, Align::Left});
        return;
    }

    constexpr double lineHeight = 18;
    canvas.box({Vec2{10, 10} * scale, Vec2{262, 22 + lineHeight * controls.size()} * scale},
               faded(palette::panel, 0.85));

    double down = 25;
    for (const auto& [keys, job] : controls) {
        canvas.text(keys, Vec2{98, down} * scale, {13 * scale, palette::gold, Align::Right});
        canvas.text(job, Vec2{110, down} * scale, {13 * scale, palette::parchment, Align::Left});
        down += lineHeight;
    }
}

}  // namespace cinderpath

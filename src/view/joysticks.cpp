#include "view/joysticks.h"

#include <SFML/Window/Joystick.hpp>

namespace cinderpath {
namespace {

/// A pad with no more lacks only the click of its right stick.
constexpr unsigned leastButtons = 10;

using sf::Joystick;

constexpr unsigned sonyVendor = 0x054C;

/// Some mice, and the pointers of virtual machines, pose as joysticks. None has a second stick.
bool isPad(unsigned number) {
    return Joystick::isConnected(number) && Joystick::hasAxis(number, Joystick::U) &&
           Joystick::hasAxis(number, Joystick::V) &&
           Joystick::getButtonCount(number) >= leastButtons;
}

PadReading readPad(unsigned number) {
    const auto axis = [number](Joystick::Axis which) {
        return Joystick::getAxisPosition(number, which) / 100.0;
    };

    PadReading reading{.isSony = Joystick::getIdentification(number).vendorId == sonyVendor,
                       .leftStick = {axis(Joystick::X), axis(Joystick::Y)},
                       .rightStick = {axis(Joystick::U), axis(Joystick::V)},
                       .cross = {axis(Joystick::PovX), axis(Joystick::PovY)},
                       .leftTrigger = axis(Joystick::Z),
                       .rightTrigger = axis(Joystick::R)};
    for (unsigned button = 0; button < reading.buttons.size(); ++button) {
        reading.buttons[button] = Joystick::isButtonPressed(number, button);
    }
    return reading;
}

}  // namespace

std::vector<PadReading> readPads() {
    std::vector<PadReading> pads;
    for (unsigned number = 0; number < Joystick::Count; ++number) {
        if (isPad(number)) {
            pads.push_back(readPad(number));
        }
    }
    return pads;
}

}  // namespace cinderpath

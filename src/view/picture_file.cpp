#include "view/picture_file.h"

#include <filesystem>

#include <SFML/Graphics/Image.hpp>

#include "core/input_error.h"
#include "view/sfml_silence.h"

namespace cinderpath {

void savePicture(const Bitmap& picture, const std::string& file) {
    sf::Image image;
    image.create(picture.width, picture.height, &picture.pixels.front().red);

    const SfmlSilence silence;
    if (!image.saveToFile(file)) {
        throw InputError(file, "", "cannot be written: is its folder there, and open to you?");
    }
}

void requirePngName(const std::string& file) {
    if (!file.ends_with(".png") && !file.ends_with(".PNG")) {
        throw InputError(file, "", "the picture is a PNG, so its name must end in .png");
    }
}

void checkPicture(const std::string& file) {
    const SfmlSilence silence;
    const bool isRead = sf::Image().loadFromFile(file);
    if (std::error_code notThere; !isRead && std::filesystem::exists(file, notThere)) {
        throw InputError(file, "", "cannot read it as a PNG, JPEG, BMP, GIF or TGA image");
    }
}

}  // namespace cinderpath

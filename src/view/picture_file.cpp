#include "view/picture_file.h"

#include <filesystem>

#include <SFML/Graphics/Image.hpp>
#include <SFML/System/Err.hpp>

#include "core/input_error.h"

namespace cinderpath {

void savePicture(const Bitmap& picture, const std::string& file) {
    sf::Image image;
    image.create(picture.width, picture.height, &picture.pixels.front().red);

    // SFML would report a failure too, in its own words.
    std::streambuf* const errors = sf::err().rdbuf(nullptr);
    const bool isSaved = image.saveToFile(file);
    sf::err().rdbuf(errors);
    if (!isSaved) {
        throw InputError(file, "", "cannot be written: is its folder there, and open to you?");
    }
}

void requirePngName(const std::string& file) {
    if (!file.ends_with(".png") && !file.ends_with(".PNG")) {
        throw InputError(file, "", "the picture is a PNG, so its name must end in .png");
    }
}

void checkPicture(const std::string& file) {
    std::streambuf* const errors = sf::err().rdbuf(nullptr);
    const bool isRead = sf::Image().loadFromFile(file);
    sf::err().rdbuf(errors);
    if (std::error_code notThere; !isRead && std::filesystem::exists(file, notThere)) {
        throw InputError(file, "", "cannot read it as a PNG, JPEG, BMP, GIF or TGA image");
    }
}

}  // namespace cinderpath

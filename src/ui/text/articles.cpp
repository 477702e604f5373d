#include "ui/text/articles.h"

#include <algorithm>

namespace cinderpath {

std::string withArticle(std::string name) {
    const auto isCapital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    if (translated(name) != name) {
        return translated(name);
    }
    if (name.starts_with("The ")) {
        return "the" + name.substr(3);
    }
    if (std::ranges::count_if(name, isCapital) == 1 && isCapital(name.front())) {
        name.front() = static_cast<char>(name.front() - 'A' + 'a');
    }
    return "the " + name;
}

FilledBlank blankOfKey(const Kind& key) {
    return {"key", withArticle(key.name)};
}

}  // namespace cinderpath

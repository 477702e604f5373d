#include "core/translation.h"

#include <algorithm>
#include <mutex>

namespace cinderpath {
namespace {

struct Language {
    std::mutex mutex;
    Translations translations;
};

Language& language() {
    static Language inUse;
    return inUse;
}

}  // namespace

void useTranslations(Translations translations) {
    const std::scoped_lock lock(language().mutex);
    language().translations = std::move(translations);
}

std::string translated(std::string_view english) {
    const std::scoped_lock lock(language().mutex);
    const auto found = language().translations.find(english);
    return found == language().translations.end() ? std::string(english) : found->second;
}

std::string translated(std::string_view english, std::initializer_list<FilledBlank> blanks) {
    const std::string pattern = translated(english);
    std::string text;
    for (std::string_view rest = pattern; !rest.empty();) {
        const std::size_t end = rest.starts_with('{') ? rest.find('}') : std::string_view::npos;
        const auto* blank =
            end == std::string_view::npos
                ? blanks.end()
                : std::ranges::find(blanks, rest.substr(1, end - 1), &FilledBlank::first);

        if (blank == blanks.end()) {
            text += rest.front();
            rest.remove_prefix(1);
        } else {
            text += blank->second;
            rest.remove_prefix(end + 1);
        }
    }
    return text;
}

}  // namespace cinderpath

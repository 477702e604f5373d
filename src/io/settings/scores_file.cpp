#include "io/settings/scores_file.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/input_error.h"
#include "io/json/json_document.h"
#include "io/json/json_forms.h"
#include "io/replace_file.h"

namespace cinderpath {
namespace {

constexpr int scoresFormat = 1;

class NewerScores : public InputError {
public:
    using InputError::InputError;
};

}  // namespace

BestScores readBestScores(const std::filesystem::path& file) {
    std::error_code ignored;
    if (status(file, ignored).type() == std::filesystem::file_type::not_found) {
        return {};
    }

    const JsonDocument document(file);
    const JsonNode format = document.root()["format"];
    if (format.integer(1, 1'000'000) > scoresFormat) {
        throw NewerScores(file.string(), format.place(), "this format is from a newer Cinderpath");
    }

    BestScores scores;
    for (const auto& [map, score] : document.root()["best"].members()) {
        scores[std::string(map)] = score.integer(0, exactWholeLimit);
    }
    return scores;
}

void writeBestScores(const std::filesystem::path& file, const BestScores& scores) {
    BestScores stored;
    try {
        stored = readBestScores(file);
    } catch (const NewerScores&) {
        throw;
    } catch (const InputError&) {
        moveAside(file, "damaged");
    }

    for (const auto& [map, score] : scores) {
        stored[map] = std::max(stored[map], std::min(score, exactWholeLimit));
    }

    std::string lines;
    for (const auto& [map, score] : stored) {
        lines += fmt::format("{}\n    {}: {}", lines.empty() ? "" : ",", printJson({map}), score);
    }
    replaceFile(file, fmt::format("{{\n  \"format\": {},\n  \"best\": {{{}\n  }}\n}}\n",
                                  scoresFormat, lines));
}

}  // namespace cinderpath

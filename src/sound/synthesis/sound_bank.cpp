#include "sound/synthesis/sound_bank.h"

#include <algorithm>
#include <cassert>
#include <set>

#include "sound/synthesis/synthesiser.h"

namespace cinderpath {

SoundBank::SoundBank(const Sounds& sounds) : sounds_(&sounds) {
    std::set<SoundId> instruments;
    for (std::size_t index = 0; index < sounds.definitions.size(); ++index) {
        const auto id = static_cast<SoundId>(index);
        const Piece* piece = sounds.piece(id);
        if (piece == nullptr) {
            need(id, id, 0);
            continue;
        }

        needs_.try_emplace(id);
        for (const PiecePart& part : piece->parts) {
            instruments.insert(part.sound);
            if (part.every) {
                need(id, part.sound, 0);
            }
            for (const Note& note : part.notes) {
                need(id, part.sound, rootOf(note.pitch));
            }
        }
    }

    for (auto& [key, entry] : entries_) {
        entry.isEffect = !instruments.contains(key.first);
    }
}

void SoundBank::inherit(const SoundBank& before) {
    const std::vector<std::string>& names = sounds_->names;
    for (const auto& [key, old] : before.entries_) {
        const auto [oldId, root] = key;
        const auto name =
            std::ranges::find(names, before.sounds_->names.at(static_cast<std::size_t>(oldId)));
        const auto id = static_cast<SoundId>(name - names.begin());

        const auto found = entries_.find({id, root});
        if (old.isMade && found != entries_.end() &&
            *sounds_->recipe(id) == *before.sounds_->recipe(oldId)) {
            found->second.takes = old.takes;
            found->second.isMade = true;
        }
    }
}

bool SoundBank::request(SoundId id) {
    bool isReady = true;
    for (Entries::value_type* row : needs_.at(id)) {
        row->second.isRequested = true;
        isReady = isReady && row->second.isMade;
    }
    return isReady;
}

bool SoundBank::makeNext() {
    const auto urgency = [](const Entries::value_type& row) {
        const Entry& entry = row.second;
        return entry.isMade ? 0 : (entry.isRequested ? 2 : 0) + (entry.isEffect ? 1 : 0);
    };

    const auto next = std::ranges::max_element(entries_, {}, urgency);
    if (next == entries_.end() || urgency(*next) == 0) {
        return false;
    }
    makeEntry(*next);
    return true;
}

void SoundBank::make(SoundId id) {
    for (Entries::value_type* row : needs_.at(id)) {
        if (!row->second.isMade) {
            makeEntry(*row);
        }
    }
}

int SoundBank::rootOf(int pitch) {
    constexpr int semitonesApart = 5;
    return static_cast<int>(std::lround(static_cast<double>(pitch) / semitonesApart)) *
           semitonesApart;
}

std::span<const Samples> SoundBank::takesOf(SoundId recipe, int root) const {
    const Entry& entry = entries_.at({recipe, root});
    assert(entry.isMade);
    return *entry.takes;
}

void SoundBank::need(SoundId user, SoundId recipe, int root) {
    Entries::value_type* row = &*entries_.try_emplace({recipe, root}).first;
    std::vector<Entries::value_type*>& needs = needs_[user];
    if (std::ranges::find(needs, row) == needs.end()) {
        needs.push_back(row);
    }
}

void SoundBank::makeEntry(Entries::value_type& row) {
    const auto [id, root] = row.first;
    const SoundRecipe& recipe = *sounds_->recipe(id);

    // Seeded by the name, so that adding a file changes no other sound.
    auto seed = static_cast<std::uint64_t>(root);
    for (const char letter : sounds_->names.at(static_cast<std::size_t>(id))) {
        seed = seed * 131 + static_cast<unsigned char>(letter);
    }

    std::vector<Samples> takes;
    takes.reserve(recipe.takes);
    for (int take = 0; take < recipe.takes; ++take) {
        takes.push_back(synthesise(recipe, seed * 131 + take, root));
    }
    row.second.takes = std::make_shared<const std::vector<Samples>>(std::move(takes));
    row.second.isMade = true;
}

}  // namespace cinderpath

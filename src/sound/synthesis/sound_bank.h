/// The samples of every sound, made a little at a time so that nothing has to wait for them.
#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "content/sound/sounds.h"
#include "sound/samples.h"

namespace cinderpath {

/// One thread may make samples while another asks for them and plays them.
class SoundBank {
public:
    /// Makes nothing yet. The sounds must outlive it.
    explicit SoundBank(const Sounds& sounds);

    /// Shares the samples that `before` has made of recipes that are the same in both. Call it
    /// first. `before` may be in use meanwhile.
    void inherit(const SoundBank& before);

    const Sounds& sounds() const { return *sounds_; }

    /// Whether all that a recipe or a piece needs is made. If not, it is put down to be.
    bool request(SoundId id);

    /// Makes the takes of one recipe at one pitch: requested effects first, then the notes of
    /// requested pieces, then the other effects. False if there was nothing to make.
    bool makeNext();

    /// Makes at once whatever one recipe or piece needs.
    void make(SoundId id);

    /// The nearest pitch that is synthesised. Those between are played faster or slower.
    static int rootOf(int pitch);

    /// Of a recipe that is made.
    std::span<const Samples> takesOf(SoundId recipe, int root = 0) const;

private:
    struct Entry {
        std::shared_ptr<const std::vector<Samples>> takes;
        bool isEffect = false;
        std::atomic<bool> isRequested = false;
        std::atomic<bool> isMade = false;
    };

    /// By recipe and root.
    using Entries = std::map<std::pair<SoundId, int>, Entry>;

    void need(SoundId user, SoundId recipe, int root);
    void makeEntry(Entries::value_type& row);

    const Sounds* sounds_;

    // Neither changes shape once it is built.
    Entries entries_;
    std::map<SoundId, std::vector<Entries::value_type*>> needs_;
};

}  // namespace cinderpath

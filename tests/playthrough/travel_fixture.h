/// Maps in a scratch folder, and a hero who goes between them.
#pragma once

#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "playthrough/playing.h"
#include "support/files.h"
#include "support/object_maps.h"

namespace cinderpath {

inline const std::string wayOut =
    object("out", "portal", 3, 2, {"map", "far/b.tmj", "leads_to", "in"});
inline const std::string wayBack =
    object("in", "portal", 8, 1, {"map", "../a.tmj", "leads_to", "out"});

class Travel : public testing::Test {
protected:
    Playthrough startIn(const std::string& objects) const {
        const Catalog& catalog = shippedData().catalog;
        const std::string file = folder.write("a.tmj", mapWith(objects));
        return {catalog, withHero(loadAfresh(file)->level, catalog), 0, file};
    }

    static std::vector<Command> use(const Playthrough& playthrough, const std::string& name) {
        return {GiveOrder{playthrough.entityNamed("hero"), OrderKind::Interact,
                          playthrough.entityNamed(name)}};
    }

    /// The portal must be in reach.
    static void take(Playthrough& playthrough, const std::string& portal) {
        playthrough.tick(use(playthrough, portal));
        playthrough.travel(playthrough.destination().value(), loadAfresh);
    }

    std::string errorOfLoading(const std::string& objects) const {
        return inputErrorOf([&] { startIn(objects); });
    }

    ScratchFolder folder;
};

}  // namespace cinderpath

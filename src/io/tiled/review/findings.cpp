#include "io/tiled/review/findings.h"

#include <algorithm>
#include <tuple>

#include <fmt/core.h>

namespace cinderpath {
namespace {

std::size_t lastOffsetIn(const JsonValue& value) {
    if (const auto* items = std::get_if<JsonValue::Array>(&value.content);
        items != nullptr && !items->empty()) {
        return lastOffsetIn(items->back());
    }
    if (const auto* members = std::get_if<JsonValue::Object>(&value.content);
        members != nullptr && !members->empty()) {
        return lastOffsetIn(members->back().value);
    }
    return value.offset;
}

void placeAtNode(const JsonNode& node, MapSite& site) {
    const TextPosition position = node.position();
    site.file = node.file().string();
    site.line = position.line;
    site.column = position.column;
}

Finding findingOf(const MapFault& fault, const SiteFinder& sites) {
    Finding finding{
        .severity = fault.gravity == Gravity::Warning ? Severity::Warning : Severity::Error,
        .code = std::string(fault.code),
        .site = sites.of(fault.owner ? fault.owner->node : fault.where),
        .cause = fault.property.empty() ? fault.cause
                                        : fmt::format("'{}': {}", fault.property, fault.cause)};
    if (fault.thrown) {
        placeAtError(*fault.thrown, finding.site);
    } else {
        placeAtNode(fault.where, finding.site);
    }
    return finding;
}

}  // namespace

SiteFinder::SiteFinder(const TiledMap& map) : map_(&map) {
    for (const TiledLayer& layer : map.layers) {
        layers_.push_back({layer.node.value().offset, lastOffsetIn(layer.node.value()), &layer});
        for (const TiledObject& object : layer.objects) {
            const JsonValue& value = object.node.value();
            objects_.push_back({value.offset, lastOffsetIn(value), &layer, &object});
        }
    }
}

MapSite SiteFinder::of(const JsonNode& node) const {
    MapSite site;
    placeAtNode(node, site);
    if (node.file() != map_->node.file()) {
        return site;
    }

    if (const OffsetRange* layer = holding(node.value().offset, layers_)) {
        site.layer = layer->layer->name();
    }
    if (const OffsetRange* range = holding(node.value().offset, objects_)) {
        const TiledObject& object = *range->object;
        site.objectId = object.id;
        site.name = object.name;
        site.className = object.className;
        site.at = object.box().centre();
    }
    return site;
}

const SiteFinder::OffsetRange* SiteFinder::holding(std::size_t offset,
                                                   const std::vector<OffsetRange>& all) {
    const auto found = std::ranges::lower_bound(all, offset, {}, &OffsetRange::last);
    return found != all.end() && found->first <= offset ? &*found : nullptr;
}

std::vector<Finding> findingsOf(const std::vector<MapFault>& faults, const SiteFinder& sites) {
    std::vector<Finding> findings;
    findings.reserve(faults.size());
    for (const MapFault& fault : faults) {
        findings.push_back(findingOf(fault, sites));
    }

    std::ranges::stable_sort(findings, {}, [](const Finding& finding) {
        return std::tie(finding.site.file, finding.site.line, finding.site.column);
    });
    return findings;
}

}  // namespace cinderpath

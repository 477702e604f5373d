/// Many short lists in one array, for an index that is built once and read often.
#pragma once

#include <cstdint>
#include <deque>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace cinderpath {

/// Of a face, a corner and so on: there is none.
constexpr std::uint32_t noNumber = UINT32_MAX;

/// For one of very many lists, where doubling would leave a quarter of the memory unused.
template <typename Element>
void appendTightly(std::vector<Element>& list, const Element& element) {
    if (list.size() == list.capacity()) {
        list.reserve(list.size() + list.size() / 10 + 4);
    }
    list.push_back(element);
}

template <typename Element>
std::size_t bytesOf(const std::vector<Element>& list) {
    return list.capacity() * sizeof(Element);
}

template <typename Element>
std::size_t bytesOf(const std::vector<std::vector<Element>>& lists) {
    std::size_t sum = 0;
    for (const std::vector<Element>& list : lists) {
        sum += sizeof(std::vector<Element>) + bytesOf(list);
    }
    return sum;
}

template <typename Element>
class Buckets {
public:
    /// Elements, each after its bucket's number. A deque grows without a second copy of itself.
    using Filing = std::deque<std::pair<std::uint32_t, Element>>;

    Buckets() = default;

    /// The elements of a bucket keep their order.
    Buckets(std::size_t count, const Filing& filing)
        : starts_(count + 1), elements_(filing.size()) {
        for (const auto& [bucket, element] : filing) {
            ++starts_[bucket + 1];
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());

        std::vector<std::uint32_t> next = starts_;
        for (const auto& [bucket, element] : filing) {
            elements_[next[bucket]++] = element;
        }
    }

    void addBucket(std::span<const Element> elements) {
        elements_.insert(elements_.end(), elements.begin(), elements.end());
        starts_.push_back(static_cast<std::uint32_t>(elements_.size()));
    }

    std::uint32_t count() const { return static_cast<std::uint32_t>(starts_.size() - 1); }

    std::span<const Element> operator[](std::size_t bucket) const {
        return {elements_.data() + starts_[bucket], elements_.data() + starts_[bucket + 1]};
    }

    /// Every element has a number, which counts through the buckets in order.
    std::uint32_t firstNumberIn(std::size_t bucket) const { return starts_[bucket]; }
    std::span<const Element> all() const { return elements_; }
    std::span<Element> all() { return elements_; }

    std::size_t bytes() const { return bytesOf(starts_) + bytesOf(elements_); }

private:
    std::vector<std::uint32_t> starts_{0};
    std::vector<Element> elements_;
};

}  // namespace cinderpath

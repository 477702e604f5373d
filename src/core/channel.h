/// One tick's messages of one type, and the two handles through which systems use them.
#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

namespace cinderpath {

/// First in, first out. Publishing only appends, so nothing re-enters.
template <typename Message>
class Channel {
public:
    /// Throws if a system has read the channel this tick, because that system would never hear.
    void publish(Message message) {
        if (hasBeenRead_) {
            throw std::logic_error("a message was published after its channel had been read");
        }
        messages_.push_back(std::move(message));
    }

    /// For systems: closes the channel for the rest of the tick.
    std::span<const Message> read() {
        hasBeenRead_ = true;
        return messages_;
    }

    /// For observers, between ticks.
    std::span<const Message> messages() const { return messages_; }

    void clear() {
        messages_.clear();
        hasBeenRead_ = false;
    }

private:
    std::vector<Message> messages_;
    bool hasBeenRead_ = false;
};

/// A system's subscription: taking one as a parameter says what the system hears.
template <typename Message>
class Reader {
public:
    explicit Reader(Channel<Message>& channel) : messages_(channel.read()) {}

    auto begin() const { return messages_.begin(); }
    auto end() const { return messages_.end(); }

private:
    std::span<const Message> messages_;
};

/// Which channel each of a tick's messages went to, so that observers can tell their order.
using Journal = std::vector<std::uint8_t>;

/// Taking one as a parameter says what the system publishes.
template <typename Message>
class Writer {
public:
    Writer(Channel<Message>& channel, Journal& journal, std::uint8_t channelNumber)
        : channel_(&channel), journal_(&journal), channelNumber_(channelNumber) {}

    void publish(Message message) const {
        channel_->publish(std::move(message));
        journal_->push_back(channelNumber_);
    }

private:
    Channel<Message>* channel_;
    Journal* journal_;
    std::uint8_t channelNumber_;
};

}  // namespace cinderpath

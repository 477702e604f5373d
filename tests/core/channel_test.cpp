#include "core/channel.h"

#include <stdexcept>
#include <vector>

#include <gmock/gmock.h>

namespace cinderpath {
namespace {

TEST(Channel, DeliversInTheOrderPublished) {
    Channel<int> channel;
    Journal journal;
    const Writer writer(channel, journal, 0);
    writer.publish(2);
    writer.publish(1);

    const Reader reader(channel);
    EXPECT_THAT(std::vector(reader.begin(), reader.end()), testing::ElementsAre(2, 1));
}

TEST(Channel, PublishingAfterASystemHasReadFailsUntilTheNextTick) {
    Channel<int> channel;
    const Reader reader(channel);
    EXPECT_THROW(channel.publish(1), std::logic_error);

    channel.clear();
    channel.publish(1);
    EXPECT_EQ(channel.messages().size(), 1);
}

}  // namespace
}  // namespace cinderpath

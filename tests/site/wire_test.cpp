#include "site/wire.hpp"

#include <gtest/gtest.h>

namespace arkshift {
namespace {

template <class Value>
Value after_the_journey(Value sent) {
  wire::Writer writer;
  wire::transfer(writer, sent);
  wire::Reader reader(writer.bytes().data());
  Value received;
  wire::transfer(reader, received);
  return received;
}

TEST(Wire, AModifierArrivesWithEachMemberInItsPlace) {
  Modifier sent;
  sent.name.id = "hok-y";
  sent.is_module = true;
  sent.weight_bonus = -2;
  sent.beyond = 2.5;
  sent.stages = {"rogue*"};
  sent.freezes = true;
  const Modifier received = after_the_journey(sent);
  EXPECT_EQ(received.name.id, "hok-y");
  EXPECT_TRUE(received.is_module);
  EXPECT_EQ(received.force_bonus, 0);
  EXPECT_EQ(received.weight_bonus, -2);
  EXPECT_EQ(received.beyond, 2.5);
  EXPECT_EQ(received.stages, sent.stages);
  EXPECT_FALSE(received.is_tile);
  EXPECT_TRUE(received.freezes);
}

TEST(Wire, ASkillArrivesWithItsBasesAndWithAnOwnerWhoHasNoId) {
  Skill sent;
  sent.force = Force{2};
  sent.trap = Trap{1.35, 0.93};
  sent.activation = Activation::passive;
  sent.owner.translation(Language::zh) = "阿消";
  sent.rarity = 4;
  const Skill received = after_the_journey(sent);
  EXPECT_TRUE(std::equal_to<SkillTraits>()(received, sent));
  EXPECT_TRUE(std::equal_to<Reach>()(received, sent));
  EXPECT_TRUE(std::equal_to<Handling>()(received, sent));
  EXPECT_EQ(received.owner.key(), "阿消");
  EXPECT_EQ(received.rarity, 4);
}

}  // namespace
}  // namespace arkshift

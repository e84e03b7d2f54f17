#include <doctest/doctest.h>

#include <algorithm>

#include "base/error.hpp"
#include "image/image.hpp"
#include "paint/mirror.hpp"
#include "render/renderer.hpp"
#include "support/scenes.hpp"

using namespace tarn;

namespace {

Frame frame_of(const std::string& preset, std::vector<std::string> changes = {}) {
  changes.insert(changes.begin(), {"image.width=640", "image.height=360"});
  const Scene scene = test::scene_named(preset, changes);
  return Renderer(scene).frame(scene.at, {.threads = 1});
}

int cells_of(const Frame& frame, const Ramp& ramp) {
  const Ink* const first = frame.cells.at(0, 0);
  return static_cast<int>(std::count_if(first, first + frame.cells.area().count(),
                                        [&](Ink ink) { return ramp.holds(ink); }));
}

}  // namespace

TEST_CASE("each part of the scene can be turned off") {
  const auto switches = std::to_array<std::pair<std::string, std::string>>({
      {"noon", "sky.birds"},        {"night", "sky.stars"},     {"noon", "ridges.forest"},
      {"noon", "island.cypresses"}, {"noon", "island.flowers"}, {"fireflies", "island.fireflies"},
      {"noon", "gate.visible"},     {"noon", "gate.hands"},     {"noon", "gate.dial"},
      {"noon", "gate.cracks"},      {"noon", "gate.moss"},      {"noon", "gate.fallenStone"},
      {"noon", "rift.visible"},     {"rift", "rift.comets"},    {"night", "camp.fire"},
      {"night", "camp.smoke"},      {"night", "camp.embers"},   {"night", "camp.tent"},
      {"night", "camp.figures"},    {"noon", "trees.visible"},  {"noon", "trees.reeds"},
  });
  for (const auto& [preset, field] : switches) {
    const std::string off = field + "=false";
    INFO(off);
    CHECK(to_image(frame_of(preset)) != to_image(frame_of(preset, {off})));
  }
}

TEST_CASE("a whole frame leaves no cell unpainted, whatever its shape or camera") {
  for (const std::string change : {"image.width=90", "image.height=30", "camera.y=-3000",
                                   "camera.y=3000", "camera.x=9000", "ridges.height=0.25"}) {
    INFO(change);
    CHECK(cells_of(frame_of("dusk", {change}), kClear) == 0);
  }
}

TEST_CASE("flowers keep out of the snow, leaves out of winter, and stars out of the day") {
  CHECK(cells_of(frame_of("noon"), inks::kFlower) > 100);
  CHECK(cells_of(frame_of("snow"), inks::kFlower) == 0);
  CHECK(cells_of(frame_of("snow"), inks::kLeaf) == 0);
  CHECK(cells_of(frame_of("noon"), inks::kStar) == 0);
  CHECK(cells_of(frame_of("fireflies"), inks::kStar) > 200);
}

TEST_CASE("the fire burns on in the rain") {
  CHECK(cells_of(frame_of("storm"), inks::kFlame) > 20);
}

TEST_CASE("a restyled ramp shows the user's colours, and an unknown one is named") {
  const Frame frame = frame_of("dusk", {R"(ramps={"sky": ["#102030", "#f0e0d0"]})"});
  CHECK(frame.colours[inks::kSky.first] == Srgb{0x10, 0x20, 0x30});
  CHECK(frame.colours[inks::kSky.last()] == Srgb{0xf0, 0xe0, 0xd0});
  CHECK_THROWS_WITH_AS(frame_of("dusk", {R"(ramps={"skye": ["#102030"]})"}),
                       doctest::Contains("skye"), Error);
}

TEST_CASE("every ink of the scenery has an image in the water") {
  for (int ink = inks::kScenery.first; ink < inks::kScenery.end(); ++ink) {
    CHECK(mirror_table().at(ink).stops() > 0);
  }
}

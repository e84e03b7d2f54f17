#include "world/motion.hpp"

#include <algorithm>

#include "support/near.hpp"
#include "support/scenes.hpp"
#include "world/drift.hpp"

using namespace tarn;
using test::near;

namespace {

Travel seconds(double position, double lap = 0) { return {position, lap, 1, 0}; }

float drifted(const Travel& travel, float x) {
  float value = 0;
  with_drift<3>(travel, {0.25F, 0}, 5, [&](const auto& field) { value = field(x, 0.4F); });
  return value;
}

}  // namespace

TEST_CASE("a loop holds a whole number of beats") {
  CHECK(seconds(7).beat(3).index == 2);
  CHECK(seconds(7).beat(3).fraction == near(1.0 / 3));
  CHECK(seconds(0, 8).beat(3).span == near(8.0 / 3));
  CHECK(seconds(9, 8).beat(3).index == 0);
  CHECK(seconds(-1, 8).beat(3).index == 2);
}

TEST_CASE("a swing that a short loop hurries keeps its pace") {
  const auto speed = [](double lap) { return seconds(0.001, lap).swing(6) / 0.001; };
  CHECK(speed(1) == near(speed(0), 0.01));
}

TEST_CASE("lives that outlast a loop overlap, and each still ages at the true rate") {
  const auto ages = [](double at) {
    std::vector<float> all;
    seconds(at, 1).lives(4, 4, Dice{3}, 4, [&](Dice, Beat life) { all.push_back(life.age()); });
    return all;
  };
  const std::vector<float> now = ages(0.3);
  REQUIRE(now.size() == 4);
  CHECK(now[3] - now[0] == near(3));
  CHECK(ages(0.31)[1] - now[1] == near(0.01));
}

TEST_CASE("keying the wind changes the speed of travel and not its position") {
  const Scene scene = test::scene_from(R"({"timeline": {"weather.wind": [[1, 0.2], [3, 1]]}})");
  const auto position = [&](double at) {
    const Scene now = scene_at(scene, to_micros(at));
    return Motion(now).wind(0, 10).position();
  };
  CHECK(position(1) - position(0) == near(2));
  CHECK(position(3) - position(1) == near(12));
  CHECK(position(4) - position(3) == near(10));
}

TEST_CASE("a drifting field is fbm moved along, as finely in the year 9999 as at the start") {
  CHECK(drifted(seconds(4), 2.3F) == near(fbm(1.3F, 0.4F, 5)));
  constexpr double kLate = 2.5e11;
  CHECK(drifted(seconds(kLate + 0.04), 2.31F) == near(drifted(seconds(kLate), 2.3F), 2e-4));
}

TEST_CASE("a looping field closes, and keeps its contrast") {
  double steady = 0;
  double looping = 0;
  for (int i = 0; i < 4000; ++i) {
    const float x = 0.37F * to_float(i);
    if (i < 50) CHECK(drifted(seconds(7.9999, 8), x) == near(drifted(seconds(0, 8), x), 1e-3));
    steady += square(drifted(seconds(2), x) - 0.5F);
    looping += square(drifted(seconds(2, 8), x) - 0.5F);
  }
  CHECK(looping / steady == near(1, 0.1));
}

TEST_CASE("a loop stops the sky clock, unless it is a day long") {
  const auto sky_after = [](const std::vector<std::string>& changes, double at) {
    const Scene scene = scene_at(test::scene_from("{}", changes), to_micros(at));
    return Motion(scene).sky_clock() - scene.time;
  };
  CHECK(sky_after({"animation.timelapse=60"}, 2) == 2 * kMinute);
  CHECK(sky_after({"animation.loop=true"}, 2) == 0);
  CHECK(sky_after({"animation.loop=true", "animation.timelapse=10800"}, 1) == 3 * kHour);
  // From 18:25, six hours on is 00:25 of the same date.
  CHECK(sky_after({"animation.loop=true", "animation.timelapse=10800"}, 2) == -18 * kHour);
}

#include "scene/timeline.hpp"

#include <doctest/doctest.h>

#include "support/mentions.hpp"
#include "support/scenes.hpp"

using namespace tarn;
using namespace tarn::test;
using doctest::Approx;

namespace {

constexpr const char* kKeyed = R"({
  "animation": {"duration": 10},
  "timeline": {"weather.fog": [[2, 0.2], [6, 1]], "rift.mode": [[2, "hover"], [5, "ENTER"]]}})";

double fog_at(const Scene& scene, double seconds) {
  return scene_at(scene, to_micros(seconds)).weather.fog;
}

}  // namespace

TEST_CASE("numbers ease between their keys, and hold before the first and after the last") {
  const Scene scene = scene_from(kKeyed);
  CHECK(fog_at(scene, 0) == 0.2);
  CHECK(fog_at(scene, 3) == Approx(0.2 + 0.8 * 0.15625));  // t = 1/4
  CHECK(fog_at(scene, 4) == Approx(0.6));
  CHECK(fog_at(scene, 1000) == 1);
}

TEST_CASE("names switch at their key") {
  const Scene scene = scene_from(kKeyed);
  CHECK(scene_at(scene, 0).rift.mode == RiftMode::hover);
  CHECK(scene_at(scene, 5 * kSecond - 1).rift.mode == RiftMode::hover);
  CHECK(scene_at(scene, 5 * kSecond).rift.mode == RiftMode::enter);
}

TEST_CASE("colours ease in linear light") {
  const Track track{{0, Colour{0, 1, 0}}, {4 * kSecond, Colour{1, 0, 0}}};
  CHECK(std::get<Colour>(value_at(track, kSecond, 0)) == Colour{0.15625F, 0.84375F, 0});
}

TEST_CASE("in a loop the timeline wraps from its last key to its first") {
  const Scene scene = scene_from(kKeyed, {"animation.loop=true"});
  CHECK(fog_at(scene, 9) == Approx(0.6));  // half-way from 6 s to 12 s
  CHECK(fog_at(scene, 0.5) == Approx(1 - 0.8 * 0.84375));
  CHECK(fog_at(scene, 13) == fog_at(scene, 3));
  CHECK(scene_at(scene, kSecond).rift.mode == RiftMode::enter);
}

TEST_CASE("the integral of a track equals the sum of its values over small steps") {
  constexpr Micros kStep = 2000;
  const std::vector<Track> tracks{{{2 * kSecond, 0.2}, {6 * kSecond, 1.0}, {7 * kSecond, -3.0}},
                                  {{0, 1.0}, {10 * kSecond, 4.0}},
                                  {{3 * kSecond, 5.0}}};
  for (const Track& track : tracks) {
    for (const Micros loop : {Micros{0}, 10 * kSecond}) {
      double sum = 0;
      for (Micros at = 0; at <= 25 * kSecond; at += kStep) {
        if (at % (kSecond / 2) == 0) CHECK(integral(track, at, loop) == Approx(sum));
        sum += to_seconds(kStep) * std::get<double>(value_at(track, at + kStep / 2, loop));
      }
    }
  }
}

TEST_CASE("a plain value given later replaces a field's keys") {
  const Scene scene = scene_from(kKeyed, {"weather.fog=0"});
  CHECK(fog_at(scene, 6) == 0);
  CHECK(scene.timeline.size() == 1);
  CHECK(fog_at(scene_from(kKeyed, {"timeline.weather.fog=[[0,0.5]]"}), 6) == 0.5);
  CHECK(scene_from(kKeyed, {"timeline=null"}).timeline.empty());
}

TEST_CASE("keys are checked as their field is") {
  const auto refusal = [](const std::string& track) {
    return refusal_of(R"({"timeline": {)" + track + "}}");
  };
  check_mentions(refusal(R"("weather.fog": [[0, 0], [1, 7]])"), {"key 2", "0 to 1", "got 7"});
  check_mentions(refusal(R"("weather.fog": [[2, 0], [1, 1]])"), {"key 2", "after 2 s"});
  check_mentions(refusal(R"("weather.fog": [0, 1])"), {"[seconds, value]"});
  check_mentions(refusal(R"("weather.fog": [])"), {"1 to 10000"});
  check_mentions(refusal(R"("weather.fgo": [[0, 0]])"), {"Did you mean \"fog\"?"});
  for (const std::string fixed : {"seed", "image.width", "ridges.height"}) {
    check_mentions(refusal('"' + fixed + "\": [[0, 1]]"), {fixed, "cannot be keyed"});
  }
}

TEST_CASE("a loop takes no time-lapse but one of a whole day, and no key past its end") {
  const auto refusal = [](const std::string& change) {
    return refusal_of(kKeyed, {"animation.loop=true", change});
  };
  CHECK(refusal("animation.timelapse=8640").empty());
  check_mentions(refusal("animation.timelapse=60"), {"timelapse", "8640"});
  check_mentions(refusal("animation.duration=5.5"), {"weather.fog", "6 s", "5.5 s loop"});
  check_mentions(refusal("animation.duration=0.5"), {"at least 1 s"});
}

#include "views/planet/planet.hpp"

#include "views/planet/inks.hpp"
#include "views/planet/layers.hpp"

namespace tarn {

Painting plan_planet(const Stage& stage) {
  using namespace planet;
  const auto layer = [&stage, disc = place_disc(stage)](std::string_view name, auto* prepare) {
    return Layer{name, [&stage, disc, prepare] { return prepare(stage, disc); }};
  };
  return {mix_colours(stage.scene),
          {},
          {
              layer("space", prepare_galaxy),
              layer("space", prepare_stars),
              layer("globe", prepare_globe),
              layer("clouds", prepare_clouds),
              layer("atmosphere", prepare_atmosphere),
          }};
}

}  // namespace tarn

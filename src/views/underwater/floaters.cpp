// Floaters as the diver sees them: their wet parts, and in the over-under view their dry ones.

#include "views/underwater/layers.hpp"
#include "views/water/floater_inks.hpp"

namespace tarn::below {
namespace {

/// Metres from a floater's middle to its farthest part, at size 1.
constexpr float kFloaterRadius = 2.8F;

/// Metres above the surface that show with the wet part, so that a swimmer keeps a head.
constexpr float kGlimpse = 0.3F;

int wet_ink(const Dive& dive, const Lens& lens, Vec3 middle, Stuff stuff, float tone) {
  const bool hazy =
      lens.mirrored || Dive::band_at(length(lens.reach(middle)), dive.band_scale) > kBands + 0.5F;
  if (hazy) return dive.silhouette(lens, middle, -0.25F, 0.5F).ink(tone);
  if (stuff == Stuff::skin) return kSkin.ink(tone + 0.1F);
  return stuff == Stuff::paint ? kCoral.ink(0.6F * tone) : kWood.ink(tone - 0.1F);
}

/// A broken ring of light where a floater meets the surface.
void draw_collar(Marks& marks, const Dive& dive, const Afloat& afloat, Vec3 middle) {
  constexpr int kDashes = 28;
  const Vec2 radii = waterline_radii(afloat.floater);
  const Vec2 heading = direction(to_float(afloat.floater.heading) * kDegree);
  for (const float start : {0.0F, 0.5F}) {
    const float age = dive.time().beat(3.2, start).fraction;
    const auto corner = [&](int index) {
      const Vec2 way = direction(kTau * to_float(index) / kDashes);
      const Vec2 out =
          rotated({way.x * (radii.x + 0.6F * age), way.y * (radii.y + 0.6F * age)}, heading);
      return dive.lens.spot(middle + Vec3{out.x, 0, out.y}).at;
    };
    const int ink = dive.silhouette(dive.lens, middle, 0.7F, 1.4F).ink(1 - age);
    for (int dash = 0; dash < kDashes; ++dash) {
      if (dive.dice(dash) > age)
        marks.stroke(corner(dash), corner(dash + 1), dive.lens.dab(), {ink});
    }
  }
}

}  // namespace

Painter prepare_floaters(const Dive& dive, const Lens& lens, const CellRect& area, bool dry) {
  Marks marks(Lens::kCells, area);
  const Vec3 origin{0, 0, kDiverZ};
  for (const Floater& floater : far_to_near(dive.scene().floaters)) {
    const Afloat afloat =
        ride(floater, dive.scene(), dive.stage().motion, dive.surface.waves(), dive.bed);
    const Vec3 middle = Vec3{afloat.place.x, afloat.level, afloat.place.y} - origin;
    const Vec3 keel{middle.x, afloat.base, middle.z};
    if (!lens.sees(keel, kFloaterRadius * to_float(floater.size))) continue;
    if (!dry && Dive::presence(length(lens.reach(keel)), dive.visibility) < 0.03F) continue;
    if (!dry && !lens.mirrored && breaks_surface(afloat)) draw_collar(marks, dive, afloat, middle);
    draw_floater(
        marks, floater_parts(afloat, dive.time(), dive.land->side(kValleyX)),
        {origin + Vec3{0, lens.mirrored ? lens.depth : -lens.depth, 0},
         [&](Vec3 point) { return lens.spot(point - origin); },
         [&](Stuff stuff, float tone) {
           return Brush{dry ? dry_ink(stuff, tone) : wet_ink(dive, lens, keel, stuff, tone)};
         },
         afloat.level + (dry || lens.mirrored ? 0 : kGlimpse * to_float(floater.size)), dry});
  }
  return painter(std::move(marks));
}

}  // namespace tarn::below

// The stones that lie on the island: the fallen one, and the slab that carries an inscription.

#include "raster/font.hpp"
#include "views/backdrop/masonry.hpp"

namespace tarn {
namespace {

constexpr Vec2 kSlabCentre{800, 728};
constexpr float kWidestText = 330;
/// So large that the slab is as good as straight.
constexpr float kSlabRadius = 4000;

/// Adds the letters to `marks`, and returns the slab that fits them.
Stone inscribe(Marks& marks, std::string_view text) {
  const int columns = static_cast<int>(text.size()) * kGlyphAdvance - 1;
  const float dot = to_float(columns) * 2 * kDab <= kWidestText ? 2 * kDab : kDab;
  const Vec2 half = Vec2{to_float(columns), to_float(kCapitalHeight)} * (dot / 2);
  for (int row = 0; row < kGlyphHeight; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (!glyph_bit(text[column / kGlyphAdvance], column % kGlyphAdvance, row)) continue;
      const Vec2 corner = kSlabCentre - half + Vec2{to_float(column), to_float(row)} * dot;
      const Vec2 across = corner + Vec2{dot, dot};
      marks.polygon({corner, {across.x, corner.y}, across, {corner.x, across.y}},
                    {inks::kStone[0]});
    }
  }
  return {kSlabCentre, {0, -1}, kSlabRadius, half.y + 17, (half.x + 22) / kSlabRadius, 0};
}

}  // namespace

Painter prepare_ruins(const Stage& stage, const Landscape& land) {
  const GateSettings& gate = stage.scene.gate;
  if (!gate.visible) return {};
  const Masonry masonry(stage, land);
  Marks letters(stage.grid, stage.area);
  std::vector<Stone> stones;
  if (gate.fallen_stone) stones.push_back(fallen_stone(land.seed));
  if (!gate.inscription.empty()) stones.push_back(inscribe(letters, gate.inscription));
  CellRect bounds = letters.bounds();
  for (const Stone& stone : stones) bounds = bounds | masonry.cells(stone);
  return {bounds, [masonry, stones, letters](Tile& tile) {
            for (const Stone& stone : stones) masonry.paint(stone, false, tile);
            letters.paint(tile);
          }};
}

}  // namespace tarn

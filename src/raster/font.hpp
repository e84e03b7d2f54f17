#pragma once

// A small bitmap font for printable ASCII.

namespace tarn {

inline constexpr int kGlyphWidth = 5;
inline constexpr int kGlyphHeight = 8;  ///< Capitals and digits take 7 rows; the last is for tails.
inline constexpr int kCapitalHeight = 7;
inline constexpr int kGlyphAdvance = 6;

/// Whether a glyph inks this column and row, counted from its top left. False outside its box.
/// A character that the font lacks is drawn as '?'.
bool glyph_bit(char character, int column, int row);

}  // namespace tarn

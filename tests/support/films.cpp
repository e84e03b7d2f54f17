#include "support/films.hpp"

#include <cstring>
#include <stdexcept>

#include "support/process.hpp"

namespace tarn::test {

std::vector<Image> decode_film(const std::filesystem::path& file, int width, int height) {
  const Outcome decoded = run({"ffmpeg", "-v", "error", "-i", "file:" + file.string(), "-fps_mode",
                               "passthrough", "-f", "rawvideo", "-pix_fmt", "rgba", "-"});
  const std::size_t size = sizeof(Rgba) * width * height;
  if (decoded.status != 0 || !decoded.err.empty() || decoded.out.size() % size != 0) {
    throw std::runtime_error("ffmpeg cannot decode " + file.string() + ": " + decoded.err);
  }
  std::vector<Image> images;
  for (std::size_t start = 0; start < decoded.out.size(); start += size) {
    Image& image = images.emplace_back(Image::filled(width, height, {}));
    std::memcpy(&image.pixels.front().r, &decoded.out[start], size);
    for (Rgba& pixel : image.pixels) {
      if (pixel.a == 0) pixel = {};
    }
  }
  return images;
}

Film film_of(const Reel& reel, int frames) {
  const Frame first = reel(0);
  return {first.pixels.width(), first.pixels.height(), first.transparent, frames, 20, 1};
}

}  // namespace tarn::test

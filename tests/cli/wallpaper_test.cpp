#include <doctest/doctest.h>

#include "support/mentions.hpp"
#include "support/process.hpp"

using namespace tarn::test;

TEST_CASE("a wallpaper is the place's day as stills, in a slide show of 86,400 seconds") {
  const TempDir dir;
  const std::vector<std::string> oslo{"--place", "Oslo", "--date", "2027-08-09", "--size", "64x36"};
  const auto in_oslo = [&](std::vector<std::string> words) {
    words.insert(words.end(), oslo.begin(), oslo.end());
    return run_tarn(words, dir.path());
  };
  // 500 minutes do not divide a day, and the folder's name is not safe as markup.
  REQUIRE(in_oslo({"wallpaper", "-o", "a&<b>", "--every", "500"}).status == 0);
  CHECK(dir.files() == std::vector<std::string>{"a&<b>/0000.png", "a&<b>/0820.png",
                                                "a&<b>/1640.png", "a&<b>/slideshow.xml"});
  CHECK(dir.read("a&<b>/0820.png") == in_oslo({"render", "-t", "08:20", "-o", "-"}).out);

  const auto ask = [&](const char* xpath) {
    return run({"xmllint", "--xpath", xpath, "-"}, ".", dir.read("a&<b>/slideshow.xml")).out;
  };
  CHECK(ask("sum(//duration)") == "86400\n");
  CHECK(ask("sum(//static[2]/preceding::duration)") == "30000\n");
  CHECK(ask("concat(//month, ' ', //day, ' ', //hour)") == "8 9 0\n");
  check_mentions(ask("string(//transition[last()]/to)"), {(dir / "a&<b>/0000.png").string()});
}

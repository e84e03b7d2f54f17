#pragma once

// What `tarn --complete WORD...` answers. The scripts for bash, zsh and fish only pass it on.

#include <span>
#include <string>

namespace tarn {

/// One line for each way to finish the last of `words`, which follow "tarn". A last line of
/// ":files" asks the shell to offer file names too.
std::string completions(std::span<const std::string> words);

}  // namespace tarn

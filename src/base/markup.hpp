#pragma once

#include <string>
#include <string_view>

namespace tarn {

/// `text` for HTML or XML, in an element or a quoted attribute. Bytes that XML cannot hold, such as
/// a file name in Latin-1, become U+FFFD.
std::string escape_markup(std::string_view text);

}  // namespace tarn

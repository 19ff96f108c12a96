#include "apps/serve/server.hpp"

#include <array>

// The assembler embeds the files, which exceed the length that C++ guarantees for a string literal.
#define WHOWINS_INCLUDE_TEXT(name, file)                                                           \
  asm(".pushsection .rodata\n" #name ":\n.incbin \"" WHOWINS_PAGE "/" file "\"\n.byte 0\n"         \
      ".popsection");                                                                              \
  extern "C" [[gnu::visibility("hidden")]] const char name[] /* NOLINT */

WHOWINS_INCLUDE_TEXT(whowins_markup, "index.html");
WHOWINS_INCLUDE_TEXT(whowins_script, "app.js");
WHOWINS_INCLUDE_TEXT(whowins_style, "app.css");

namespace whowins::serve {

std::span<const Asset> assets() {
  static const std::array all{Asset{"/", "text/html; charset=utf-8", whowins_markup},
                              Asset{"/app[.]js", "text/javascript; charset=utf-8", whowins_script},
                              Asset{"/app[.]css", "text/css; charset=utf-8", whowins_style}};
  return all;
}

} // namespace whowins::serve

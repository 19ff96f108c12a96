#pragma once

#include "base/text/error.hpp"
#include "base/text/strings.hpp"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <memory>

namespace whowins::text {

/// Converts text from one encoding to another with iconv.
class Converter {
public:
  Converter(const std::string& from, const std::string& to) {
    iconv_t opened = iconv_open(to.c_str(), from.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1)
      throw InputError::about("encoding",
                              quote(from) + " is not an encoding that `iconv -l` lists");
    state_.reset(opened);
  }

  /// Moves whole characters from `in` to `out`. Returns false if it stops at an illegal one.
  bool convert(std::string_view& in, std::string& out) {
    for (std::array<char, 4096> piece;;) {
      char* from = const_cast<char*>(in.data());
      char* to = piece.data();
      std::size_t left = in.size();
      std::size_t room = piece.size();
      const int error = iconv(state_.get(), &from, &left, &to, &room) == SIZE_MAX ? errno : 0;
      in = {from, left};
      out.append(piece.data(), to);
      if (error != E2BIG)
        return error != EILSEQ;
    }
  }

  /// Flushes at the end of the input. Some encodings hold a letter back in case an accent follows.
  void finish(std::string& out) {
    std::array<char, 16> piece{};
    char* to = piece.data();
    std::size_t room = piece.size();
    iconv(state_.get(), nullptr, nullptr, &to, &room);
    out.append(piece.data(), to);
  }

private:
  std::unique_ptr<void, int (*)(iconv_t)> state_{nullptr, iconv_close};
};

} // namespace whowins::text

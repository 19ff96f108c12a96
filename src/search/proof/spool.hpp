#pragma once

#include "base/platform/file.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace whowins::proof {

/// Blocks of text, in order. Those past a limit on memory go to a nameless file in the given
/// folder. Failures throw `std::system_error`.
class Spool {
public:
  Spool(std::size_t memory, std::string folder) : room_(memory), folder_(std::move(folder)) {}

  void add(std::string_view block);
  void for_each_block(const std::function<void(std::string_view)>& visit) const;

private:
  std::size_t room_;
  std::string folder_;
  std::vector<std::string> kept_;
  platform::OpenFile file_;
  std::vector<std::size_t> filed_sizes_;
};

} // namespace whowins::proof

#pragma once

#include "base/platform/file.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace whowins::proof {

/// A sequence of blocks of text. Those beyond a limit on memory spill to an unnamed temporary file
/// in the given folder. Failures throw `std::system_error`.
class Spool {
public:
  Spool(std::size_t memory, std::string folder)
      : memory_left_(memory), folder_(std::move(folder)) {}

  void add(std::string_view block);
  void for_each_block(const std::function<void(std::string_view)>& visit) const;

private:
  std::size_t memory_left_;
  std::string folder_;
  std::vector<std::string> blocks_in_memory_;
  platform::OpenFile file_;
  std::vector<std::size_t> sizes_in_file_;
};

} // namespace whowins::proof

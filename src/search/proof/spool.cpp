#include "search/proof/spool.hpp"

#include <cerrno>
#include <system_error>

namespace whowins::proof {
namespace {

void require(bool succeeded) {
  if (!succeeded)
    throw std::system_error(errno, std::generic_category(),
                            "cannot keep the proof in the temporary folder (TMPDIR)");
}

} // namespace

void Spool::add(std::string_view block) {
  if (!file_ && block.size() <= memory_left_) {
    memory_left_ -= blocks_in_memory_.emplace_back(block).size();
    return;
  }
  if (!file_)
    file_ = platform::open_scratch(folder_);
  require(file_ && std::fseek(file_.get(), 0, SEEK_END) == 0 &&
          std::fwrite(block.data(), 1, block.size(), file_.get()) == block.size() &&
          std::fflush(file_.get()) == 0);
  sizes_in_file_.push_back(block.size());
}

void Spool::for_each_block(const std::function<void(std::string_view)>& visit) const {
  for (const std::string& block : blocks_in_memory_)
    visit(block);
  require(!file_ || std::fseek(file_.get(), 0, SEEK_SET) == 0);
  for (std::string block; const std::size_t size : sizes_in_file_) {
    block.resize(size);
    require(std::fread(block.data(), 1, size, file_.get()) == size);
    visit(block);
  }
}

} // namespace whowins::proof

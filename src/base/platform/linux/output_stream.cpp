#include "base/platform/linux/output_stream.hpp"

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <system_error>
#include <utility>

namespace whowins::platform {

void OutputStream::write(std::string_view text) {
  constexpr std::size_t buffer_bytes = std::size_t{1} << 16U;
  if (buffer_.size() + text.size() > buffer_bytes)
    flush();
  if (text.size() > buffer_bytes)
    send(text);
  else
    buffer_ += text;
}

void OutputStream::flush() {
  if (!buffer_.empty())
    send(std::exchange(buffer_, {}));
}

// Other processes may share the descriptor, so we must not make it non-blocking. Instead we write
// PIPE_BUF bytes at a time, which a pipe that polls as writable accepts without blocking.
void OutputStream::send(std::string_view text) {
  struct stat status{};
  const bool may_block = fstat(descriptor_, &status) == 0 && !S_ISREG(status.st_mode);
  while (!text.empty()) {
    if (may_block)
      wait_for_room();
    const std::size_t size = std::min<std::size_t>(text.size(), may_block ? PIPE_BUF : SSIZE_MAX);
    if (const ssize_t count = ::write(descriptor_, text.data(), size); count >= 0)
      text.remove_prefix(static_cast<std::size_t>(count));
    else if (errno != EINTR && errno != EAGAIN)
      throw std::system_error(errno, std::generic_category(), "cannot write to " + name_);
  }
}

void OutputStream::wait_for_room() {
  constexpr int poll_ms = 50;
  constexpr int timeout_ms = 1000;
  for (int waited_ms = 0; !abandoned_; waited_ms += waited_ms < timeout_ms ? poll_ms : 0) {
    if (pollfd output{descriptor_, POLLOUT, 0}; poll(&output, 1, poll_ms) > 0)
      return;
    abandoned_ = waited_ms >= timeout_ms && deadline_.passed();
  }
  throw Interrupted("nothing was reading " + name_);
}

} // namespace whowins::platform

#pragma once

#include "base/platform/deadline.hpp"

#include <string>
#include <string_view>

namespace whowins::platform {

/// Buffered writing to a descriptor that the stream does not own. All of the program's output goes
/// through this class.
///
/// A failed write throws `std::system_error`. The stream waits for a full pipe or terminal until
/// the deadline has passed and the reader has accepted nothing for a second. From then on, writing
/// throws `Interrupted`.
class OutputStream {
public:
  OutputStream(int descriptor, std::string name, const Deadline& deadline)
      : descriptor_(descriptor), name_(std::move(name)), deadline_(deadline) {}

  void set_deadline(const Deadline& deadline) { deadline_ = deadline; }
  void write(std::string_view text);
  void flush();

private:
  void send(std::string_view text);
  void wait_for_room();

  int descriptor_;
  std::string name_;
  Deadline deadline_;
  std::string buffer_;
  bool abandoned_ = false;
};

} // namespace whowins::platform

#pragma once

#include "base/platform/deadline.hpp"

#include <string>
#include <string_view>

namespace whowins::platform {

/// Buffered writing to a descriptor that it does not own. Every byte that the program puts out
/// goes through one.
///
/// A failed write throws `std::system_error`. A pipe or a terminal is waited for until the deadline
/// has passed and it has taken nothing for a second; from then on, writing throws `Interrupted`.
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

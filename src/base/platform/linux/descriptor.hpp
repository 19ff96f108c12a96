#pragma once

#include <unistd.h>

#include <utility>

namespace whowins {

/// Owns a file descriptor; -1 is none.
class Descriptor {
public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  ~Descriptor() { reset(); }

  void reset(int number = -1) {
    if (const int old = std::exchange(number_, number); old >= 0)
      close(old);
  }
  int number() const { return number_; }
  bool open() const { return number_ >= 0; }

private:
  int number_;
};

} // namespace whowins

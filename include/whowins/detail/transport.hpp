// Not part of the public interface: all that the compiled library knows of MPI.
#pragma once

#include <bitset>
#include <optional>
#include <string>

namespace whowins::detail {

using CoreSet = std::bitset<1024>;
/// The cores that this process may run on.
CoreSet allowed_cores();

/// Carries messages between ranks, in order. Rank 0 is the coordinator.
class Transport {
public:
  struct Message {
    unsigned sender;
    std::string text;
  };

  struct Placement {
    bool is_coordinator = false;
    unsigned ranks_on_this_machine = 1;
    /// Those that may run on any of this rank's cores, itself included.
    unsigned ranks_on_these_cores = 1;
  };

  virtual ~Transport() = default;

  virtual unsigned ranks() const = 0;
  virtual Placement placement() const = 0;
  /// May wait until the rank has received it, so two ranks must never send to each other at once.
  virtual void send(unsigned rank, const std::string& text) = 0;
  /// Sends the rank its last message, which is empty, and never waits.
  virtual void hang_up(unsigned rank) = 0;
  virtual bool has_message() = 0;
  /// Waits for a moment at most.
  virtual std::optional<Message> receive() = 0;
};

} // namespace whowins::detail

// Not part of the public interface. The compiled library sends its messages through this interface,
// so it does not depend on MPI.
#pragma once

#include <bitset>
#include <optional>
#include <string>

namespace whowins::detail {

using CoreSet = std::bitset<1024>;
/// The cores that this process may run on.
CoreSet allowed_cores();

/// Carries messages in order between the ranks (processes) of a cluster. Rank 0 is the coordinator.
class Transport {
public:
  struct Message {
    unsigned sender;
    std::string text;
  };

  /// Where this rank runs, which decides its share of the machine.
  struct Placement {
    bool is_coordinator = false;
    unsigned ranks_on_this_machine = 1;
    /// The ranks that may run on any of this rank's cores, itself included.
    unsigned ranks_on_these_cores = 1;
  };

  virtual ~Transport() = default;

  virtual unsigned ranks() const = 0;
  virtual Placement placement() const = 0;
  /// May block until the rank has received the text, so two ranks must never send to each other at
  /// the same time.
  virtual void send(unsigned rank, const std::string& text) = 0;
  /// Sends the rank an empty message, which tells it to shut down. Never blocks.
  virtual void send_shutdown(unsigned rank) = 0;
  virtual bool has_message() = 0;
  /// Returns the next message, or nothing after a brief wait.
  virtual std::optional<Message> receive() = 0;
};

} // namespace whowins::detail

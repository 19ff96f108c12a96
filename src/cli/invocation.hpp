#pragma once

#include "games/setup.hpp"
#include "judge/case.hpp"

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace whowins::cli {

enum class Exit : std::uint8_t {
  Answered = 0,
  Rejected = 1,
  BadInput = 2,
  Undecided = 3,
  Failed = 4
};

struct Invocation;
using Command = Exit (*)(const Invocation&);
/// Lends a session other processes to search with.
using Spread = std::function<void(const Invocation&, search::Session&)>;

/// A parsed command line.
struct Invocation {
  Command command = nullptr;
  std::string file = "-";
  std::vector<std::string> more_words;

  games::Setup setup;
  games::Request request;
  bool json = false;
  bool stats = false;
  bool quiet = false;
  std::optional<std::string> proof;
  std::optional<std::string> draw;
  std::optional<std::string> checkpoint;
  double checkpoint_every = 60;
  std::optional<double> time_limit;
  std::size_t memory = 0;
  unsigned threads = 0;
  Spread spread;

  bool value = false;
  bool all = false;
  std::optional<bool> moves_first;
  int port = 8137;

  judge::Contest contest = judge::Contest::Dance; ///< The game, where only those three will do.
  std::uint64_t seed = 1;
  bool hard = false;
  std::optional<std::string> cases;
  std::map<std::string, std::uint64_t> sizes; ///< By option.
  std::string package_format = "kattis-legacy";

  /// An option that was given and that needs a single position, if there is one.
  const char* option_for_one() const {
    return proof ? "--proof" : draw ? "--draw" : checkpoint ? "--checkpoint" : nullptr;
  }
};

/// Returns an exit status instead if it has printed help. Throws `InputError` on bad usage.
std::variant<Invocation, Exit> parse_command_line(std::vector<std::string> arguments);

} // namespace whowins::cli

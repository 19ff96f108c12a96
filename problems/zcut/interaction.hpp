#pragma once

#include "zcut/test_case.hpp"

#include <array>
#include <csignal>

namespace whowins::problems {

/// Plays the test case in a file against the player on standard input and output, and says what the
/// player did wrong, if anything.
///
/// It reads nothing after the last reply: a contest system holds the player's input open until the
/// judge exits, so waiting for the player's end would hang one that reads to the end of its input.
inline std::optional<std::string> interact(const char* path) {
  StrictReader reader(std::fopen(path, "rb"));
  const TestCase test = read_test_case(reader);
  const games::ZcutValues values(test.board);

  // A player that has gone is judged by its missing reply, so failed writes do not matter.
  std::signal(SIGPIPE, SIG_IGN);
  const auto send = [](std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
    std::fflush(stdout);
  };
  send(test.board_text);
  for (judge::Referee referee(values, test.plan); !referee.over();) {
    send(std::string(name(referee.cut())) + '\n');
    std::array<char, 16> reply{};
    if (std::scanf("%15s", reply.data()) != 1)
      return "the output ends before the reply of round " + std::to_string(referee.round());
    if (auto fault = referee.hear(reply.data()))
      return fault;
  }
  return std::nullopt;
}

} // namespace whowins::problems

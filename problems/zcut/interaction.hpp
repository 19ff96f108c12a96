#pragma once

#include "zcut/test_case.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cctype>
#include <chrono>
#include <csignal>

namespace whowins::problems {

/// Ends the player's input, and says whether it then prints anything but white space.
///
/// The wait is short: problemtools holds the player's input open until the judge exits, so waiting
/// for the player's end would hang one that reads to the end of its input.
inline bool prints_more() {
  using Clock = std::chrono::steady_clock;
  std::fclose(stdout);
  const auto deadline = Clock::now() + std::chrono::milliseconds(500);
  for (;;) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
    pollfd player{STDIN_FILENO, POLLIN, 0};
    unsigned char byte = 0;
    if (left <= 0 || poll(&player, 1, static_cast<int>(left)) != 1 ||
        read(STDIN_FILENO, &byte, 1) != 1)
      return false;
    if (std::isspace(byte) == 0)
      return true;
  }
}

/// Plays the test case in a file against the player on standard input and output, and says what the
/// player did wrong, if anything.
inline std::optional<std::string> interact(const char* path) {
  StrictReader reader(std::fopen(path, "rb"));
  const TestCase test = read_test_case(reader);
  const games::ZcutValues values(test.board);

  // A player that has gone is judged by its missing reply, so failed writes do not matter.
  std::signal(SIGPIPE, SIG_IGN);
  // A buffer would hide from prints_more what came together with the last reply.
  std::setvbuf(stdin, nullptr, _IONBF, 0);
  const auto send = [](std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
    std::fflush(stdout);
  };
  send(test.board_text);
  for (games::Referee referee(values, test.plan); !referee.over();) {
    send(std::string(name(referee.cut())) + '\n');
    std::array<char, 16> reply{};
    if (std::scanf("%15s", reply.data()) != 1)
      return "the output ends before the reply of round " + std::to_string(referee.round());
    if (auto fault = referee.receive_reply(reply.data()))
      return fault;
  }
  if (prints_more())
    return "the output goes on after the last round";
  return std::nullopt;
}

} // namespace whowins::problems

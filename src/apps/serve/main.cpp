#include "apps/page/responder.hpp"
#include "apps/serve/server.hpp"
#include "base/platform/machine.hpp"
#include "contests/process/supervisor.hpp"

#include <charconv>
#include <csignal>
#include <iostream>
#include <sstream>
#include <vector>

namespace {

using namespace whowins;

void print_line(const std::string& line) {
  std::cout << line << '\n' << std::flush;
}

int run(const std::vector<std::string_view>& arguments) {
  if (arguments.size() == 1 && arguments[0] == serve::answer_flag) {
    std::ostringstream request;
    request << std::cin.rdbuf();
    page::Responder({.time = Deadline::Seconds(page::max_seconds),
                     .memory = serve::max_memory / 2,
                     .threads = std::min(platform::available_cores(), serve::max_threads)},
                    print_line)
        .answer(std::move(request).str());
    return 0;
  }
  std::uint16_t port = 0;
  if (arguments.size() != 2 || arguments[0] != "--port" ||
      std::from_chars(arguments[1].begin(), arguments[1].end(), port).ec != std::errc()) {
    std::cerr << "This program is started by 'whowins serve'.\n";
    return 2;
  }
  std::signal(SIGPIPE, SIG_IGN);
  serve::run_server(port, [](const std::string& address) {
    print_line(address);
    std::cerr << "Open that address in a browser. Ctrl-C stops the server.\n";
  });
  return 0;
}

} // namespace

int main(int argc, char** argv) {
  if (argc > 2 && argv[1] == process::supervisor_flag)
    return process::run_supervisor(argv + 2);
  try {
    return run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << "whowins: " << error.what() << '\n';
    return 4;
  }
}

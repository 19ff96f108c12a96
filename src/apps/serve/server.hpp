#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace whowins::serve {

// The limits on the process that answers one request.
inline constexpr std::size_t max_memory = std::size_t{2} << 30U;
inline constexpr unsigned max_threads = 16;

/// The argument with which the server runs itself to answer one request from standard input.
inline constexpr std::string_view answer_flag = "--internal-answer";

struct Asset {
  const char* route; ///< A regular expression.
  const char* type;
  std::string_view content;
};

/// The files that the build bundles from web/.
std::span<const Asset> assets();

/// Serves the page on loopback until the process ends. Port 0 takes any free one. Calls `ready`
/// with the page's address. Throws `std::runtime_error` if it cannot listen.
void run_server(int port, const std::function<void(const std::string&)>& ready);

} // namespace whowins::serve

#pragma once

#include <cstddef>
#include <functional>
#include <string>

namespace whowins::serve {

/// Serves the page on loopback until the process ends. Port 0 takes any free one. Calls `ready`
/// with the page's address. Throws `std::runtime_error` if it cannot listen.
void run_server(int port, const std::function<void(const std::string&)>& ready);

} // namespace whowins::serve

// The solver in a browser. web/src/solver.ts is the other side of these three functions.
#include "apps/page/responder.hpp"

#define WHOWINS_IMPORT(name) extern "C" [[clang::import_module("page"), clang::import_name(#name)]]
#define WHOWINS_EXPORT(name) extern "C" [[clang::export_name(#name)]]

/// Passes one line of the answer to the page. Returns whether the request has been cancelled.
WHOWINS_IMPORT(emit) bool emit(const char* line, std::size_t size);

namespace {

std::string request;
std::atomic<bool> is_cancelled;

} // namespace

/// Returns a buffer of `size` bytes, into which the page writes its next request.
WHOWINS_EXPORT(reserve) char* reserve(std::size_t size) {
  request.assign(size, ' ');
  return request.data();
}

WHOWINS_EXPORT(answer) void answer() {
  using namespace whowins;
  static page::Responder responder(
      {.time = Deadline::Seconds(page::max_seconds), .threads = 1, .stop = &is_cancelled},
      [](const std::string& line) { is_cancelled = emit(line.data(), line.size()); });
  is_cancelled = false;
  responder.answer(std::move(request));
}

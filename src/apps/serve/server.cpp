// The only file that includes cpp-httplib. It never parses a position: each goes to a process of
// its own, whose time and memory a supervisor bounds.
#include "apps/serve/server.hpp"

#include "apps/page/responder.hpp"
#include "contests/process/process.hpp"

#include <httplib.h>

#include <filesystem>
#include <semaphore>
#include <thread>

namespace whowins::serve {
namespace {

using httplib::Request;
using httplib::Response;
using Handled = httplib::Server::HandlerResponse;

constexpr std::size_t most_request_bytes = std::size_t{8} << 20U;
constexpr std::size_t most_answer_bytes = std::size_t{128} << 20U;
constexpr std::ptrdiff_t most_solves = 4;
std::counting_semaphore<most_solves> free_solves(most_solves);

/// A browser opens connections ahead of need, and each occupies a thread while it is idle. So a
/// pool of a fixed size would soon have none left for a request.
class ThreadPerConnection final : public httplib::TaskQueue {
public:
  void enqueue(std::function<void()> connection) override {
    try {
      std::thread(connection).detach();
    } catch (const std::system_error&) {
      connection();
    }
  }
  void shutdown() override {} // The server runs until its process ends.
};

Handled refuse(Response& response, int status, const char* reason) {
  response.status = status;
  response.set_content(reason, "text/plain; charset=utf-8");
  return Handled::Handled;
}

/// Another site can make a browser send a request here, but not with these Host and Origin headers.
Handled screen(const Request& request, Response& response, int port) {
  const std::string host = request.get_header_value("Host");
  const std::string suffix = port == 80 ? "" : ":" + std::to_string(port);
  if (host != "127.0.0.1" + suffix && host != "localhost" + suffix)
    return refuse(response, 403, "This server answers only to 127.0.0.1 and localhost.");
  if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host)
    return refuse(response, 403, "This server answers only its own page.");
  if (request.method == "GET" || request.method == "HEAD")
    return Handled::Unhandled;
  // Only a plain body of a stated length is bounded before it is read.
  if (!request.has_header("Content-Length") || request.has_header("Transfer-Encoding") ||
      request.has_header("Content-Encoding"))
    return refuse(response, 411, "A request needs a Content-Length, and no encoding.");
  if (!request.get_header_value("Content-Type").starts_with("application/json"))
    return refuse(response, 415, "A request must be application/json.");
  return Handled::Unhandled;
}

/// The library's own refusals have a status alone.
Handled explain_refusal(const Request& /*request*/, Response& response) {
  if (!response.body.empty())
    return Handled::Unhandled;
  static_assert(most_request_bytes == 8U << 20U);
  return refuse(response, response.status,
                response.status == 413
                    ? "A request may hold up to 8 MB. Use the command line for more."
                : response.status == 404 ? "There is no such page."
                                         : "The request could not be served.");
}

/// Passes on the answering process's lines. Leaving early, when the client has gone, ends it.
bool relay(const std::string& body, httplib::DataSink& sink) {
  const process::Allowance allowance{.cpu_seconds = (page::most_seconds + 15) * most_threads,
                                     .memory_bytes = most_memory,
                                     .output_bytes = most_answer_bytes,
                                     .stated_wall_seconds = page::most_seconds + 15};
  const std::string self = std::filesystem::read_symlink("/proc/self/exe");
  process::Process solver({self, std::string(answer_flag)}, allowance, std::nullopt);
  solver.send(body);
  solver.end_input();
  const auto send = [&sink](std::string line) {
    line += '\n';
    return sink.write(line.data(), line.size());
  };
  for (auto line = solver.next_line(); line && !solver.flooded(); line = solver.next_line())
    if (!send(*std::move(line)))
      return false;
  const process::Usage usage = solver.finish();
  if (solver.flooded() || usage.end != process::Usage::End::Exited || usage.status != 0)
    send(page::failure(
        "this is too large for the page's limits on time, memory or size; the command "
        "line has none"));
  sink.done();
  return true;
}

void answer_request(const Request& request, Response& response) {
  if (!free_solves.try_acquire_for(std::chrono::seconds(2))) {
    refuse(response, 503, "The solver is busy with other requests.");
    return;
  }
  response.set_chunked_content_provider(
      "application/x-ndjson",
      [body = request.body](std::size_t, httplib::DataSink& sink) {
        try {
          return relay(body, sink);
        } catch (const std::exception&) {
          return false;
        }
      },
      [](bool) { free_solves.release(); });
}

} // namespace

void run_server(int port, const std::function<void(const std::string&)>& ready) {
  httplib::Server server;
  server.new_task_queue = [] { return new ThreadPerConnection; };
  server.set_payload_max_length(most_request_bytes);
  server.set_error_handler(httplib::Server::HandlerWithResponse(explain_refusal));
  server.set_keep_alive_max_count(
      1); // So the unread body of a refusal is never taken for a request.
  socket_t listener = INVALID_SOCKET;
  server.set_socket_options([&listener](socket_t socket) { // The default would share a used port.
    listener = socket;
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    fcntl(socket, F_SETFD, FD_CLOEXEC);
  });
  server.set_default_headers(
      {{"Content-Security-Policy", "default-src 'self'; style-src 'self' 'unsafe-inline'; "
                                   "img-src 'self' data:; frame-ancestors 'none'"},
       {"X-Content-Type-Options", "nosniff"},
       {"Cache-Control", "no-store"}});
  server.set_pre_routing_handler([&port](const Request& request, Response& response) {
    return screen(request, response, port);
  });
  for (const Asset& asset : assets())
    server.Get(asset.route, [&asset](const Request&, Response& response) {
      response.set_content(asset.content.data(), asset.content.size(), asset.type);
    });
  server.Post("/api/ask", answer_request);

  constexpr const char* loopback = "127.0.0.1";
  if (port == 0)
    port = server.bind_to_any_port(loopback);
  else if (!server.bind_to_port(loopback, port))
    port = -1;
  if (port < 0)
    throw std::runtime_error("cannot listen on that port; choose another with --port");
  listen(listener, SOMAXCONN); // The library's backlog of 5 makes a burst of connections wait.
  ready("http://127.0.0.1:" + std::to_string(port) + "/");
  server.listen_after_bind();
}

} // namespace whowins::serve

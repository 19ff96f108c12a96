// The only file that includes cpp-httplib. The server never parses a position itself: each request
// goes to a new process, whose time and memory a supervisor limits.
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

constexpr std::size_t max_request_bytes = std::size_t{8} << 20U;
constexpr std::size_t max_answer_bytes = std::size_t{128} << 20U;
constexpr std::ptrdiff_t max_solves = 4;
std::counting_semaphore<max_solves> free_solves(max_solves);

/// A browser opens connections in advance, and each occupies a thread even while it is idle. A pool
/// of fixed size would soon have no thread left for a request.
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

/// Refuses a request by its headers, before its body is read. The checks on Host and Origin stop
/// other sites, which can make a browser send requests here but cannot forge those headers.
Handled check_headers(const Request& request, Response& response, int port) {
  const std::string host = request.get_header_value("Host");
  const std::string suffix = port == 80 ? "" : ":" + std::to_string(port);
  if (host != "127.0.0.1" + suffix && host != "localhost" + suffix)
    return refuse(response, 403, "This server answers only to 127.0.0.1 and localhost.");
  if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host)
    return refuse(response, 403, "This server answers only its own page.");
  if (request.method == "GET" || request.method == "HEAD")
    return Handled::Unhandled;
  // The size limit can be enforced in advance only for an unencoded body of a stated length.
  if (!request.has_header("Content-Length") || request.has_header("Transfer-Encoding") ||
      request.has_header("Content-Encoding"))
    return refuse(response, 411, "A request needs a Content-Length, and no encoding.");
  if (!request.get_header_value("Content-Type").starts_with("application/json"))
    return refuse(response, 415, "A request must be application/json.");
  return Handled::Unhandled;
}

/// Adds a message to cpp-httplib's own error responses, which have only a status.
Handled explain_refusal(const Request& /*request*/, Response& response) {
  if (!response.body.empty())
    return Handled::Unhandled;
  static_assert(max_request_bytes == 8U << 20U);
  return refuse(response, response.status,
                response.status == 413
                    ? "A request may hold up to 8 MB. Use the command line for more."
                : response.status == 404 ? "There is no such page."
                                         : "The request could not be served.");
}

/// Starts a process to answer the request, and streams its lines to the client. Returns false if
/// the client has disconnected, which also kills the process.
bool relay(const std::string& body, httplib::DataSink& sink) {
  const process::ResourceLimits limits{.cpu_seconds = (page::max_seconds + 15) * max_threads,
                                       .memory_bytes = max_memory,
                                       .output_bytes = max_answer_bytes,
                                       .wall_seconds_override = page::max_seconds + 15};
  const std::string self = std::filesystem::read_symlink("/proc/self/exe");
  process::Process solver({self, std::string(answer_flag)}, limits, std::nullopt);
  solver.send(body);
  solver.end_input();
  const auto send = [&sink](std::string line) {
    line += '\n';
    return sink.write(line.data(), line.size());
  };
  for (auto line = solver.next_line(); line && !solver.exceeded_output_limit();
       line = solver.next_line())
    if (!send(*std::move(line)))
      return false;
  const process::Usage usage = solver.finish();
  if (solver.exceeded_output_limit() || usage.end != process::Usage::End::Exited ||
      usage.status != 0)
    send(page::failure("this request exceeds the page's limits on time, memory or size; use the "
                       "command line instead"));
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
  server.set_payload_max_length(max_request_bytes);
  server.set_error_handler(httplib::Server::HandlerWithResponse(explain_refusal));
  // Without keep-alive, the unread body of a refused request cannot be parsed as the next one.
  server.set_keep_alive_max_count(1);
  socket_t listener = INVALID_SOCKET;
  // The library's default, SO_REUSEPORT, would silently share a port that is already in use.
  server.set_socket_options([&listener](socket_t socket) {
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
    return check_headers(request, response, port);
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

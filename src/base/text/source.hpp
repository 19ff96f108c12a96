#pragma once

#include "base/platform/deadline.hpp"
#include "base/platform/file.hpp"
#include "base/text/converter.hpp"

struct z_stream_s; // NOLINT(readability-identifier-naming): zlib's own.

namespace whowins::text {

/// The text of a file, standard input or a string, decompressed if it is gzip and decoded to UTF-8.
class Source {
public:
  /// "-" is standard input. A read throws `Interrupted` once the deadline has passed.
  static Source open(const std::string& path, const Deadline& deadline = {});
  static Source from_string(std::string name, std::string content);

  const std::string& name() const { return name_; }
  bool is_file() const { return is_file_; }
  const Deadline& deadline() const { return deadline_; }
  void set_deadline(const Deadline& deadline) { deadline_ = deadline; }

  /// Whether the encoding has been set or detected. If not, UTF-8 is assumed.
  bool has_encoding() const { return !encoding_.empty(); }
  /// Sets the encoding, unless one is known already. `delivered` must hold all that `read` has
  /// returned so far: it is emptied, and later reads return its bytes again, decoded.
  void set_encoding(const std::string& encoding, std::string& delivered);

  /// Appends what has arrived, and waits only if nothing has. Returns false at the end.
  bool read(std::string& out);

private:
  bool read_file(std::string& out);
  bool read_bytes();
  void start();

  std::string name_;
  bool is_file_ = false;
  platform::OpenFile file_; ///< Null once the end of the file has been reached.
  Deadline deadline_;
  bool has_started_ = false;
  std::shared_ptr<z_stream_s> gzip_;
  std::string compressed_;
  std::string bytes_;    ///< Decompressed, but not yet decoded.
  std::string encoding_; ///< Empty while UTF-8 is only assumed.
  std::optional<Converter> converter_;
};

} // namespace whowins::text

#pragma once

#include "base/platform/deadline.hpp"
#include "base/platform/file.hpp"
#include "base/text/converter.hpp"

struct z_stream_s; // NOLINT(readability-identifier-naming): zlib's own.

namespace whowins::text {

/// A file, standard input or a string, unpacked if it is gzip and delivered as UTF-8.
class Source {
public:
  /// "-" is standard input. A read throws `Interrupted` once the deadline has passed.
  static Source open(const std::string& path, const Deadline& deadline = {});
  static Source from_string(std::string name, std::string content);

  const std::string& name() const { return name_; }
  bool is_file() const { return is_file_; }
  const Deadline& deadline() const { return deadline_; }
  void set_deadline(const Deadline& deadline) { deadline_ = deadline; }

  /// Whether the user or a byte-order mark has named it.
  bool has_encoding() const { return !encoding_.empty(); }
  /// Does nothing if the encoding is known already, as by a byte-order mark. Otherwise it takes
  /// back all that it has `delivered`, to deliver it anew.
  void set_encoding(const std::string& encoding, std::string& delivered);

  /// Appends what has arrived, and waits only if nothing has. Returns false at the end.
  bool read(std::string& out);

private:
  bool read_file(std::string& out);
  bool read_bytes();
  void start();

  std::string name_;
  bool is_file_ = false;
  platform::OpenFile file_; ///< Closed once it has no more.
  Deadline deadline_;
  bool has_started_ = false;
  std::shared_ptr<z_stream_s> gzip_;
  std::string packed_;
  std::string bytes_;
  std::string encoding_; ///< Empty while UTF-8 is only assumed.
  std::optional<Converter> converter_;
};

} // namespace whowins::text

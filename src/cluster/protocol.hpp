// What the coordinator and its workers say to each other. All ranks run one build, so they agree
// on keys and on the layout of these structures.
#pragma once

#include "search/table.hpp"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace whowins::cluster {

/// Carries letters between ranks, in order. Rank 0 is the coordinator.
class Post {
public:
  struct Letter {
    unsigned sender;
    std::string text;
  };

  virtual ~Post() = default;

  virtual unsigned ranks() const = 0;
  virtual void send(unsigned rank, const std::string& text) = 0;
  virtual bool has_letter() = 0;
  /// Waits for a moment at most.
  virtual std::optional<Letter> receive() = 0;
};

/// All that the cluster needs to know of a game, beside its cursor. `decode` may return none.
struct Codec {
  std::function<std::string(const Cursor&)> encode;
  std::function<std::unique_ptr<Cursor>(const std::string&)> decode;
};

struct Finding {
  Key key;
  search::Table::Entry entry;
};

/// Search the position at the end of `path` for `effort` nodes. An empty letter means: go home.
struct Job {
  std::string root; ///< Empty if it is the same as last time.
  std::vector<Key> path;
  std::vector<Finding> news; ///< What others have found since this worker's last job.
  std::uint64_t effort;
  std::size_t memory;
  unsigned threads;
};

struct Report {
  Numbers numbers;
  std::uint64_t nodes;
  bool too_deep; ///< For its memory.
  double processor_seconds;
  std::vector<Finding> findings;
};

std::string pack(const Job& job);
std::string pack(const Report& report);
Job unpack_job(std::string_view text);
Report unpack_report(std::string_view text);

/// A copy of `root` that has moved through the positions with these keys.
std::unique_ptr<Cursor> follow(const Cursor& root, const std::vector<Key>& path);

/// The processor time that this process has used.
double processor_seconds();

} // namespace whowins::cluster

#pragma once

#include "own/knowledge.hpp"

namespace whowins::own {

/// One question while it is being answered. It has the `Knowledge` to itself, and records which
/// limit stops it, if any.
class Query {
public:
  /// Starts the clock. Throws, and changes nothing, if another query is using the knowledge.
  Query(Knowledge& knowledge, const AnyPosition& root);
  ~Query();
  Query(const Query&) = delete;
  Query& operator=(const Query&) = delete;

  Knowledge& knowledge() const { return knowledge_; }
  search::Engine& engine() const { return knowledge_.engine; }
  bool is_misere() const { return knowledge_.misere; }
  Statistics statistics() const;

  /// Calls `work`. If a limit ends that with an exception, it records the limit and returns.
  void within_limits(const std::function<void()>& work);
  /// Whether a limit has been reached, or would be if the query took that many more bytes.
  bool must_stop(std::size_t bytes = 0);
  StopReason stop_reason() const { return stop_reason_; }
  void set_stop_reason(StopReason reason) { stop_reason_ = reason; }

private:
  Knowledge& knowledge_;
  StopReason stop_reason_ = StopReason::None;
};

} // namespace whowins::own

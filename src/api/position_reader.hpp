#pragma once

#include "api/position_state.hpp"

namespace whowins::detail {

text::Lines lines_of(Input input, const Deadline& deadline,
                     const std::optional<std::string>& encoding = {});

/// Makes positions of an input. A file in one of nauty's formats is a stream, which holds a graph a
/// line. Any other input holds one position.
class PositionReader {
public:
  /// Reads no more than shows the format.
  PositionReader(const games::Game& game, Input input, const Options& options,
                 const Deadline& deadline);
  PositionReader(const PositionReader&) = delete;
  PositionReader& operator=(const PositionReader&) = delete;

  static Position from_edges(const games::Game& game, const EdgeList& list, const Options& options);

  /// Refuses a stream of more than one.
  Position read();

  bool is_stream() const { return graphs_ && graphs_->is_stream(); }
  void set_deadline(const Deadline& deadline) { lines_.set_deadline(deadline); }
  std::optional<graph::EncodedGraph> next() { return graphs_->next(); }
  /// Any thread may call these two, also during `next`.
  Position decode(const graph::EncodedGraph& encoded) const;
  [[noreturn]] void fail(const graph::EncodedGraph& encoded, std::string_view cause) const {
    lines_.fail({encoded.line_number}, cause);
  }

private:
  static Position on_graph(const games::Game& game, graph::NamedGraph graph,
                           input::Settings settings);

  platform::FilesRead files_;
  platform::FilesRead::Recorder recorder_{files_};
  const games::Game& game_;
  input::Settings settings_;
  text::Lines lines_;
  std::optional<graph::Reader> graphs_;
};

} // namespace whowins::detail

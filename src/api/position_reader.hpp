#pragma once

#include "api/position_state.hpp"

namespace whowins::detail {

/// Opens an input for reading line by line.
text::Lines lines_of(Input input, const Deadline& deadline,
                     const std::optional<std::string>& encoding = {});

/// Reads positions from an input. A file in one of nauty's formats is a stream, with one graph per
/// line. Any other input holds one position.
class PositionReader {
public:
  /// Reads only as much of the input as is needed to detect its format.
  PositionReader(const games::Game& game, Input input, const Options& options,
                 const Deadline& deadline);
  PositionReader(const PositionReader&) = delete;
  PositionReader& operator=(const PositionReader&) = delete;

  static Position from_edges(const games::Game& game, const EdgeList& list, const Options& options);

  /// Reads the position. Throws `InputError` if the input is a stream of several graphs.
  Position read();

  bool is_stream() const { return graphs_ && graphs_->is_stream(); }
  void set_deadline(const Deadline& deadline) { lines_.set_deadline(deadline); }
  std::optional<graph::EncodedGraph> next() { return graphs_->next(); }
  /// `decode` and `fail` are thread-safe, and may run concurrently with `next`.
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

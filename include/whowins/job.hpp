#pragma once

#include <whowins/position.hpp>

#include <exception>

namespace whowins {

/// A whole solve, from an input to its outputs, under one time limit.
struct Job {
  std::string game;
  Input input{};
  /// If set, this graph is solved and `input` is ignored.
  const EdgeList* graph = nullptr;
  Options options{};
  Question question{};

  /// `proof`, `checkpoint` and `picture` are the paths of the outputs. Before any long work, a path
  /// is refused if it cannot be written, or would replace an input or another output.
  std::optional<std::string> proof{};
  /// If this file exists, the search resumes from it.
  std::optional<std::string> checkpoint{};
  /// The solve only checks this path and fills in `Solved::dot`. The caller writes the file.
  std::optional<std::string> picture{};
  std::chrono::duration<double> checkpoint_interval = std::chrono::minutes(1);
  /// Holds the part of a proof that does not fit the memory limit while the proof is written.
  std::string temporary_folder = "/tmp";

  /// Receives remarks, such as that a checkpoint could not be saved for now.
  std::function<void(const std::string&)> on_note{};
  /// Receives `Position::describe_input`, before the search starts.
  std::function<void(const std::string&)> on_read{};
  /// If this is set and no output file is named, an input in one of nauty's formats may hold any
  /// number of graphs. Each graph gets the whole time limit. The reports arrive in the order of the
  /// input, from one thread at a time.
  std::function<void(const Report&)> on_each_graph{};
};

/// The results of a `Job`.
struct Solved {
  /// Empty after a stream of graphs, whose reports have gone to `Job::on_each_graph`.
  std::optional<Report> report{};
  /// The position that was read. It is empty after a stream of graphs, and if a limit ended the
  /// reading, in which case the verdict is `Unknown`.
  std::optional<Position> position{};
  /// The picture, in Graphviz's language.
  std::optional<std::string> dot{};
  /// A sentence on each output that a limit has prevented.
  std::vector<std::string> unwritten{};
  /// What writing an output threw, if anything. The report and the other outputs are still valid.
  std::exception_ptr failure{};
  /// The cost of the whole job, including the reading and the outputs.
  Statistics statistics{};
  double reading_seconds = 0;
};

} // namespace whowins

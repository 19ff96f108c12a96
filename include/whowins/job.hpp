#pragma once

#include <whowins/position.hpp>

#include <exception>

namespace whowins {

/// A whole solve, from an input to its outputs, under one time limit.
struct Job {
  std::string game;
  Input input{};
  /// If set, it takes the place of the input.
  const EdgeList* graph = nullptr;
  Options options{};
  Question question{};

  /// The files to write. They are refused, before any long work, if they could not be written or
  /// would replace an input or each other.
  std::optional<std::string> proof{};
  /// If it exists, the search goes on from it.
  std::optional<std::string> checkpoint{};
  /// The caller writes this one, from `Solved::dot`.
  std::optional<std::string> picture{};
  std::chrono::duration<double> checkpoint_interval = std::chrono::minutes(1);
  /// For what does not fit the memory limit while a proof is written.
  std::string temporary_folder = "/tmp";

  /// Receives remarks, such as that a checkpoint could not be saved for now.
  std::function<void(const std::string&)> on_note{};
  /// Receives `Position::describe_input`, before the search starts.
  std::function<void(const std::string&)> on_read{};
  /// With this, and with no file to write, an input in one of nauty's formats may hold any number
  /// of graphs. Each gets the whole time limit. Their reports come in order, from one thread at a
  /// time.
  std::function<void(const Report&)> on_each_graph{};
};

/// What has come of a `Job`.
struct Solved {
  /// Empty after a stream of graphs, whose reports have gone to `Job::on_each_graph`.
  std::optional<Report> report{};
  /// Also empty if a limit ended the reading. The report is then `Unknown`.
  std::optional<Position> position{};
  /// The picture, in Graphviz's language.
  std::optional<std::string> dot{};
  /// A sentence on each output that a limit has prevented.
  std::vector<std::string> unwritten{};
  /// What writing an output threw. That costs neither the report nor the other outputs.
  std::exception_ptr failure{};
  /// Of the whole job.
  Statistics statistics{};
  double reading_seconds = 0;
};

} // namespace whowins

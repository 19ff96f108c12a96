#pragma once

#include "graph/graph.hpp"

#include <array>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace whowins::proof {

inline constexpr std::string_view first_line = "whowins-proof 1";

/// The time ran out, or a stop was asked for, before the proof was whole.
struct Unfinished : std::exception {};

/// The text of a proof, in the format of docs/proof-format.md. A checkpoint has lines of the same
/// form.
class Script {
public:
  /// A position that later steps may refer to.
  using Lemma = std::uint32_t;

  /// Starts with the line that names the format.
  explicit Script(std::string_view format = first_line);

  /// A line of the heading. The value may be any text.
  void field(std::string_view key, std::string_view value = {});

  /// Until the next call, steps speak of vertex v as `names[v]`; if that is empty, as v.
  void translate(std::span<const Vertex> names) { names_ = names; }

  void step(std::string_view word, std::span<const Vertex> vertices = {});
  void step(std::string_view word, Edge edge) { step(word, std::array{edge.from, edge.to}); }

  /// Marks the present position. The mark is written only if `see` uses it. `labels` lists the
  /// vertices in an order that isomorphic positions share, or is empty if only equal ones meet.
  Lemma lemma(std::span<const Vertex> labels);
  void see(Lemma lemma, std::span<const Vertex> labels);

  /// Hands over the whole text, in pieces.
  void write(const std::function<void(std::string_view)>& sink) const;
  /// The lines so far, without lemmas or the closing line.
  const std::string& text() const { return text_; }

private:
  struct Mark {
    std::size_t offset;
    std::size_t first_label;
    std::uint32_t number = 0; ///< From 1, in order of first use.
  };

  Vertex name(Vertex vertex) const { return names_.empty() ? vertex : names_[vertex]; }

  std::string text_;
  std::span<const Vertex> names_;
  std::vector<Mark> marks_;
  std::vector<Vertex> labels_;
  std::uint32_t lemmas_used_ = 0;
};

} // namespace whowins::proof

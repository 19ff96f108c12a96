// Writes the text of a proof, in the format that docs/internals/proof-format.md specifies.
#pragma once

#include "base/platform/limit_scope.hpp"
#include "search/proof/spool.hpp"

#include <array>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace whowins::proof {

inline constexpr std::string_view first_line = "whowins-proof 3";

/// Thrown if time runs out, or a stop is requested, before the proof is complete.
struct Unfinished : Interrupted {
  Unfinished() : Interrupted("the run was cut short") {}
};

/// An argument of a step, such as a vertex. Each game defines what its numbers mean.
using Symbol = std::uint32_t;

/// A proof that is being written. It also builds a checkpoint's heading, which has the same form.
class Script {
public:
  /// The number of a proved position that later steps may refer to.
  using LemmaId = std::uint32_t;

  /// Starts the text with the line `format`. Text beyond `memory` bytes goes to a temporary file.
  /// Adding steps after the deadline may throw `Unfinished`.
  explicit Script(std::string_view format = first_line, const Deadline& deadline = {},
                  std::size_t memory = SIZE_MAX, std::string temporary_folder = {});

  /// Adds a line to the heading. The value may be any text, and is percent-encoded.
  void field(std::string_view key, std::string_view value = {});

  /// Until the next call, steps write a symbol s as `names[s]`, or as s if `names` is empty.
  void translate(std::span<const Symbol> names) { names_ = names; }

  void step(std::string_view word, std::span<const Symbol> symbols = {});

  /// Marks the current position, so that `see` can refer to it. An unused mark is not written.
  /// `labels` lists the symbols in an order that isomorphic positions share. It is empty if only
  /// identical positions are matched.
  LemmaId lemma(std::span<const Symbol> labels);
  void see(LemmaId lemma, std::span<const Symbol> labels);

  /// The whole text, in pieces or at once.
  void write(const std::function<void(std::string_view)>& sink) const;
  std::string text() const;

private:
  Symbol name(Symbol symbol) const { return names_.empty() ? symbol : names_[symbol]; }
  void end_line(std::span<const Symbol> symbols);

  Deadline deadline_;
  Spool spool_;
  std::string text_; ///< The lines that follow those in the spool.
  std::span<const Symbol> names_;
  std::vector<bool> is_lemma_used_;
};

} // namespace whowins::proof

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

/// The time ran out, or a stop was asked for, before the proof was whole.
struct Unfinished : Interrupted {
  Unfinished() : Interrupted("the run was cut short") {}
};

/// An argument of a step: a number, whose meaning is the game's.
using Symbol = std::uint32_t;

/// The text of a proof, in the format of docs/internals/proof-format.md. A checkpoint has a heading
/// of the same form.
class Script {
public:
  /// A position that later steps may refer to.
  using Lemma = std::uint32_t;

  /// Starts with the line that names the format. It holds at most `memory` bytes of its text in
  /// memory, and throws `Unfinished` if it is still growing after the deadline.
  explicit Script(std::string_view format = first_line, const Deadline& deadline = {},
                  std::size_t memory = SIZE_MAX, std::string temporary_folder = {});

  /// A line of the heading. The value may be any text.
  void field(std::string_view key, std::string_view value = {});

  /// Until the next call, steps write a symbol s as `names[s]`; if that is empty, as s.
  void translate(std::span<const Symbol> names) { names_ = names; }

  void step(std::string_view word, std::span<const Symbol> symbols = {});

  /// Marks the present position. The mark is written only if `see` uses it. `labels` lists the
  /// symbols in an order that isomorphic positions share, or is empty if only equal ones meet.
  Lemma lemma(std::span<const Symbol> labels);
  void see(Lemma lemma, std::span<const Symbol> labels);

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
  std::vector<bool> lemma_used_;
};

} // namespace whowins::proof

#include "geography/undirected/bipartite/selected_inverse.hpp"

#include <queue>
#include <ranges>
#include <utility>

namespace whowins::geography {
namespace {

constexpr std::uint32_t none = UINT32_MAX;

/// A mask of the columns below `column`, within the block that has this index.
std::uint64_t below(std::uint32_t column, std::uint32_t index) {
  const BitBlock block = BitBlock::of(column);
  if (index == block.index)
    return block.bits - 1;
  return index < block.index ? ~std::uint64_t{0} : 0;
}

/// Three passes over the rows: `factor` computes M = L U, `select` finds the entries of the inverse
/// that are wanted, and `solve` computes them. A member that returns false has run out of memory.
class SelectedInversion {
public:
  SelectedInversion(std::span<const SparseBits> matrix, std::uint32_t columns,
                    search::Engine& engine)
      : matrix_(matrix), rows_(matrix.size()), pivots_(columns, none), leads_(columns / 64 + 1),
        dense_(leads_.size()), engine_(engine) {}

  std::optional<std::vector<std::uint32_t>> run() {
    std::vector<std::uint32_t> chosen(rows_.size(), none);
    if (!factor())
      return std::nullopt;
    for (const std::uint32_t pivot : std::views::reverse(pivots_))
      if (pivot != none && !select(pivot))
        return std::nullopt;
    for (const std::uint32_t pivot : pivots_)
      if (pivot != none)
        solve(pivot, chosen[pivot]);
    return chosen;
  }

private:
  /// Row i of both factors, and a part of z_i, which is column i of the inverse.
  struct FactorRow {
    SparseBits upper;               ///< The row of U. Its highest column is the row's *lead*.
    SparseBits lower{};             ///< The leads of the pivots added to it, in falling order.
    SparseBits wanted{};            ///< The columns at which z_i is needed.
    std::vector<std::uint64_t> z{}; ///< A word for each block of `wanted` up to the lead's.
    std::uint32_t next = none;      ///< While factoring, another row with the same lead.

    std::uint32_t lead() const { return upper.back().highest(); }
    /// Orders candidate pivots by their number of blocks, then by the columns in the top block.
    auto length() const { return std::pair(upper.size(), std::popcount(upper.back().bits)); }
    std::size_t bytes() const {
      return (upper.capacity() + lower.capacity() + wanted.capacity()) * sizeof(BitBlock) +
             z.capacity() * sizeof(std::uint64_t);
    }
  };

  bool factor();
  bool link_by_lead(std::uint32_t index);
  bool select(std::uint32_t index);
  void want(BitBlock block);
  void solve(std::uint32_t index, std::uint32_t& chosen);

  const FactorRow& pivot_at(std::uint32_t lead) const { return rows_[pivots_[lead]]; }
  bool charge_memory(const FactorRow& row) { return engine_.affords(bytes_ += row.bytes()); }

  std::span<const SparseBits> matrix_;
  std::vector<FactorRow> rows_;
  /// The pivot row of each column. Until it is chosen, the head of the list of rows with that lead.
  std::vector<std::uint32_t> pivots_;
  std::vector<std::uint64_t> leads_; ///< The columns that have a pivot.
  std::vector<std::uint64_t> dense_; ///< A dense scratch vector, which is zero between rows.
  std::priority_queue<std::uint32_t> pending_; ///< The non-zero words of `dense_` in `select`.
  std::size_t bytes_ = 0;
  search::Engine& engine_;
};

// Unlike a `ParitySystem`, this holds all rows at once, so that a pivot is final when it is used.
bool SelectedInversion::factor() {
  for (std::uint32_t index = 0; index < rows_.size(); ++index) {
    rows_[index].upper = matrix_[index];
    if (!link_by_lead(index))
      return false;
  }
  SparseBits sum;
  for (auto column = static_cast<std::uint32_t>(pivots_.size()); column-- > 0;) {
    const std::uint32_t first = pivots_[column];
    if (first == none)
      continue;
    std::uint32_t& pivot = pivots_[column];
    for (std::uint32_t index = first; index != none; index = rows_[index].next)
      if (rows_[index].length() < rows_[pivot].length())
        pivot = index;
    const BitBlock lead = BitBlock::of(column);
    leads_[lead.index] |= lead.bits;
    for (std::uint32_t next = first; next != none;) {
      const std::uint32_t index = std::exchange(next, rows_[next].next);
      FactorRow& row = rows_[index];
      bytes_ -= row.bytes();
      if (index == pivot) {
        row.upper.shrink_to_fit();
        bytes_ += row.bytes();
        continue;
      }
      reduce(row.upper, rows_[pivot].upper, sum);
      append(row.lower, lead);
      if (!link_by_lead(index))
        return false;
    }
  }
  return true;
}

// Adds the row to the list for its lead, or frees it if it has become zero.
bool SelectedInversion::link_by_lead(std::uint32_t index) {
  FactorRow& row = rows_[index];
  if (row.upper.empty())
    row = {};
  else
    row.next = std::exchange(pivots_[row.lead()], index);
  poll_deadline(1 + row.upper.size());
  return charge_memory(row);
}

// Rows of higher lead must be selected first. A row wants its own columns, those that each pivot it
// used wants below that pivot's lead, and those that substitution reads to compute them.
bool SelectedInversion::select(std::uint32_t index) {
  FactorRow& row = rows_[index];
  for (const BitBlock block : matrix_[index])
    want(block);
  for (BitBlock used : row.lower) {
    for (; used.bits != 0; used.bits &= used.bits - 1) {
      const FactorRow& pivot = pivot_at(used.lowest());
      for (const BitBlock block : std::span(pivot.wanted).first(pivot.z.size()))
        want({block.index, block.bits & below(used.lowest(), block.index)});
      poll_deadline(16);
    }
  }

  const std::uint32_t lead = row.lead();
  SparseBits wanted;
  std::size_t z_words = 0;
  while (!pending_.empty()) {
    const std::uint32_t word = pending_.top();
    pending_.pop();
    std::uint64_t open = ~below(lead, word);
    while ((dense_[word] & open) != 0) {
      const std::uint32_t column = BitBlock{word, dense_[word] & open}.highest();
      for (const BitBlock block : pivot_at(column).upper)
        want(block);
      open &= below(column, word);
      poll_deadline(16);
    }
    wanted.push_back({word, std::exchange(dense_[word], 0)});
    z_words += word <= lead / 64 ? 1 : 0;
  }
  bytes_ -= row.bytes();
  row.wanted.assign(wanted.rbegin(), wanted.rend());
  row.z.resize(z_words);
  return charge_memory(row);
}

// Every z_i is zero in a column without a pivot, so such columns are never wanted.
void SelectedInversion::want(BitBlock block) {
  const std::uint64_t bits = block.bits & leads_[block.index];
  if (bits != 0 && dense_[block.index] == 0)
    pending_.push(block.index);
  dense_[block.index] |= bits;
}

// Rows of lower lead must be solved first, since they accumulate this row's z below its lead.
void SelectedInversion::solve(std::uint32_t index, std::uint32_t& chosen) {
  const FactorRow& row = rows_[index];
  const std::uint32_t lead = row.lead();
  for (std::size_t at = 0; at < row.z.size(); ++at)
    dense_[row.wanted[at].index] = row.z[at];
  for (BitBlock rest : row.wanted) {
    for (rest.bits &= ~below(lead, rest.index); rest.bits != 0; rest.bits &= rest.bits - 1) {
      const std::uint32_t column = rest.lowest();
      std::uint64_t terms = column == lead ? 1 : 0;
      for (const BitBlock block : pivot_at(column).upper)
        terms ^= block.bits & dense_[block.index];
      if (std::popcount(terms) % 2 == 1)
        dense_[rest.index] |= BitBlock::of(column).bits;
      poll_deadline(16);
    }
  }

  for (BitBlock used : row.lower) {
    for (; used.bits != 0; used.bits &= used.bits - 1) {
      FactorRow& pivot = rows_[pivots_[used.lowest()]];
      for (std::size_t at = 0; at < pivot.z.size(); ++at) {
        const auto [word, bits] = pivot.wanted[at];
        pivot.z[at] ^= dense_[word] & bits & below(used.lowest(), word);
      }
      poll_deadline(16);
    }
  }

  for (const auto [word, bits] : matrix_[index])
    if ((bits & dense_[word]) != 0)
      chosen = BitBlock{word, bits & dense_[word]}.highest();
  for (const BitBlock block : row.wanted)
    dense_[block.index] = 0;
}

} // namespace

std::optional<std::vector<std::uint32_t>> select_from_inverse(std::span<const SparseBits> rows,
                                                              std::uint32_t columns,
                                                              search::Engine& engine) {
  return SelectedInversion(rows, columns, engine).run();
}

} // namespace whowins::geography

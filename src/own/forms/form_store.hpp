#pragma once

#include "base/platform/limit_scope.hpp"
#include "base/platform/spin_lock.hpp"
#include "own/forms/form.hpp"
#include "search/cursor.hpp"

#include <whowins/detail/hash_index.hpp>

#include <memory>

namespace whowins::own {

/// Holds each canonical form once, for as long as the store lives. Any thread may use it.
class FormStore {
public:
  /// An id fits in this many bits, and is never 0.
  static constexpr unsigned id_bits = 26;

  /// Past `most_bytes`, a new form throws `OutOfMemory`.
  explicit FormStore(std::size_t most_bytes);

  const Form* zero() const { return zero_; }
  const Form* intern(const NumberUpStar& atom);
  /// The options must be those of a canonical form that is no `NumberUpStar`. It sorts them.
  const Form* intern(Options& options);

  const Form* at(Form::Id id) const {
    const auto block = static_cast<unsigned>(std::bit_width(id)) - 1;
    return blocks_[block] + (id - (1U << block));
  }

  std::span<const Form* const> options(const Form* form, Side side) {
    const Form* const* all = form->options.load(std::memory_order_acquire);
    if (all == nullptr) [[unlikely]]
      all = list_options(*form);
    return {all + (side == Side::Left ? 0 : form->option_counts[Side::Left]),
            form->option_counts[side]};
  }

  std::size_t bytes() const { return bytes_.load(std::memory_order_relaxed); }
  /// Whether half of its room is taken, so that forms which are only a convenience should stop.
  bool is_crowded() const { return bytes() > most_bytes_ / 2; }

private:
  template <class T>
  T* allocate(std::size_t count);
  Form& add(Key key);
  const Form* const* copy_of(const Options& options);
  const Form* const* list_options(const Form& atom);

  std::size_t most_bytes_;
  /// Block k has the forms whose ids have k + 1 bits, so none of them ever moves.
  std::array<Form*, id_bits> blocks_{};
  const Form* zero_ = nullptr;
  alignas(64) std::atomic<std::size_t> bytes_ = 0;

  alignas(64) SpinLock lock_; ///< It guards the rest.
  detail::HashIndex index_;
  Form::Id last_id_ = 0;
  std::vector<std::unique_ptr<std::byte[]>> chunks_; // NOLINT(modernize-avoid-c-arrays)
  std::span<std::byte> unused_;
};

} // namespace whowins::own

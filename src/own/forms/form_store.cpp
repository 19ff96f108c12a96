#include "own/forms/form_store.hpp"

#include "own/forms/number_up_star.hpp"

#include <mutex>

namespace whowins::own {
namespace {

constexpr std::uint32_t max_form_size = 1'000'000;
/// What a form takes in the index, at most.
constexpr std::size_t index_bytes_per_form = 32;

} // namespace

FormStore::FormStore(std::size_t most_bytes)
    : most_bytes_(static_cast<std::size_t>(std::min<std::uint64_t>(
          most_bytes, std::uint64_t{sizeof(Form) + index_bytes_per_form} << id_bits))) {
  zero_ = intern(NumberUpStar());
}

/// The memory is not initialised, so the system provides each page only when it is first used.
template <class T>
T* FormStore::allocate(std::size_t count) {
  // NOLINTNEXTLINE(bugprone-sizeof-expression): the items may be pointers.
  const std::size_t size = count * sizeof(T);
  if (size >= unused_.size()) {
    const std::size_t chunk = std::max(size, std::clamp<std::size_t>(bytes() / 8, 4096, 1U << 22U));
    // NOLINTNEXTLINE(modernize-avoid-c-arrays)
    unused_ = {chunks_.emplace_back(std::make_unique_for_overwrite<std::byte[]>(chunk)).get(),
               chunk};
  }
  T* const start = reinterpret_cast<T*>(unused_.data());
  unused_ = unused_.subspan(std::min((size + 7) / 8 * 8, unused_.size()));
  return start;
}

Form& FormStore::add(Key key) {
  if (bytes() + sizeof(Form) + index_bytes_per_form >= most_bytes_)
    throw OutOfMemory();
  const Form::Id id = last_id_ + 1;
  if (std::has_single_bit(id))
    blocks_[std::bit_width(id) - 1] = allocate<Form>(id);
  index_.add(key.low, id);
  bytes_ += sizeof(Form) + index_bytes_per_form;
  return *new (const_cast<Form*>(at(id))) Form{.id = last_id_ = id};
}

const Form* const* FormStore::copy_of(const Options& options) {
  const std::size_t count = options[Side::Left].size() + options[Side::Right].size();
  const Form** const copy = allocate<const Form*>(count);
  std::ranges::copy(options[Side::Right], std::ranges::copy(options[Side::Left], copy).out);
  bytes_ += count * sizeof(void*);
  if (bytes_ > most_bytes_)
    throw OutOfMemory();
  return copy;
}

const Form* FormStore::intern(const NumberUpStar& atom) {
  const Key key = hash(std::as_bytes(std::span(&atom, 1)));
  const std::scoped_lock locked(lock_);
  const Form::Id known =
      index_.find(key.low, [&](Form::Id id) { return at(id)->atom && *at(id)->atom == atom; });
  if (known != detail::HashIndex::none)
    return at(known);
  const auto* const copy = new (allocate<NumberUpStar>(1)) NumberUpStar(atom);
  Form& form = add(key);
  bytes_ += sizeof(NumberUpStar);
  form.stops.fill(static_cast<double>(atom.number));
  form.size += 2 * static_cast<std::uint32_t>(
                       std::min<std::int64_t>(std::abs(atom.ups) + atom.nimber, max_form_size));
  form.atom = copy;
  form.max_nimber = atom.nimber;
  return &form;
}

const Form* FormStore::intern(Options& options) {
  Key key;
  std::uint32_t depth = 0;
  for (FormList& list : options) {
    std::ranges::sort(list, {}, &Form::id);
    key = hash(std::as_bytes(std::span(list)), key.low + 1);
    for (const Form* option : list)
      depth = std::max(depth, option->depth + 1);
  }
  if (depth > max_form_depth)
    refuse_depth();
  const std::scoped_lock locked(lock_);
  const Form::Id known = index_.find(key.low, [&](Form::Id id) {
    return at(id)->atom == nullptr && std::ranges::all_of(both_sides, [&](Side side) {
             return std::ranges::equal(this->options(at(id), side), options[side]);
           });
  });
  if (known != detail::HashIndex::none)
    return at(known);
  const Form* const* const copy = copy_of(options);
  Form& form = add(key);
  form.options = copy;
  form.depth = depth;
  for (const Side side : both_sides) {
    form.stops[side] = best_stop(options[side], side);
    form.option_counts[side] = static_cast<std::uint32_t>(options[side].size());
    for (const Form* option : options[side]) {
      form.size = std::min(form.size + option->size, max_form_size);
      form.max_nimber = std::max(form.max_nimber, option->max_nimber);
    }
  }
  return &form;
}

const Form* const* FormStore::list_options(const Form& atom) {
  Options options;
  for (const Side side : both_sides)
    for (const NumberUpStar& option : polled(options_of(*atom.atom, side)))
      options[side].push_back(intern(option));
  const std::scoped_lock locked(lock_);
  if (atom.options == nullptr) { // Another thread may have listed them meanwhile.
    for (const Side side : both_sides)
      atom.option_counts[side] = static_cast<std::uint32_t>(options[side].size());
    atom.options = copy_of(options);
  }
  return atom.options;
}

} // namespace whowins::own

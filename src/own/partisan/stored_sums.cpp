#include "own/partisan/stored_sums.hpp"

#include "own/partisan/partisan_cache.hpp"
#include "own/stored_fields.hpp"

#include <unordered_map>

namespace whowins::own {
namespace {

/// Stands in place of the number of Left's options.
constexpr std::uint32_t atom_mark = UINT32_MAX;
constexpr std::size_t stored_sum_bytes = sizeof(Key) + 4 * sizeof(std::uint32_t) + 1;

/// Numbers the forms from 1, each after its options.
class FormWriter {
public:
  explicit FormWriter(FormStore& store) : store_(store) {}

  std::uint32_t number_of(const Form* form) {
    if (const auto known = numbers_.find(form); known != numbers_.end())
      return known->second;
    std::string record;
    if (const NumberUpStar* const atom = form->atom) {
      append_field(record, atom_mark);
      append_field(record, std::array{atom->number.numerator(), atom->number.denominator(),
                                      atom->ups, atom->nimber});
    } else {
      for (const Side side : both_sides) {
        append_field(record, form->option_counts[side]);
        for (const Form* option : store_.options(form, side))
          append_field(record, number_of(option));
      }
    }
    bytes_ += record;
    return numbers_.emplace(form, count() + 1).first->second;
  }

  std::uint32_t count() const { return static_cast<std::uint32_t>(numbers_.size()); }
  const std::string& bytes() const { return bytes_; }

private:
  FormStore& store_;
  std::unordered_map<const Form*, std::uint32_t> numbers_;
  std::string bytes_;
};

/// Throws `std::logic_error` or `FormOverflow` if the record is not well formed. The result is null
/// if memory is too short for the form, or was for one of its options.
const Form* load_form(std::string_view& bytes, const FormList& earlier, Calculator& calculator) {
  bool fits = !calculator.store().is_crowded();
  auto count = take_field<std::uint32_t>(bytes);
  if (count == atom_mark) {
    const auto [numerator, denominator, ups, nimber] =
        take_field<std::array<std::int64_t, 4>>(bytes);
    if (ups < -max_infinitesimal || std::max(ups, nimber) > max_infinitesimal || nimber < 0)
      throw std::out_of_range("an infinitesimal");
    return fits ? calculator.store().intern({{numerator, denominator}, ups, nimber}) : nullptr;
  }
  Options options;
  for (const Side side : both_sides) {
    // Past the end of the bytes the number is 0, which is out of range.
    for (count = side == Side::Left ? count : take_field<std::uint32_t>(bytes); count > 0; --count)
      fits = options[side].emplace_back(earlier.at(take_field<std::uint32_t>(bytes) - 1)) && fits;
  }
  return fits ? calculator.simplify(options) : nullptr;
}

} // namespace

void write_sums(search::Engine& engine, std::string& bytes) {
  if (!BoundsTables::of(engine).partisan)
    return append_field(bytes, std::array<std::uint32_t, 2>{});
  PartisanCache& cache = PartisanCache::of(engine);
  const std::size_t room = std::min(engine.working_memory(), most_stored_sum_bytes) / 4;
  FormWriter forms(cache.forms);
  std::string entries;
  cache.table.for_costliest(
      std::min(most_entries, room / stored_sum_bytes), [&](Key key, const SumBounds& bounds) {
        if (forms.bytes().size() > room)
          return;
        append_field(entries, key);
        for (const BySide<Form::Id>& ids : {bounds.won, bounds.lost})
          for (const Form::Id id : ids)
            append_field(entries, id != 0 ? forms.number_of(cache.forms.at(id)) : 0U);
        append_field(entries, static_cast<std::uint8_t>(bounds.work));
      });
  append_field(bytes, forms.count());
  bytes += forms.bytes();
  append_field(bytes, static_cast<std::uint32_t>(entries.size() / stored_sum_bytes));
  bytes += entries;
}

bool load_sums(std::string_view& bytes, search::Engine& engine) try {
  FormList forms;
  for (auto left = take_field<std::uint32_t>(bytes); left > 0 && !bytes.empty(); --left)
    forms.push_back(load_form(bytes, forms, PartisanCache::of(engine).calculator(0)));
  const std::size_t count =
      std::min<std::size_t>(take_field<std::uint32_t>(bytes), bytes.size() / stored_sum_bytes);
  if (count == 0)
    return true;
  PartisanCache& cache = PartisanCache::of(engine);
  cache.table.count_keys(count);
  cache.grow();
  for (std::size_t left = count; left > 0; --left) {
    const auto key = take_field<Key>(bytes);
    SumBounds bounds;
    for (BySide<Form::Id>* ids : {&bounds.won, &bounds.lost})
      for (Form::Id& id : *ids)
        if (const auto number = take_field<std::uint32_t>(bytes);
            number != 0 && forms.at(number - 1))
          id = forms[number - 1]->id;
    bounds.work = take_field<std::uint8_t>(bytes) % 16U;
    cache.table.view().store(key, bounds);
  }
  return true;
} catch (const std::logic_error&) {
  return false;
} catch (const FormOverflow&) {
  return false;
}

} // namespace whowins::own

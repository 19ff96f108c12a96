// Calls a function that Numba has compiled, through the wrapper that whowins/_compiled.py makes.
#pragma once

#include "apps/python/interpreter.hpp"

#include <whowins/detail/any_position.hpp>

#include <ranges>

namespace whowins::python {

using Word = std::int64_t;

/// How the integers of a position are held. `width` is the length of its tuple, and 1 for a `Word`.
/// An array has zeros before those, since a `quick_hash` keeps values near by their last integer.
template <class Value>
struct Codec {
  static constexpr bool is_tuple = !std::same_as<Value, Word>;

  std::size_t width;

  const Word* words_of(const Value& value) const {
    if constexpr (is_tuple)
      return value.data() + value.size() - width;
    else
      return &value;
  }

  Value read(const Word* words) const {
    if constexpr (std::same_as<Value, std::vector<Word>>) {
      return {words, words + width};
    } else if constexpr (is_tuple) {
      Value value{};
      for (std::size_t place = 0; place < value.size(); ++place)
        value[place] = place + width < value.size() ? 0 : words[place + width - value.size()];
      return value;
    } else {
      return *words;
    }
  }

  /// Empty if the object has another shape, or an integer of more than 64 bits.
  std::optional<Value> from_python(py::handle object) const {
    if constexpr (is_tuple) {
      if (!PyTuple_Check(object.ptr()) || py::len(object) != width)
        return std::nullopt;
      Value value{};
      if constexpr (std::same_as<Value, std::vector<Word>>)
        value.resize(width);
      for (std::size_t place = 0; place < width; ++place) {
        const auto word = Codec<Word>{1}.from_python(PyTuple_GET_ITEM(object.ptr(), place));
        if (!word)
          return std::nullopt;
        value[value.size() - width + place] = *word;
      }
      return value;
    } else {
      if (PyIndex_Check(object.ptr()) == 0)
        return std::nullopt;
      int overflow = 0;
      const Word word = PyLong_AsLongLongAndOverflow(
          owned(call_python(PyNumber_Index, object.ptr())).ptr(), &overflow);
      return overflow == 0 ? std::optional(word) : std::nullopt;
    }
  }

  py::object to_python(const Value& value) const {
    if constexpr (is_tuple) {
      py::tuple words(width);
      for (std::size_t place = 0; place < width; ++place)
        words[place] = words_of(value)[place];
      return words;
    } else {
      return py::int_(value);
    }
  }
};

/// The function of a `Plain` game, or with `ListsParts` of a `PlainSum`. Any thread may call it,
/// without the GIL. The range that it returns lasts until that thread's next call.
template <class Value, bool ListsParts>
struct CompiledFunction {
  /// Writes the options, and returns the number of words. It stops as soon as that passes the
  /// capacity, since they may have no end, and returns -1 if the function raises an exception. An
  /// option of parts starts with their number.
  using Wrapper = Word(const Word* position, Word* words, Word capacity);

  Wrapper* wrapper;
  Codec<Value> codec;
  py::handle original;

  auto operator()(const Value& value) const {
    const std::span<const Word> words = call(value);
    if constexpr (ListsParts) {
      return Options{codec, words};
    } else {
      return values_at(codec, words.data(), words.size() / codec.width);
    }
  }

private:
  static auto values_at(Codec<Value> codec, const Word* words, std::size_t count) {
    return std::views::iota(std::size_t{0}, count) | std::views::transform([=](std::size_t index) {
             return codec.read(words + index * codec.width);
           });
  }

  /// A range of options, each of which is a range of parts. It is its own iterator.
  struct Options {
    Codec<Value> codec;
    std::span<const Word> rest;

    Options begin() const { return *this; }
    std::default_sentinel_t end() const { return {}; }
    bool operator==(std::default_sentinel_t /*end*/) const { return rest.empty(); }
    auto operator*() const { return values_at(codec, rest.data() + 1, part_count()); }
    void operator++() { rest = rest.subspan(1 + part_count() * codec.width); }
    std::size_t part_count() const { return static_cast<std::size_t>(rest.front()); }
  };

  std::span<const Word> call(const Value& value) const {
    static thread_local std::vector<Word> buffer(1024);
    for (std::vector<Word>& words = buffer;;) {
      const Word size = wrapper(codec.words_of(value), words.data(), std::ssize(words));
      if (size < 0)
        raise_its_exception(value);
      if (size <= std::ssize(words))
        return {words.data(), static_cast<std::size_t>(size)};
      detail::check_limits(2 * static_cast<std::uint64_t>(size) * sizeof(Word));
      words.resize(2 * static_cast<std::size_t>(size));
    }
  }

  /// An exception cannot pass through compiled code, so Python calls the function again to get it.
  [[noreturn]] void raise_its_exception(const Value& value) const {
    const WithGil gil;
    const py::object position = codec.to_python(value);
    const py::list options(original(position));
    throw std::runtime_error("the compiled function failed once for " +
                             std::string(py::repr(position)) +
                             ", and not when it was called again");
  }
};

} // namespace whowins::python

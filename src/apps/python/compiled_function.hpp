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

/// Memory for the options of one call. It is lent, and not shared, since a callback may ask another
/// question while the options are being read.
class Buffer {
public:
  Buffer() : words(std::move(spare())) { words.resize(std::max<std::size_t>(words.size(), 1024)); }
  Buffer(Buffer&&) = default;
  Buffer& operator=(Buffer&&) = default;
  ~Buffer() {
    if (!words.empty())
      spare() = std::move(words);
  }

  std::vector<Word> words;

private:
  static std::vector<Word>& spare() {
    static thread_local std::vector<Word> kept;
    return kept;
  }
};

/// A range of the options that a wrapper has written. Each is a position, or with `ListsParts` a
/// range of them, which starts with their number.
template <class Value, bool ListsParts>
struct CompiledOptions {
  struct Iterator {
    Codec<Value> codec;
    const Word* at;

    auto operator*() const {
      if constexpr (ListsParts)
        return std::views::iota(Word{0}, *at) | std::views::transform([*this](Word part) {
                 return codec.read(at + 1 + part * codec.width);
               });
      else
        return codec.read(at);
    }
    Iterator& operator++() {
      at += ListsParts ? 1 + *at * codec.width : codec.width;
      return *this;
    }
    void operator++(int) { ++*this; }
    bool operator==(const Word* end) const { return at == end; }

    using difference_type = std::ptrdiff_t;
    using value_type = std::conditional_t<ListsParts, void, Value>;
  };

  Iterator begin() const { return {codec, buffer.words.data()}; }
  const Word* end() const { return buffer.words.data() + used; }

  Codec<Value> codec;
  Buffer buffer{};
  std::ptrdiff_t used = 0;
};

/// The function of a `Plain` game, or with `ListsParts` of a `PlainSum`. Any thread may call it,
/// without the GIL.
template <class Value, bool ListsParts>
struct CompiledFunction {
  /// Writes the options, and returns the number of words. It stops as soon as that passes the
  /// capacity, since they may have no end, and returns -1 if the function raises an exception.
  using Wrapper = Word(const Word* position, Word* words, Word capacity);

  Wrapper* wrapper;
  Codec<Value> codec;
  py::handle original;

  CompiledOptions<Value, ListsParts> operator()(const Value& value) const {
    CompiledOptions<Value, ListsParts> options{codec};
    for (std::vector<Word>& words = options.buffer.words;;) {
      options.used = wrapper(codec.words_of(value), words.data(), std::ssize(words));
      if (options.used < 0)
        raise_its_exception(value);
      if (options.used <= std::ssize(words))
        return options;
      detail::check_limits(2 * static_cast<std::uint64_t>(options.used) * sizeof(Word));
      words.resize(2 * static_cast<std::size_t>(options.used));
    }
  }

private:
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

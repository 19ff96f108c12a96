#include "own/forms/notation.hpp"

#include <unordered_map>

namespace whowins::own {
namespace {

/// CGSuite's order: numbers, then nimbers, then other atoms, then the rest by their options.
class FormOrder {
public:
  explicit FormOrder(FormStore& store) : store_(store) {}

  const Options& options_of(const Form* form) {
    if (const auto known = sorted_.find(form); known != sorted_.end())
      return known->second;
    Options options;
    for (const Side side : both_sides) {
      std::ranges::copy(store_.options(form, side), std::back_inserter(options[side]));
      std::ranges::sort(options[side], [this](auto* a, auto* b) { return precedes(a, b); });
    }
    return sorted_[form] = std::move(options);
  }

private:
  static auto rank_of(const Form* form) {
    const NumberUpStar atom = form->atom != nullptr ? *form->atom : NumberUpStar();
    const int kind = form->atom == nullptr               ? 3
                     : atom.is_number()                  ? 0
                     : atom.number == 0 && atom.ups == 0 ? 1
                                                         : 2;
    return std::tuple(kind, atom.number, atom.ups, atom.nimber);
  }

  bool precedes(const Form* a, const Form* b) {
    poll_deadline();
    if (a == b || a->atom != nullptr || b->atom != nullptr)
      return rank_of(a) < rank_of(b);
    const Side side =
        options_of(a)[Side::Left] != options_of(b)[Side::Left] ? Side::Left : Side::Right;
    const FormList& first = options_of(a)[side];
    const FormList& second = options_of(b)[side];
    const auto [one, other] = std::ranges::mismatch(first, second);
    return other != second.end() && (one == first.end() || precedes(*one, *other));
  }

  FormStore& store_;
  std::unordered_map<const Form*, Options> sorted_;
};

std::string text_of(const NumberUpStar& atom) {
  const auto& [number, ups, nimber] = atom;
  std::string text = number != 0 || atom.is_number() ? to_string(number) : "";
  const char arrow = ups > 0 ? '^' : 'v';
  text += std::abs(ups) <= 2 ? std::string(static_cast<std::size_t>(std::abs(ups)), arrow)
                             : arrow + std::to_string(std::abs(ups));
  return text + (nimber == 0 ? "" : nimber == 1 ? "*" : '*' + std::to_string(nimber));
}

class NotationWriter {
public:
  explicit NotationWriter(Calculator& calculator) : calculator_(calculator) {}

  std::string closed(const Form* form) { return text_of_form(form).closed(); }

private:
  /// As a side's only option, a game needs no braces, since more bars mark the outer game.
  struct Text {
    std::string inside;
    std::size_t bars = 0; ///< It is 0 for a text that never needs braces.

    std::string closed() const { return bars > 0 ? '{' + inside + '}' : inside; }
  };

  const Text& text_of_form(const Form* form) {
    if (const auto known = texts_.find(form); known != texts_.end())
      return known->second;
    poll_deadline(256);
    Text text{form->atom != nullptr ? text_of(*form->atom) : name_of(form)};
    if (text.inside.empty())
      text = calculator_.negative(form) == form ? as_switch(form) : with_bars(form);
    bytes_ += text.inside.size();
    check_length(bytes_ / 16); // The texts of all its positions are kept too.
    return texts_[form] = std::move(text);
  }

  Text listed(const FormList& options) {
    constexpr std::size_t most_bars = 4;
    if (options.size() == 1 && text_of_form(options.front()).bars < most_bars)
      return text_of_form(options.front());
    Text text;
    for (const Form* option : options) {
      text.inside += (text.inside.empty() ? "" : ",") + closed(option);
      check_length(text.inside.size());
    }
    return text;
  }

  Text with_bars(const Form* form) {
    const Text left = listed(order_.options_of(form)[Side::Left]);
    const Text right = listed(order_.options_of(form)[Side::Right]);
    const std::size_t bars = std::max(left.bars, right.bars) + 1;
    check_length(left.inside.size() + bars + right.inside.size() + 2);
    return {left.inside + std::string(bars, '|') + right.inside, bars};
  }

  Text as_switch(const Form* form) {
    const FormList& options = order_.options_of(form)[Side::Left];
    if (options.size() > 1)
      return {"+-{" + listed(options).inside + '}'};
    const std::string option = closed(options.front());
    return {options.front()->is_number() || option.starts_with('{') ? "+-" + option
                                                                    : "+-(" + option + ')'};
  }

  /// The text of a number plus a game that has a name, or else nothing.
  std::string name_of(const Form* form) {
    if (form->stops[Side::Left] != form->stops[Side::Right])
      return "";
    for (const Side side : both_sides) {
      const FormList& own = order_.options_of(form)[side];
      const FormList& other = order_.options_of(form)[opponent(side)];
      const Form* const atom = own.front()->atom != nullptr ? own.front() : other.front();
      if (atom->atom == nullptr || own.size() > 2 || other.size() > 1)
        continue;
      const Form* const number = store().intern({atom->atom->number});
      const Form* const rest = calculator_.sum(form, calculator_.negative(number));
      const std::string name =
          name_of_infinitesimal(side == Side::Left ? rest : calculator_.negative(rest), side);
      if (!name.empty())
        return (number == store().zero() ? "" : closed(number)) + name;
    }
    return "";
  }

  /// The name of a game that favours Left, or for Right the name of its negative.
  std::string name_of_infinitesimal(const Form* form, Side side) {
    const Form* const reply = store().options(form, Side::Right).front();
    if (reply->atom == nullptr && reply->stops[Side::Right] < 0) {
      const Form* const subscript = calculator_.negative(store().options(reply, Side::Right)[0]);
      if (subscript->stops[Side::Right] > 0 && tiny(subscript, calculator_) == form)
        return (side == Side::Left ? "Tiny(" : "Miny(") + closed(subscript) + ')';
    }
    const std::uint32_t index = form->depth + 1;
    if (form->max_nimber > 1 || form->size > 16 * index || index >= max_form_depth)
      return "";
    const Form* const star = store().intern({.nimber = 1});
    for (const auto& [named, brackets] : {std::pair(power_of_up(index, calculator_), "<>"),
                                          std::pair(sum_of_powers(index, calculator_), "[]")})
      if (form == named || form == calculator_.sum(named, star))
        return std::string{side == Side::Left ? '^' : 'v', brackets[0]} + std::to_string(index) +
               brackets[1] + (form == named ? "" : "*");
    return "";
  }

  static void check_length(std::size_t bytes) {
    if (bytes > max_notation_bytes)
      throw FormOverflow("this form is too large to write; the limit is " +
                         std::to_string(max_notation_bytes) + " characters");
  }

  FormStore& store() { return calculator_.store(); }

  Calculator& calculator_;
  FormOrder order_{calculator_.store()};
  std::unordered_map<const Form*, Text> texts_;
  std::size_t bytes_ = 0;
};

} // namespace

std::string write_notation(const Form* form, Calculator& calculator) {
  return NotationWriter(calculator).closed(form);
}

FormList sorted_options(const Form* form, Side side, Calculator& calculator) {
  return FormOrder(calculator.store()).options_of(form)[side];
}

} // namespace whowins::own

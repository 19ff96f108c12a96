// A recursive descent over this grammar. White space may stand between any two tokens, but not
// between a symbol and its index.
//
//     game     = list { bars list }             the longest run of bars divides the outermost game
//     list     = [ sum { "," sum } ]
//     sum      = product { ( "+" | "-" ) product | switch }
//     product  = { "+" | "-" } ( number | "{" game "}" | "(" sum ")" | switch | symbol ) { symbol }
//     switch   = "+-" ( number | symbol | "{" game "}" | "{" list "}" | "(" list ")" )
//     symbol   = "*" [ n ] | arrow [ n | "<" n ">" | "[" n "]" ] | ( "Tiny" | "Miny" ) "(" game ")"
#include "own/forms/notation.hpp"

#include <cctype>
#include <charconv>
#include <numeric>

namespace whowins::own {
namespace {

using Spellings = std::initializer_list<std::string_view>;

constexpr std::string_view expected_value = "expected a value, such as 1/2, *2, ^ or {1|0}";
const Spellings minus_signs{"-", "−", "–"};

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

bool starts_character(char byte) {
  return (byte & 0xc0) != 0x80;
}

class NotationReader {
public:
  NotationReader(std::string_view text, Calculator& calculator)
      : text_(text), calculator_(calculator) {}

  const Form* read() try {
    if (text_.size() > max_notation_bytes)
      fail("the text has more than " + std::to_string(max_notation_bytes) + " characters");
    const Form* const form = single(read_game());
    if (skip_space(); at_ < text_.size())
      fail("expected + or -, or the end of the text");
    return form;
  } catch (const FormOverflow& overflow) {
    fail(overflow.what() + std::string_view("whowins: ").size());
  }

private:
  /// Options, and the run of bars that follows them, if any.
  struct List {
    FormList options;
    std::size_t start;
    std::size_t bars = 0;
    std::size_t bars_at = 0;
  };
  using Lists = std::vector<List>;

  [[noreturn]] void fail(std::string_view cause) const { fail_at(at_, cause); }

  /// The message repeats the text around the place, with a mark below it.
  [[noreturn]] void fail_at(std::size_t place, std::string_view cause) const {
    constexpr std::size_t context = 30;
    const std::string_view before = text_.substr(0, place);
    const std::size_t line_start = before.rfind('\n') + 1;
    std::size_t first = std::max(line_start, place - std::min(place, context));
    std::size_t end = std::min({text_.find_first_of("\r\n", place), text_.size(), place + context});
    while (first < place && !starts_character(text_[first]))
      ++first;
    while (end > place && end < text_.size() && !starts_character(text_[end]))
      --end;
    const auto width_from = [&](std::size_t start) {
      return static_cast<std::size_t>(
          std::ranges::count_if(before.substr(start), starts_character));
    };
    std::string shown(text_.substr(first, end - first));
    std::ranges::replace_if(shown, [](char byte) { return (byte & 0xe0) == 0; }, ' ');
    const auto line = 1 + std::ranges::count(before, '\n');
    throw InputError((line > 1 ? "line " + std::to_string(line) + ", " : "") + "column " +
                     std::to_string(width_from(line_start) + 1) + ": " + std::string(cause) +
                     "\n  " + shown + "\n  " + std::string(width_from(first), ' ') + '^');
  }

  /// Takes one of the spellings, if it stands exactly here. Letter case does not matter.
  bool take_here(Spellings spellings) {
    const auto folded = [](unsigned char byte) { return byte < 0x80 ? std::tolower(byte) : byte; };
    return std::ranges::any_of(spellings, [&](std::string_view spelling) {
      const bool is_here =
          std::ranges::equal(text_.substr(at_, spelling.size()), spelling, {}, folded, folded);
      at_ += is_here ? spelling.size() : 0;
      return is_here;
    });
  }
  void skip_space() {
    while (take_here({" ", "\t", "\r", "\n", "\u00a0", "\u2009", "\ufeff"}))
      poll_deadline();
  }
  bool take(Spellings spellings) {
    skip_space();
    return take_here(spellings);
  }
  bool is_next(Spellings spellings) {
    skip_space();
    const std::size_t start = at_;
    const bool is_here = take_here(spellings);
    at_ = start;
    return is_here;
  }
  void expect(std::string_view closing) {
    if (!take({closing}))
      fail("expected " + std::string(closing));
  }
  bool is_at_digit() const { return at_ < text_.size() && is_digit(text_[at_]); }

  std::int64_t read_integer(std::int64_t most = max_infinitesimal) {
    if (!is_at_digit())
      fail("expected a digit");
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(&text_[at_], text_.data() + text_.size(), number);
    if (error != std::errc() || number > most)
      fail("a number needs more than 62 bits");
    at_ = static_cast<std::size_t>(end - text_.data());
    return number;
  }

  /// The digits after a decimal point. Each is a tenth of the one before, and a fifth must be
  /// exact.
  Dyadic read_decimals() {
    const std::size_t start = at_;
    while (is_at_digit())
      ++at_;
    if (at_ == start)
      fail("expected a digit");
    Dyadic fraction;
    for (std::size_t place = at_; place-- > start;) {
      fraction = fraction + (text_[place] - '0');
      if (fraction.numerator() % 5 != 0)
        fail_at(start, "the denominator of a number must be a power of two");
      fraction = Dyadic(fraction.numerator() / 5, fraction.denominator()).half();
    }
    return fraction;
  }

  std::optional<Dyadic> read_fraction_sign() {
    for (const auto& [sign, eighths] :
         {std::pair("⅛", 1), {"¼", 2}, {"⅜", 3}, {"½", 4}, {"⅝", 5}, {"¾", 6}, {"⅞", 7}})
      if (take_here({sign}))
        return Dyadic(eighths, 8);
    return std::nullopt;
  }

  const Form* read_number() {
    if (skip_space(); !is_at_digit()) {
      const std::optional<Dyadic> fraction = read_fraction_sign();
      return fraction ? store().intern({*fraction}) : nullptr;
    }
    const std::int64_t whole = read_integer();
    if (take_here({"."}))
      return store().intern({whole + read_decimals()});
    if (const std::optional<Dyadic> fraction = read_fraction_sign(); fraction || !take({"/", "⁄"}))
      return store().intern({whole + fraction.value_or(0)});
    skip_space();
    const std::size_t start = at_;
    const std::int64_t denominator = read_integer(max_infinitesimal + 1);
    const std::int64_t common = std::gcd(whole, denominator);
    if (denominator == 0 || !std::has_single_bit(static_cast<std::uint64_t>(denominator / common)))
      fail_at(start, "the denominator of a number must be a power of two");
    return store().intern({Dyadic(whole / common, denominator / common)});
  }

  /// What follows an arrow that points up.
  const Form* read_ups() {
    const bool is_power = take_here({"<"});
    if (!is_power && !take_here({"["}))
      return store().intern({.ups = is_at_digit() ? read_integer() : 1});
    const std::size_t start = at_;
    const std::int64_t index = read_integer();
    if (index < 1 || index >= max_form_depth)
      fail_at(start, "a power of up must be from 1 to " + std::to_string(max_form_depth - 1));
    expect(is_power ? ">" : "]");
    return (is_power ? power_of_up : sum_of_powers)(static_cast<std::uint32_t>(index), calculator_);
  }

  /// A book writes a power of up with a raised index, which plain text renders in several ways.
  const Form* read_after_book_arrow() {
    if (const std::size_t start = at_; take_here({"^", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"}))
      fail_at(start, "write a power of up as ^<2>, and a multiple as ^2");
    return read_ups();
  }

  const Form* read_subscript() {
    expect("(");
    const std::size_t start = at_;
    const Form* const subscript = single(read_nested(")"));
    if (!calculator_.is_at_most(store().zero(), subscript))
      fail_at(start, "the subscript of Tiny or Miny must be at least 0");
    return subscript;
  }

  /// Returns null if no symbol is next.
  const Form* read_symbol() {
    if (take({"*", "∗", "⋆"}))
      return store().intern({.nimber = is_at_digit() ? read_integer() : 1});
    if (take({"^"}))
      return read_ups();
    if (take({"v"}))
      return calculator_.negative(read_ups());
    if (take({"↑"}))
      return read_after_book_arrow();
    if (take({"↓"}))
      return calculator_.negative(read_after_book_arrow());
    if (take({"⇑"}))
      return store().intern({.ups = 2});
    if (take({"⇓"}))
      return store().intern({.ups = -2});
    if (take({"Tiny", "⧾"}))
      return tiny(read_subscript(), calculator_);
    if (take({"Miny", "⧿"}))
      return calculator_.negative(tiny(read_subscript(), calculator_));
    return nullptr;
  }

  const Form* read_simple() {
    const Form* form = read_number();
    form = form != nullptr ? form : read_symbol();
    if (form == nullptr)
      fail(expected_value);
    return form;
  }

  const Form* read_switch() {
    const bool has_braces = take({"{"});
    Options options;
    if (has_braces || take({"("})) {
      const Lists lists = read_nested(has_braces ? "}" : ")");
      options[Side::Left] = options_in(lists);
      if (options[Side::Left].empty())
        fail_at(lists.front().start, expected_value);
    } else {
      options[Side::Left] = {read_simple()};
    }
    for (const Form* option : options[Side::Left])
      options[Side::Right].push_back(calculator_.negative(option));
    return calculator_.simplify(options);
  }

  const Form* read_factor() {
    if (take({"+-", "±"}))
      return read_switch();
    if (take({"("}))
      return single(read_nested(")"));
    if (!take({"{"}))
      return read_simple();
    const Lists lists = read_nested("}");
    if (lists.size() == 1)
      fail_at(at_ - 1, "expected | between Left's options and Right's");
    return game_in(lists);
  }

  /// A sign belongs to the first factor alone, as in -1^, which is -1 + ^.
  const Form* read_product() {
    bool is_negative = false;
    for (; !is_next({"+-"}) && (is_next({"+"}) || is_next(minus_signs)); poll_deadline())
      is_negative ^= !take({"+"}) && take(minus_signs);
    const Form* product = is_negative ? calculator_.negative(read_factor()) : read_factor();
    while (const Form* const symbol = read_symbol())
      product = calculator_.sum(product, symbol);
    return product;
  }

  const Form* read_sum() {
    const Form* sum = read_product();
    for (;; poll_deadline(16)) {
      if (is_next({"+", "±"}))
        sum = calculator_.sum(sum, read_product());
      else if (take(minus_signs))
        sum = calculator_.sum(sum, calculator_.negative(read_product()));
      else
        return sum;
    }
  }

  Lists read_game() {
    for (Lists lists;;) {
      const bool is_empty = is_next({"|", "‖", "}", ")"}) || at_ == text_.size();
      List& list = lists.emplace_back(List{{}, at_});
      for (bool has_more = !is_empty; has_more; has_more = take({","}))
        list.options.push_back(read_sum());
      skip_space();
      for (list.bars_at = at_; take_here({"|", "‖"});)
        list.bars += text_[at_ - 1] == '|' ? 1 : 2;
      if (list.bars == 0)
        return lists;
      if (list.bars > max_form_depth)
        fail_at(list.bars_at, too_deep());
    }
  }

  Lists read_nested(std::string_view closing) {
    if (++depth_ > max_form_depth)
      fail_at(at_ - 1, too_deep());
    Lists lists = read_game();
    expect(closing);
    --depth_;
    return lists;
  }

  static std::string too_deep() {
    return "the text is nested more than " + std::to_string(max_form_depth) + " deep";
  }

  const Form* single(const Lists& lists) {
    const FormList options = options_in(lists);
    if (options.size() != 1)
      fail_at(lists.front().start,
              options.empty() ? expected_value : "expected one value, and not a list");
    return options.front();
  }

  FormList options_in(std::span<const List> lists) {
    return lists.size() == 1 ? lists.front().options : FormList{game_in(lists)};
  }

  const Form* game_in(std::span<const List> lists) {
    const std::span dividers = lists.first(lists.size() - 1);
    const auto longest = std::ranges::max_element(dividers, {}, &List::bars);
    if (const auto rival =
            std::ranges::find(longest + 1, dividers.end(), longest->bars, &List::bars);
        rival != dividers.end())
      fail_at(rival->bars_at, "two runs of bars are equally long; add a bar to the outer one");
    const auto count = static_cast<std::size_t>(longest - dividers.begin()) + 1;
    Options options{{options_in(lists.first(count)), options_in(lists.subspan(count))}};
    return calculator_.simplify(options);
  }

  FormStore& store() { return calculator_.store(); }

  std::string_view text_;
  Calculator& calculator_;
  std::size_t at_ = 0;
  std::size_t depth_ = 0;
};

} // namespace

const Form* read_notation(std::string_view text, Calculator& calculator) {
  return NotationReader(text, calculator).read();
}

} // namespace whowins::own

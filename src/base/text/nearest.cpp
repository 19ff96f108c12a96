#include "base/text/nearest.hpp"

#include "base/text/code_points.hpp"
#include "base/text/strings.hpp"

#include <utf8proc.h>

#include <numeric>
#include <vector>

namespace whowins::text {
namespace {

std::u32string folded_code_points(std::string_view name) {
  const std::string folded = unicode_mapped(name, UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD);
  std::u32string codes;
  for (std::string_view rest = std::string_view(folded).substr(0, valid_utf8_length(folded));
       !rest.empty();)
    codes += as_hiragana(take_first_code(rest));
  return codes;
}

/// The Levenshtein distance.
std::size_t edit_distance(std::u32string_view a, std::u32string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char32_t code : a)
    for (std::size_t column = 1, diagonal = row[0]++; column <= b.size(); ++column)
      diagonal = std::exchange(row[column], std::min({row[column] + 1, row[column - 1] + 1,
                                                      diagonal + (code == b[column - 1] ? 0 : 1)}));
  return row.back();
}

} // namespace

std::string suggestion(std::string_view typed, std::size_t names,
                       const std::function<std::string(std::size_t)>& name) {
  constexpr std::size_t max_compared = 1'000'000;
  const std::u32string wanted = folded_code_points(typed);
  std::size_t least = std::min<std::size_t>((wanted.size() + 1) / 3, 3);
  std::vector<std::string> nearest;
  for (std::size_t index = 0; index < std::min(names, max_compared) && typed.size() < 200;
       ++index) {
    const std::string candidate = name(index);
    if (std::abs(std::ssize(candidate) - std::ssize(typed)) > 6)
      continue;
    const std::size_t distance = edit_distance(wanted, folded_code_points(candidate));
    if (distance < least)
      nearest.clear();
    if (least = std::min(least, distance); distance == least && nearest.size() < 3)
      nearest.push_back(quote(candidate));
  }
  std::string sentence;
  for (const std::string& near : nearest)
    sentence.append(sentence.empty() ? "; did you mean " : " or ") += near;
  return sentence.empty() ? sentence : sentence + '?';
}

} // namespace whowins::text

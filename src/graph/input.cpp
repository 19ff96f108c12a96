#include "graph/input.hpp"

#include "text/strings.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace whowins::graph {

bool Input::next() {
  if (replay_ && replay_->next())
    return true;
  replay_.reset();
  if (!live_.next())
    return false;
  if (keeping_)
    seen_.append(live_.text()) += '\n';
  return true;
}

void Input::rewind() {
  replay_.emplace(text::Source::from_string(live_.name(), seen_));
}

void Input::rewind_for_good() {
  rewind();
  std::string().swap(seen_);
  keeping_ = false;
}

void Input::drop_titles_above(std::size_t first_kept) {
  std::size_t length = 0;
  for (rewind(); line() + 1 < first_kept && next(); length += text().size() + 1)
    if (!content_of(text()).empty())
      note_skipped("a title");
  seen_.replace(0, length, first_kept - 1, '\n');
}

void Input::note_skipped(std::string_view what) const {
  note(line(), fmt::format("skipped {} as {}", text::quote(text::trim(text())), what));
}

std::string_view content_of(std::string_view line) {
  line = text::trim(line);
  const bool comment = line.starts_with('#') || line.starts_with('%') || line.starts_with("//") ||
                       line.starts_with("```");
  return comment || line.find_first_not_of(",;\" \t") == std::string_view::npos ? "" : line;
}

std::optional<std::uint64_t> natural(std::string_view word) {
  constexpr std::uint64_t huge = 1'000'000'000'000'000'000;
  std::uint64_t value = 0;
  std::size_t digits = 0;
  for (; digits < word.size() && text::is_digit(word[digits]); ++digits)
    value = std::min(value * 10 + static_cast<unsigned>(word[digits] - '0'), huge);
  const std::string_view rest = word.substr(digits);
  if (digits == 0 || !(rest.empty() || rest == ".0" || rest == ".00"))
    return std::nullopt;
  return value;
}

} // namespace whowins::graph

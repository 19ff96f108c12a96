#include "search/checkpoint/format.hpp"

#include "base/text/strings.hpp"

#include <fmt/core.h>

#include <charconv>

namespace whowins::checkpoint {

LineReader::LineReader(text::Lines& lines) : lines_(lines) {
  XXH3_64bits_reset(&checksum_);
  if (!advance() || word() != "whowins-checkpoint")
    lines_.fail(lines_.place(), "this is not a checkpoint");
  if (line_ != first_line && line_ != "whowins-checkpoint 1")
    lines_.fail(lines_.place(), "this release cannot read the format " + text::quote(line_));
  next_line();
}

bool LineReader::advance() {
  if (!lines_.next())
    return false;
  // An editor may have left blanks at the end.
  line_ = lines_.text().substr(0, lines_.text().find_last_not_of(" \t") + 1);
  arguments_ = line_.substr(word().size());
  return true;
}

void LineReader::next_line() {
  XXH3_64bits_update(&checksum_, line_.data(), line_.size());
  XXH3_64bits_update(&checksum_, "\n", 1);
  require(advance(), "it ends before its checksum");
  require(lines_.number() <= 100'000'000, "it has more than 100000000 lines");
  if (!at_end())
    return;
  require(line_ == fmt::format("checksum {:016x}", XXH3_64bits_digest(&checksum_)),
          "its checksum is wrong");
  while (advance())
    require(line_.empty(), "it has text after its checksum");
  line_ = "checksum";
}

std::uint32_t LineReader::next_number() {
  require(arguments_.starts_with(' '), "a number is missing");
  std::uint32_t value = 0;
  const char* const end = arguments_.data() + arguments_.size();
  const auto [next, error] = std::from_chars(&arguments_.front() + 1, end, value);
  require(error == std::errc(), "expected a number below 2^32");
  arguments_ = {next, end};
  return value;
}

void LineReader::require(bool holds, std::string_view cause) const {
  if (!holds)
    lines_.fail(lines_.place(), fmt::format("the checkpoint is damaged: {}", cause));
}

void write(std::string heading, const std::function<void(const search::LineSink&)>& body,
           const platform::Sink& sink) {
  XXH3_state_t checksum{};
  XXH3_64bits_reset(&checksum);
  std::string text = std::move(heading);
  const auto flush = [&] {
    XXH3_64bits_update(&checksum, text.data(), text.size());
    sink(text);
    text.clear();
  };
  body([&](std::string_view word, std::span<const std::uint32_t> numbers) {
    text += word;
    for (std::array<char, 11> digits{' '}; const std::uint32_t number : numbers)
      text.append(digits.data(), std::to_chars(&digits[1], &digits.back() + 1, number).ptr);
    text += '\n';
    if (text.size() >= std::size_t{1} << 16U)
      flush();
  });
  flush();
  sink(fmt::format("checksum {:016x}\n", XXH3_64bits_digest(&checksum)));
}

std::string encode(const search::PortableCursor& position) {
  std::string text;
  write(
      std::string(first_line) + '\n',
      [&position](const search::LineSink& line) { position.write_position(line); },
      [&text](std::string_view piece) { text += piece; });
  return text;
}

std::unique_ptr<Cursor> decode(const std::string& text, ReadPart read_part) {
  text::Lines lines(text::Source::from_string("<message>", text));
  LineReader reader(lines);
  return read_part(reader).root;
}

} // namespace whowins::checkpoint

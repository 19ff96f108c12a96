#include "check/proof_text.hpp"

#include "base/text/strings.hpp"

#include <fmt/core.h>

#include <charconv>
#include <utility>

namespace whowins::checker {

bool ProofText::advance() {
  line_ = {};
  while (line_.empty() && lines_.next())
    line_ = text::trim(lines_.text().substr(0, lines_.text().find('#')));
  std::size_t length = 0;
  while (length < line_.size() && line_[length] > ' ')
    ++length;
  word_ = line_.substr(0, length);
  arguments_ = line_.substr(length);
  return !line_.empty();
}

std::string_view ProofText::next() {
  require(std::exchange(is_put_back_, false) || advance(), "the proof is cut short");
  return word_;
}

void ProofText::expect(std::string_view word) {
  if (next() != word)
    fail(fmt::format("expected '{}'", word));
}

void ProofText::expect_end() {
  expect("end");
  require_no_arguments();
  require(!advance(), "expected nothing after 'end'");
}

std::string ProofText::value() const {
  std::string value;
  for (std::string_view rest = text::trim(arguments_); !rest.empty();) {
    auto byte = static_cast<unsigned char>(rest.front());
    const std::size_t length = byte == '%' ? 3 : 1;
    require(length == 1 || (rest.size() >= 3 &&
                            std::from_chars(&rest[1], &rest[2] + 1, byte, 16).ptr == &rest[2] + 1),
            "% needs two hexadecimal digits");
    value += static_cast<char>(byte);
    rest.remove_prefix(length);
  }
  return value;
}

const std::vector<std::uint32_t>& ProofText::numbers(std::uint64_t bound) {
  numbers_.clear();
  for (std::size_t at = 0; at < arguments_.size(); ++at) {
    if (arguments_[at] == ' ' || arguments_[at] == '\t')
      continue;
    std::uint64_t number = 0;
    for (; at < arguments_.size() && arguments_[at] != ' ' && arguments_[at] != '\t'; ++at) {
      require(text::is_digit(arguments_[at]), "expected numbers");
      number = number * 10 + static_cast<unsigned>(arguments_[at] - '0');
      require(number < bound, "a number is out of range");
    }
    numbers_.push_back(static_cast<std::uint32_t>(number));
  }
  return numbers_;
}

const std::vector<std::uint32_t>& ProofText::numbers(std::uint64_t bound, std::size_t count) {
  if (numbers(bound).size() != count)
    fail("expected " + text::counted(count, "number"));
  return numbers_;
}

void ProofText::fail(std::string_view cause) const {
  lines_.fail(lines_.place(), line_.empty() ? std::string(cause)
                                            : fmt::format("{}: {}", text::quote(line_), cause));
}

} // namespace whowins::checker

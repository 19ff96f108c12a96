#include "proof/script.hpp"

#include "text/strings.hpp"

#include <fmt/core.h>

#include <charconv>

namespace whowins::proof {
namespace {

void append_number(std::string& line, std::uint32_t number) {
  std::array<char, 11> digits{' '};
  line.append(digits.data(), std::to_chars(&digits[1], digits.data() + digits.size(), number).ptr);
}

} // namespace

Script::Script(std::string_view format) : text_(std::string(format) + '\n') {}

void Script::field(std::string_view key, std::string_view value) {
  text_.append(key).append(value.empty() ? "" : " ");
  // Outer spaces are escaped too, wide ones included, since a reader trims its lines.
  const bool padded = text::trim(value).size() != value.size();
  for (const char c : value) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte <= ' ' || c == '%' || c == '#' || byte == 0x7F || (padded && byte > 0x7F))
      text_ += fmt::format("%{:02X}", byte);
    else
      text_ += c;
  }
  text_ += '\n';
}

void Script::step(std::string_view word, std::span<const Vertex> vertices) {
  text_ += word;
  for (const Vertex vertex : vertices)
    append_number(text_, name(vertex));
  text_ += '\n';
}

Script::Lemma Script::lemma(std::span<const Vertex> labels) {
  marks_.push_back({text_.size(), labels_.size()});
  for (const Vertex vertex : labels)
    labels_.push_back(name(vertex));
  return static_cast<Lemma>(marks_.size() - 1);
}

void Script::see(Lemma lemma, std::span<const Vertex> labels) {
  std::uint32_t& number = marks_[lemma].number;
  if (number == 0)
    number = ++lemmas_used_;
  text_ += "see";
  append_number(text_, number);
  step("", labels);
}

void Script::write(const std::function<void(std::string_view)>& sink) const {
  const std::string_view text = text_;
  std::size_t written = 0;
  std::string line;
  for (std::size_t index = 0; index < marks_.size(); ++index) {
    const Mark& mark = marks_[index];
    if (mark.number == 0)
      continue;
    line = "lemma";
    append_number(line, mark.number);
    const std::size_t end =
        index + 1 < marks_.size() ? marks_[index + 1].first_label : labels_.size();
    for (std::size_t label = mark.first_label; label < end; ++label)
      append_number(line, labels_[label]);
    sink(text.substr(written, mark.offset - written));
    sink(line += '\n');
    written = mark.offset;
  }
  sink(text.substr(written));
  sink("end\n");
}

} // namespace whowins::proof

#include "search/proof/script.hpp"

#include "base/text/strings.hpp"

#include <fmt/core.h>

#include <charconv>

namespace whowins::proof {
namespace {

void append_number(std::string& line, std::uint32_t number) {
  std::array<char, 11> digits{' '};
  line.append(digits.data(), std::to_chars(&digits[1], digits.data() + digits.size(), number).ptr);
}

} // namespace

Script::Script(std::string_view format, const Deadline& deadline, std::size_t memory,
               std::string temporary_folder)
    : deadline_(deadline), spool_(memory, std::move(temporary_folder)),
      text_(std::string(format) + '\n') {}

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

void Script::end_line(std::span<const Symbol> symbols) {
  constexpr std::size_t block_bytes = std::size_t{1} << 16U;
  for (const Symbol symbol : polled(symbols))
    append_number(text_, name(symbol));
  text_ += '\n';
  if (text_.size() < block_bytes)
    return;
  if (deadline_.passed())
    throw Unfinished();
  spool_.add(text_);
  text_.clear();
}

void Script::step(std::string_view word, std::span<const Symbol> symbols) {
  text_ += word;
  end_line(symbols);
}

Script::LemmaId Script::lemma(std::span<const Symbol> labels) {
  const auto lemma = static_cast<LemmaId>(is_lemma_used_.size());
  is_lemma_used_.push_back(false);
  append_number(text_ += "lemma", lemma);
  end_line(labels);
  return lemma;
}

void Script::see(LemmaId lemma, std::span<const Symbol> labels) {
  is_lemma_used_[lemma] = true;
  append_number(text_ += "see", lemma);
  end_line(labels);
}

// A block holds whole lines, and the lemmas come in the order of their numbers.
void Script::write(const std::function<void(std::string_view)>& sink) const {
  const Deadline deadline = deadline_.with_grace(std::chrono::seconds(1));
  LemmaId lemma = 0;
  const auto write_block = [&](std::string_view block) {
    if (deadline.passed())
      throw Unfinished();
    std::size_t written = 0;
    for (std::size_t line = 0, next = 0; line < block.size(); line = next) {
      next = block.find('\n', line) + 1;
      if (block.substr(line).starts_with("lemma ") && !is_lemma_used_[lemma++]) {
        sink(block.substr(written, line - written));
        written = next;
      }
    }
    sink(block.substr(written));
  };
  spool_.for_each_block(write_block);
  write_block(text_);
}

std::string Script::text() const {
  std::string whole;
  write([&whole](std::string_view piece) { whole += piece; });
  return whole;
}

} // namespace whowins::proof

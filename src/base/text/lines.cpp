#include "base/text/lines.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace whowins::text {

bool Lines::next(Enough enough) {
  for (std::size_t end = unread_;;) {
    if (after_carriage_return_ && unread_ < buffer_.size()) {
      after_carriage_return_ = false;
      if (buffer_[unread_] == '\n')
        end = ++unread_;
    }
    end += std::strcspn(buffer_.c_str() + end, "\r\n"); // It also stops at a NUL.
    if (end < buffer_.size()) {
      if (buffer_[end] == '\0')
        fail({number_ + 1}, "is not text: it holds a NUL byte");
      return take(end, true);
    }
    if (enough != nullptr && enough(std::string_view(buffer_).substr(unread_)))
      return take(end, false);
    if (end - unread_ > longest_line)
      fail({number_ + 1}, "the line is longer than the limit of 1 GiB");

    if (!is_held_) {
      buffer_.erase(0, unread_);
      end -= std::exchange(unread_, 0);
    }
    if (!fill())
      return end > unread_ && take(end, false);
  }
}

bool Lines::fill() try {
  line_ = {};
  return source_.read(buffer_);
} catch (const InputError& error) {
  const auto ahead =
      std::count(buffer_.begin() + static_cast<std::ptrdiff_t>(unread_), buffer_.end(), '\n');
  fail({number_ + joined_ + ahead + 1}, error.cause());
}

bool Lines::extend() {
  const std::size_t first = line_.data() - buffer_.data();
  const std::size_t length = line_.size();
  const std::size_t number = number_;
  const bool was_held = std::exchange(is_held_, true);
  const bool has_more = next();
  is_held_ = was_held;
  const char* const start = buffer_.data() + first;
  line_ = {start, has_more ? line_.data() + line_.size() : start + length};
  joined_ += number_ - number;
  number_ = number;
  return has_more;
}

void Lines::rewind() {
  unread_ = number_ = joined_ = 0;
  line_ = {};
  after_carriage_return_ = mid_line_ = false;
}

std::string_view Lines::peek(std::size_t bytes) {
  while (buffer_.size() - unread_ < bytes && fill()) {
  }
  return std::string_view(buffer_).substr(unread_);
}

std::string Lines::take_rest() {
  if (peek(longest_line + 1).size() > longest_line)
    fail({}, "is longer than the limit of 1 GiB");
  buffer_.erase(0, std::exchange(unread_, 0));
  return std::exchange(buffer_, {});
}

bool Lines::take(std::size_t end, bool ended) {
  poll_deadline(1 + (end - unread_) / 8);
  line_ = {buffer_.data() + unread_, end - unread_};
  number_ += std::exchange(joined_, 0) + (mid_line_ ? 0 : 1);
  mid_line_ = !ended;
  after_carriage_return_ = ended && buffer_[end] == '\r';
  unread_ = ended ? end + 1 : end;
  return true;
}

bool Lines::has_extension(std::string_view extension) const {
  const std::string lower = ascii_lower(name());
  return lower.ends_with(extension) || lower.ends_with(std::string(extension) + ".gz");
}

Place Lines::place(std::string_view part) const {
  const auto characters =
      std::count_if(line_.begin(), line_.begin() + (part.data() - line_.data()),
                    [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; });
  return {number_, static_cast<std::size_t>(characters) + 1};
}

void Lines::fail(Place place, std::string_view cause) const {
  throw InputError(name(), place, cause);
}

void Lines::note(Place place, std::string_view remark) const {
  if (notes_)
    notes_(InputError::located(name(), place, remark));
}

} // namespace whowins::text

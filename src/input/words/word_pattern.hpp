#pragma once

#include "base/platform/limit_scope.hpp"
#include "base/text/error.hpp"
#include "base/text/strings.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <array>
#include <memory>

namespace whowins::words {

/// A regular expression over Unicode, in Perl's syntax.
class WordPattern {
public:
  explicit WordPattern(std::string_view pattern) {
    int error = 0;
    std::size_t offset = 0;
    code_.reset(pcre2_compile(units(pattern), pattern.size(),
                              PCRE2_UTF | PCRE2_UCP | PCRE2_AUTO_CALLOUT, &error, &offset,
                              nullptr));
    if (!code_)
      refuse(error, pattern);
    pcre2_set_callout(context_.get(), at_each_step, nullptr);
  }

  bool is_found_in(std::string_view word) const {
    const int found =
        pcre2_match(code_.get(), units(word), word.size(), 0, 0, match_.get(), context_.get());
    if (found == PCRE2_ERROR_CALLOUT)
      LimitScope::check_deadline();
    if (found < PCRE2_ERROR_NOMATCH)
      refuse(found, word);
    return found >= 0;
  }

private:
  /// Polls the deadline, since a pattern may backtrack for a long time on one word. No exception
  /// may pass through the C library, so `is_found_in` throws it again.
  static int at_each_step(pcre2_callout_block* /*block*/, void* /*data*/) try {
    poll_deadline();
    return 0;
  } catch (const Interrupted&) {
    return PCRE2_ERROR_CALLOUT;
  }

  static PCRE2_SPTR units(std::string_view text) {
    return reinterpret_cast<PCRE2_SPTR>(text.data());
  }

  [[noreturn]] static void refuse(int error, std::string_view subject) {
    std::array<PCRE2_UCHAR, 256> cause{};
    pcre2_get_error_message(error, cause.data(), cause.size());
    throw InputError::about("match", reinterpret_cast<const char*>(cause.data()) +
                                         (" in " + text::quote(subject)));
  }

  std::unique_ptr<pcre2_code, void (*)(pcre2_code*)> code_{nullptr, pcre2_code_free};
  std::unique_ptr<pcre2_match_data, void (*)(pcre2_match_data*)> match_{
      pcre2_match_data_create(1, nullptr), pcre2_match_data_free};
  std::unique_ptr<pcre2_match_context, void (*)(pcre2_match_context*)> context_{
      pcre2_match_context_create(nullptr), pcre2_match_context_free};
};

} // namespace whowins::words

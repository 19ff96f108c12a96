#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace whowins::serve {

inline constexpr std::size_t most_request_bytes = std::size_t{8} << 20U;
inline constexpr std::size_t most_answer_bytes = std::size_t{128} << 20U;
inline constexpr std::size_t most_memory = std::size_t{2} << 30U;
inline constexpr double most_seconds = 60;
inline constexpr unsigned most_threads = 16;

/// The argument with which the server runs itself to answer one request from standard input.
inline constexpr std::string_view answer_flag = "--internal-answer";

/// Answers a request about a position. Each call of `emit` gets one JSON object: any number that
/// report progress, then the answer or an error.
void answer(std::string_view request, const std::function<void(const std::string&)>& emit,
            double longest = most_seconds);

/// An error that is not the input's fault.
std::string failure(std::string_view message);

std::string list_games();

} // namespace whowins::serve

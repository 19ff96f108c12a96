#pragma once

#include <string>
#include <vector>

namespace whowins::cli {

/// A command and its options as plain data, for the man page and the completions.
struct Usage {
  struct Option {
    std::string name;  ///< "--proof", or "FILE" for one that is given by position.
    std::string value; ///< "FILE", "one|two" or "TEXT:{one,two}"; empty for a flag.
    std::string help;
  };

  std::string name;
  std::string summary;
  std::string example;
  std::vector<Option> options{};
  std::vector<Usage> commands{};
};

Usage usage();

} // namespace whowins::cli

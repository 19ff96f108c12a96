#pragma once

#include "cli/invocation.hpp"

namespace whowins::cli {

Exit run_dance(const Invocation& invocation);
Exit run_devu(const Invocation& invocation);
Exit run_zcut(const Invocation& invocation);
Exit run_geography(const Invocation& invocation);
Exit run_words(const Invocation& invocation);
Exit run_token(const Invocation& invocation);
Exit run_check(const Invocation& invocation);
Exit run_judge(const Invocation& invocation);
Exit run_gen(const Invocation& invocation);
Exit run_export(const Invocation& invocation);
Exit run_bench(const Invocation& invocation);

} // namespace whowins::cli
